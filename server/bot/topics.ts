import type { Attempted, Turn } from './turn.ts';
import { IDLE_INTENTS } from './workflows/answers.ts';
import { AUTOMATED, SOME_CHANGE, UNCLEAR } from './workflows/intents/request.ts';

/** The intents that do not say what a conversation is about. */
const NO_TOPIC = [...IDLE_INTENTS, UNCLEAR, SOME_CHANGE, AUTOMATED, 'human_agent'];

/** What a turn was about, for the conversation's tags: its intent, and the kind of any problem that it passed to staff. */
export function topicsOf(turn: Turn, { route, handoff }: Attempted, intent: string | null): string[] {
  if (handoff?.problem) return ['problem', handoff.problem];
  if (intent === null || NO_TOPIC.includes(intent)) return [];

  // Where the agent answered, the planned workflow never ran, and its intent may be a mere guess.
  const { routing } = turn.understood;
  const isKnown = route === 'workflow' || (routing.confidence === 'sure' && routing.intent === intent);
  return isKnown ? [intent] : [];
}
