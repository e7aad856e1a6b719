import type { Logger } from 'pino';
import { fingerprintOf } from '../../tools/knowledge/passage.ts';
import { cardOf } from '../changes/steps.ts';
import { isCard } from '../conversations/actions.ts';
import type { Responder, TurnRequest, TurnResult } from '../conversations/turn.ts';
import { feedbackIn } from '../language/feedback.ts';
import type { Understanding } from '../language/understanding.ts';
import { withoutNotice } from '../protocol/chat.ts';
import type { Settings } from '../settings/settings.ts';
import type { Agent } from './agent/agent.ts';
import { type Draft, draftOf, isUnanswered } from './draft.ts';
import { focusAfter } from './focus.ts';
import { lastReply } from './forms/shown.ts';
import { onlyAgrees } from './mail/clauses.ts';
import { hasAnswer } from './mail/doubts.ts';
import { acknowledgementOf, asLetter } from './mail/letter.ts';
import { isPureThanks, newSubjectsOf, quotesLetter, withMailRead } from './mail/reading.ts';
import { isNews } from './mail/subject.ts';
import type { Composed } from './parts/compose.ts';
import type { Said } from './parts/said.ts';
import { type MaintenanceWindows, withEvidence } from './reply.ts';
import type { Toolbox } from './toolbox.ts';
import { topicsOf } from './topics.ts';
import { type Attempted, Turn } from './turn.ts';
import type { Rewording } from './worded/rewording.ts';
import type { Dispatcher, Plan } from './workflows/dispatcher.ts';

interface Parts {
  /** The agent; absent when no model may be used. */
  agent?: Agent;
  rewording?: Rewording;
  workflows: Dispatcher;
  understanding: Understanding;
  settings: Pick<Settings, 'shop' | 'timeZone' | 'hasSignIn' | 'routing' | 'email'>;
  maintenance: MaintenanceWindows;
  log: Logger;
}

/** The fingerprints of the passages that a turn's searches found fitting. */
const nearMisses = ({ results }: Toolbox) =>
  results.flatMap(({ passages = [] }) => passages.filter(({ fits }) => fits).map(fingerprintOf));

/** Whether something that is said even beside a card is a question or an offer, which a "yes" may be for. */
const invitesAnswer = ({ text, place, choices, isOpenQuestion }: Said) =>
  place === 'afterword' ? isOpenQuestion : place === undefined && text !== '' && choices !== undefined;

/** What a turn's message says of the answer before it. To get the same answer again, the customer must have asked again. */
function feedbackOf(turn: Turn, { text }: Composed): TurnResult['feedback'] {
  const before = lastReply(turn.request);
  const isRepeat = turn.occasion === undefined && before !== undefined && withoutNotice(before) === text;
  return feedbackIn(turn.text, turn.understood, turn.voice.language) ?? (isRepeat ? 'objection' : 'none');
}

/** Answers a turn with the first of these that can: a workflow that is sure, the agent, any workflow, a person. */
export class Assistant implements Responder {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async respond(request: TurnRequest): Promise<TurnResult> {
    const { workflows, settings, log } = this.#parts;
    const isMail = request.state.channel === 'email';
    let turn: Turn | undefined;

    try {
      turn = this.#begin(request);
      const settled = isMail && this.#withoutRequest(turn, request);
      if (settled) return settled;

      const plan = workflows.plan(turn);
      const draft = draftOf(turn, await this.#attempt(turn, plan));
      const final = isMail
        ? asLetter(turn, draft, plan.intent, settings.email?.publicUrl !== undefined)
        : await this.#reworded(turn, draft);
      return this.#conclude(turn, final, plan.intent);
    } catch (error) {
      if (request.cancelled.aborted) return this.giveUp(request, 'A person took over.', turn);
      log.error({ conversationId: request.conversationId, err: error }, 'a turn failed');
      return this.giveUp(request, 'The bot failed while answering.', turn);
    }
  }

  #begin(request: TurnRequest): Turn {
    const { understanding, settings } = this.#parts;
    const isMail = request.state.channel === 'email';
    return new Turn(
      isMail ? withMailRead(request, understanding, settings.timeZone) : request,
      understanding,
      settings,
    );
  }

