import { causeOf } from '../../../fallbacks/cause.ts';
import { REPLY, replyIn } from '../../bot/agent/reply-tool.ts';
import { withFullHistory } from '../../bot/agent/sample-turn.ts';
import { FEWEST_BELIEVED_TOKENS } from '../../bot/models/context.ts';
import type { Completion, ModelRequest } from '../../bot/models/model.ts';
import type { ChatModel } from '../../bot/models/openai-model.ts';
import type { Seen } from './check.ts';

/** The most model calls in one check: one that is given up, and two for each turn. */
export const MOST_CALLS = 5;

const SLOW_TO_BEGIN =
  'Its first token came after agent.silenceMs. The service learns to wait for it, but answers without it until ' +
  'then. Turn its reasoning off under body, or raise agent.silenceMs.';

const ONLY_TEXT =
  'It wrote text in place of calling reply. No customer sees such text: the model is reminded once, and then code ' +
  'answers from the look-ups. Turn on tool calling on its server, or choose a model that calls tools.';

/** Whether a model ended a turn in text, with no `reply` either called or written out as JSON. */
function endsInText(answers: Completion[]): boolean {
  const isReply = ({ calls, text, closingJson }: Completion) =>
    (calls.length > 0 ? calls : replyIn(closingJson ?? text)).some(({ name }) => name === REPLY);
  return answers.at(-1)?.calls.length === 0 && !answers.some(isReply);
}

/** Plays a short turn, which must work, and then one with a full history, which shows a context that is too small. */
export async function tryModel(model: ChatModel, sample: ModelRequest, signal: AbortSignal): Promise<Seen> {
  const advice: string[] = [];
  let promptTokens = 0;
  const spend: ModelRequest['spend'] = ({ input }) => {
    promptTokens = input;
  };

  const playShort = () => model.playSample({ ...sample, spend }, signal);
  const answers = await playShort().catch(async (error) => {
    if (!(await model.reasoning.hasBegunLate())) throw error;
    advice.push(SLOW_TO_BEGIN);
    return playShort();
  });
  if (endsInText(answers)) advice.push(ONLY_TEXT);

  if (promptTokens >= FEWEST_BELIEVED_TOKENS) {
    await model.playSample(withFullHistory(sample), signal).catch((error) => {
      advice.push(`It failed a turn of a long conversation: ${causeOf(error)}.`);
    });
  }
  return { detail: 'answered a sample turn with tools', advice };
}
