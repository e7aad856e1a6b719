import type { Logger } from 'pino';
import type { Settings } from '../config/settings.ts';
import type { Responder, TurnRequest, TurnResult } from '../conversations/turn.ts';
import type { Dispatcher } from '../workflows/dispatcher.ts';
import type { Agent } from './agent/agent.ts';
import { composeReply } from './reply.ts';
import { type Attempted, Turn } from './turn.ts';
import type { Understanding } from './understanding.ts';

interface Parts {
  /** Absent when no model may be used. */
  agent?: Agent;
  workflows: Dispatcher;
  understanding: Understanding;
  settings: Pick<Settings, 'shop' | 'maintenance' | 'routing'>;
  log: Logger;
}

/** The ladder that a turn goes down: a workflow that is sure, the agent, any workflow, a person. */
export class Assistant implements Responder {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async respond(request: TurnRequest): Promise<TurnResult> {
    const { agent, workflows, settings, log } = this.#parts;
    const turn = this.#begin(request);

    try {
      const plan = workflows.plan(turn);
      // A model remembers the orders in its history, which an expired sign-in may no longer see.
      const mayUseAgent = !request.signal && !turn.asker.isExpired;
      const wantsAgent = settings.routing === 'agent' || !plan.isSure;

      const fromAgent = mayUseAgent && wantsAgent ? await agent?.answer(turn) : undefined;
      request.cancelled.throwIfAborted();
      return this.#conclude(turn, fromAgent ?? (await plan.run()), plan.intent);
    } catch (error) {
      if (request.cancelled.aborted) return this.#giveUp(turn, 'A person took over.');
      log.error({ conversationId: request.conversationId, err: error }, 'a turn failed');
      return this.#giveUp(turn, 'The bot failed while answering.');
    }
  }

  giveUp(request: TurnRequest, reason: string): TurnResult {
    return this.#giveUp(this.#begin(request), reason);
  }

  #begin(request: TurnRequest): Turn {
    return new Turn(request, this.#parts.understanding, this.#parts.settings.shop.timeZone);
  }

  /** A customer who is waiting gets a person. A signal has nobody waiting, and is dropped. */
  #giveUp(turn: Turn, reason: string): TurnResult {
    turn.recorder.fallback(reason);
    const handoff = turn.request.signal ? undefined : reason;
    return this.#conclude(turn, { route: 'workflow', text: '', toolbox: turn.toolbox(), handoff }, null);
  }

  #conclude({ request, recorder, voice }: Turn, attempted: Attempted, intent: string | null): TurnResult {
    const { route, toolbox, handoff, choices, asked = false, exchanges = [], flows } = attempted;
    const isHandoff = handoff !== undefined;
    if (isHandoff) request.progress.withdraw();

    const notice = isHandoff && voice.say(toolbox.isCutOff ? 'handedOffInOutage' : 'handedOff');
    const text = [attempted.text, notice].filter(Boolean).join('\n\n');
    const reply = text
      ? composeReply({ ...attempted, text }, voice, this.#parts.settings.maintenance)
      : undefined;
    const outcome = isHandoff ? 'handed_off' : 'answered';

    return {
      reply: reply && { ...reply, ...(!isHandoff && choices && { choices }) },
      trace: recorder.finish({ replyTo: request.replyTo, route, intent, outcome }),
      language: voice.language.tag,
      handoff,
      exchanges,
      asked,
      flows,
    };
  }
}
