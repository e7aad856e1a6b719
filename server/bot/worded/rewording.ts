import { causeOf } from '../../../fallbacks/cause.ts';
import { NoAnswer, withDeadline } from '../../../fallbacks/deadline.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Step } from '../../protocol/trace.ts';
import type { Settings } from '../../settings/settings.ts';
import { checkAgainst } from '../evidence.ts';
import { Facts } from '../fact-check/facts.ts';
import type { MeteredModels } from '../models/metered-models.ts';
import type { Entry } from '../models/model.ts';
import type { Said } from '../parts/said.ts';
import type { Turn } from '../turn.ts';
import { knownTag, nameOfLanguage } from './language-tag.ts';
import { NotingVoice } from './noting-voice.ts';
import { MaskedReply, withoutPlaceholders } from './placeholders.ts';

/** The call's share of `agent.silenceMs`. A good reply is ready, so the customer should not wait long for a better. */
const SHARE_OF_SILENCE = 0.5;

/** How long no call is made after one ran out of time. Such a call is cancelled, so no breaker learns of it. */
const REST_MS = 60_000;

/** How a trace's reason begins when the composed reply went out in place of a reworded one. */
export const NOT_REWORDED = 'the reply was not reworded';

function instructions(tag: string, tone: string | undefined): string {
  return [
    `Reword the next message, a shop's reply to a customer, in ${nameOfLanguage(tag)} (${tag}). Write only the reply.`,
    '- Keep its meaning, its questions and its lists. Add no fact, figure, link, offer or promise, and drop none.',
    '- A placeholder such as {order1} stands for a value. Copy each exactly once, unchanged, with the same role.',
    ...(tone ? [`The tone: ${tone}`] : []),
  ].join('\n');
}

const isShopsFlow = (step: Step) => step.kind === 'flow' && !step.name.startsWith('built-in/');
const isFailedCall = (step: Step) => step.kind === 'model' && step.model === undefined;

/** For `replies: worded`: has a model reword composed replies, for the shop's tone or into a language with no pack. */
export class Rewording {
  readonly #models: MeteredModels;
  readonly #understanding: Understanding;
  readonly #deadlineMs: number;
  #restsUntil = 0;

  constructor(models: MeteredModels, understanding: Understanding, { silenceMs }: Settings['agent']) {
    this.#models = models;
    this.#understanding = understanding;
    this.#deadlineMs = Math.round(silenceMs * SHARE_OF_SILENCE);
  }

  /** The customer's language, if replies are worded and it has no pack. */
  languageWithoutPack({
    shop,
    text,
    namedLanguage,
    otherLanguage,
    request: { state },
  }: Turn): string | undefined {
    if (shop.replies !== 'worded') return undefined;

    const isTold = this.#understanding.detect(text, []).pack !== undefined;
    const tag =
      knownTag(namedLanguage ?? otherLanguage) ??
      (isTold ? undefined : knownTag(state.language ?? state.sender?.locale));
    return tag && !this.#understanding.hasPack(tag) ? tag : undefined;
  }

  /** The reply in the model's words; undefined if the composed one must go out. A failure's reason is in the trace. */
  async reword(composed: string, said: Said[], turn: Turn): Promise<string | undefined> {
    const { voice, shop, recorder } = turn;
    const language = this.languageWithoutPack(turn);
    if (!(voice instanceof NotingVoice) || !(language || shop.tone) || recorder.steps.some(isShopsFlow))
      return undefined;

    try {
      const pieces = said.map(({ text }) => text);
      const masked = new MaskedReply(composed, pieces, voice.notes);
      if (!masked.hasWords) return undefined;

      const reworded = await this.#ask(
        instructions(language ?? voice.language.tag, shop.tone),
        masked.text,
        turn,
      );
      const text = checked(reworded, masked, composed, turn);
      turn.hasModelText = true;
      return text;
    } catch (error) {
      recorder.fallback(`${NOT_REWORDED}: ${causeOf(error)}`);
      return undefined;
    }
  }

  async #ask(system: string, masked: string, turn: Turn): Promise<string> {
    if (turn.hasAgentFailed || turn.recorder.steps.some(isFailedCall))
      throw new Error('the model has already failed in this turn');
    if (performance.now() < this.#restsUntil) throw new Error('a recent rewording ran out of time');

    const entries: Entry[] = [
      { role: 'system', text: system },
      { role: 'user', text: masked },
    ];
    try {
      const ask = (signal: AbortSignal) => this.#models.ask({ entries, tools: [] }, turn, signal);
      return (await withDeadline(ask, this.#deadlineMs, turn.request.hurried)).text;
    } catch (error) {
      if (error instanceof NoAnswer) this.#restsUntil = performance.now() + REST_MS;
      throw error;
    }
  }
}

/** A rewording with its values put back. Throws if it has no words, or a figure, link or code of its own. */
function checked(reworded: string, masked: MaskedReply, composed: string, { recorder }: Turn): string {
  const ownWords = withoutPlaceholders(reworded);
  if (!/\p{L}/u.test(ownWords)) throw new Error('the model wrote no words');

  const text = masked.fill(reworded);
  const check = () => {
    const added = new Facts().add(withoutPlaceholders(masked.text)).check(ownWords);
    // Words that touch a placeholder can make another value of it, as in `{url1}/refund` or `{amount2}k`.
    return added.length > 0 ? added : new Facts().add(composed).check(text);
  };
  const [problem] = checkAgainst({ check }, text, recorder);
  if (problem) throw new Error(`the model added "${problem.claim}"`);
  return text;
}
