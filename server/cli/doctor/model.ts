import { causeOf } from '../../../fallbacks/cause.ts';
import { withFullHistory } from '../../bot/agent/sample-turn.ts';
import { FEWEST_BELIEVED_TOKENS } from '../../bot/models/context.ts';
import type { ModelRequest } from '../../bot/models/model.ts';
import type { ChatModel } from '../../bot/models/openai-model.ts';
import type { Seen } from './check.ts';

/** The most model calls in one check: one that is given up, and two for each turn. */
export const MOST_CALLS = 5;

const SLOW_TO_BEGIN =
  'Its first token came after agent.silenceMs. The service learns to wait for it, but answers without it until ' +
  'then. Turn its reasoning off under body, or raise agent.silenceMs.';

/** Plays a short turn, which must work, and then one with a full history, which shows a context that is too small. */
export async function tryModel(model: ChatModel, sample: ModelRequest, signal: AbortSignal): Promise<Seen> {
  const advice: string[] = [];
  let promptTokens = 0;
  const spend: ModelRequest['spend'] = ({ input }) => {
    promptTokens = input;
  };

  const playShort = () => model.playSample({ ...sample, spend }, signal);
  await playShort().catch(async (error) => {
    if (!(await model.reasoning.hasBegunLate())) throw error;
    advice.push(SLOW_TO_BEGIN);
    await playShort();
  });

  if (promptTokens >= FEWEST_BELIEVED_TOKENS) {
    await model.playSample(withFullHistory(sample), signal).catch((error) => {
      advice.push(`It failed a turn of a long conversation: ${causeOf(error)}.`);
    });
  }
  return { detail: 'answered a sample turn with tools', advice };
}
