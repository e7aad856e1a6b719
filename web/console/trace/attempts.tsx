import type { Attempt } from '../../../server/protocol/trace.ts';
import { duration } from '../format/time.ts';
import { Badge } from '../ui/marks.tsx';
import { ATTEMPT_OUTCOMES } from './narration.ts';

export function Attempts({ attempts }: { attempts: Attempt[] }) {
  if (attempts.length === 0) return null;

  return (
    <ul class="attempts" aria-label="Sources asked">
      {attempts.map(({ source, outcome, durationMs, cause }) => {
        const [tone, text] = ATTEMPT_OUTCOMES[outcome];
        return (
          <li>
            <code>{source}</code> <Badge tone={tone}>{text}</Badge>
            {outcome !== 'skipped' && <span class="took">{duration(durationMs)}</span>}
            {cause && <small>{cause}</small>}
          </li>
        );
      })}
    </ul>
  );
}
