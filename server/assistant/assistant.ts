import type { Logger } from 'pino';
import type { Settings } from '../config/settings.ts';
import type { Responder, TurnRequest, TurnResult } from '../conversations/turn.ts';
import type { Agent } from './agent/agent.ts';
import { composeReply } from './reply.ts';
import { type Attempted, Turn } from './turn.ts';

interface Parts {
  /** Absent when no model may be used. */
  agent?: Agent;
  workflows: (turn: Turn) => Promise<Attempted>;
  settings: Pick<Settings, 'shop' | 'maintenance'>;
  log: Logger;
}

/** The ladder that a turn goes down: the agent, then the workflows, then a person. */
export class Assistant implements Responder {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async respond(request: TurnRequest): Promise<TurnResult> {
    const { agent, workflows, settings, log } = this.#parts;
    const turn = new Turn(request, settings.shop.timeZone);

    try {
      // A model remembers the orders in its history, which an expired sign-in may no longer see.
      const fromAgent = turn.asker.isExpired ? undefined : await agent?.answer(turn);
      request.cancelled.throwIfAborted();
      return this.#conclude(turn, fromAgent ?? (await workflows(turn)));
    } catch (error) {
      if (request.cancelled.aborted) return this.#giveUp(turn, 'A person took over.');
      log.error({ conversationId: request.conversationId, err: error }, 'a turn failed');
      return this.#giveUp(turn, 'The bot failed while answering.');
    }
  }

  giveUp(request: TurnRequest, reason: string): TurnResult {
    return this.#giveUp(new Turn(request, this.#parts.settings.shop.timeZone), reason);
  }

  #conclude(turn: Turn, { route, text, choices, asked, toolbox, exchanges }: Attempted): TurnResult {
    const { says } = turn.voice;
    // Whatever the model made of it, a customer whose order no store can give goes to a person.
    const isCutOff = toolbox.has('unavailable') && !toolbox.has('found');
    const handoff = isCutOff ? 'No order store is answering.' : toolbox.handoff;
    if (handoff !== undefined) turn.request.progress.withdraw();

    const notice = isCutOff ? says.handedOffInOutage : says.handedOff;
    const said = handoff === undefined ? text : notice;
    const reply = composeReply(said, toolbox.results, turn.voice, this.#parts.settings.maintenance);
    const outcome = handoff === undefined ? 'answered' : 'handed_off';
    const trace = turn.recorder.finish({ replyTo: turn.request.replyTo, route, intent: null, outcome });

    return {
      reply: { ...reply, ...(handoff === undefined && { choices }) },
      handoff,
      trace,
      exchanges,
      asked,
    };
  }

  #giveUp({ request, recorder, voice }: Turn, reason: string): TurnResult {
    request.progress.withdraw();
    recorder.fallback(reason);
    const trace = recorder.finish({
      replyTo: request.replyTo,
      route: 'workflow',
      intent: null,
      outcome: 'handed_off',
    });
    return { reply: { text: voice.says.handedOff }, handoff: reason, trace, exchanges: [], asked: false };
  }
}