  /** Ends a turn whose mail asks for nothing: a yes gets the open change's link again, and pure thanks get no letter. */
  #withoutRequest(turn: Turn, request: TurnRequest): TurnResult | undefined {
    const { state, messages, signal } = request;
    const answersNews =
      messages.every(quotesLetter) && newSubjectsOf(request).every((one) => isNews(one, turn));
    if (signal || !(hasAnswer(request) || answersNews)) return undefined;
    const saying = (text: string, intent: string | null) =>
      this.#conclude(
        turn,
        draftOf(turn, { route: 'workflow', said: [{ text }], toolbox: turn.toolbox() }),
        intent,
      );

    const [card, another] = state.actions.filter(isCard);
    if (card && !another && turn.files.length + newSubjectsOf(request).length === 0 && onlyAgrees(turn)) {
      const result = saying(turn.voice.say('mailUseLink'), null);
      return { ...result, reply: result.reply && { ...result.reply, action: cardOf(card) } };
    }
    return messages.every((mail) => isPureThanks(mail, state, this.#parts.understanding))
      ? { ...saying(turn.voice.say('welcome'), 'greeting_or_thanks'), occasion: 'thanks', isSilent: true }
      : undefined;
  }

  /** Asks the agent unless a workflow is sure, and runs the planned workflow if the agent gives no answer. */
  async #attempt(turn: Turn, plan: Plan): Promise<Attempted> {
    const { request, asker } = turn;
    // A model remembers the orders in its history, which an expired sign-in may no longer see.
    const agent = request.signal || asker.isExpired ? undefined : this.#parts.agent;
    const wantsAgent = !plan.isSure || (this.#parts.settings.routing === 'agent' && !plan.isBeyondAgent);

    const fromAgent = wantsAgent ? await agent?.answer(turn) : undefined;
    request.cancelled.throwIfAborted();
    if (fromAgent?.problem) return this.#parts.workflows.takeUp(fromAgent.problem, fromAgent, turn);
    // A plan always has a workflow, however unsure. One that cannot help offers a person, or hands off.
    return fromAgent ?? plan.run();
  }

  /** Rewords a draft if the shop wants that. What a customer agrees to, or is told of a handoff, stays in code's words. */
  async #reworded(turn: Turn, draft: Draft): Promise<Draft> {
    const { handoff, verdicts, said, composed } = draft;
    if (handoff || verdicts.action || turn.hasPointedToCard) return draft;

    const text = await this.#parts.rewording?.reword(composed.text, said, turn);
    turn.request.cancelled.throwIfAborted();
    return text ? { ...draft, composed: { ...composed, text } } : draft;
  }

  /** Builds the turn's result: the reply with its card and quick replies, the handoff and the trace. */
  #conclude(
    turn: Turn,
    { attempted, handoff, verdicts, said, composed }: Draft,
    intent: string | null,
  ): TurnResult {
    const { request, recorder, voice } = turn;
    const { route, toolbox, asked = false, exchanges = [], flows } = attempted;
    const reply = composed.text
      ? withEvidence(composed, attempted, turn, this.#parts.maintenance)
      : undefined;
    const outcome = handoff ? 'handed_off' : 'answered';

    return {
      reply: reply && { ...reply, ...(verdicts.action && { action: verdicts.action }) },
      eventsBefore: verdicts.eventsBefore,
      trace: recorder.finish({ replyTo: request.replyTo, route, intent, outcome }),
      language: this.#parts.rewording?.languageWithoutPack(turn) ?? voice.language.tag,
      unanswered:
        turn.text && isUnanswered(said, toolbox)
          ? { question: turn.text, despite: nearMisses(toolbox) }
          : undefined,
      topics: topicsOf(turn, attempted, intent),
      handoff: handoff && { kind: handoff.kind, reason: handoff.reason },
      exchanges,
      asked,
      endsOnCard:
        (verdicts.action !== undefined || turn.hasPointedToCard) &&
        !turn.hasModelText &&
        !said.some(invitesAnswer),
      occasion: turn.occasion,
      feedback: feedbackOf(turn, composed),
      focus: focusAfter(turn, reply, verdicts.action !== undefined),
      flows,
    };
  }

  /** Ends a failed turn: a waiting customer is handed to a person, and a signal is dropped. */
  giveUp(request: TurnRequest, reason: string, begun?: Turn): TurnResult {
    // The text may be what crashed, so a turn that has not read it yet gets none.
    const turn = begun ?? this.#begin({ ...request, messages: [], history: [] });
    turn.recorder.fallback(reason);
    const handoff = request.signal ? undefined : ({ kind: 'error', reason } as const);
    const attempted = { route: 'workflow', said: [], toolbox: turn.toolbox(), handoff } satisfies Attempted;
    const isMail = handoff && request.state.channel === 'email';
    const draft = isMail ? acknowledgementOf(turn, attempted, handoff) : draftOf(turn, attempted);
    return { ...this.#conclude(turn, draft, null), hasCrashed: true };
  }
}
