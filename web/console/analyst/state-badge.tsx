import type { AnalysisEntry, Task } from '../../../server/protocol/analysis.ts';
import { Badge, type Tone } from '../ui/marks.tsx';

type State = AnalysisEntry['state'] | Task['state'];

const STATES: Record<State, [Tone, string]> = {
  working: ['info', 'Working'],
  asking: ['wary', 'Has a question'],
  proposed: ['wary', 'Needs approval'],
  answered: ['good', 'Answered'],
  declined: ['neutral', 'Cannot be done'],
  stopped: ['neutral', 'Stopped'],
  failed: ['bad', 'Failed'],
  waiting: ['neutral', 'Not run'],
  running: ['info', 'Running'],
  done: ['good', 'Done'],
};

export function StateBadge({ state }: { state: State }) {
  const [tone, name] = STATES[state];
  return <Badge tone={tone}>{name}</Badge>;
}
