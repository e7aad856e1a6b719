import type { Breaker } from '../../fallbacks/breaker.ts';
import type { Destination, Outbox } from '../../fallbacks/outbox.ts';
import { type Applied, applyChange, type Shop } from '../../tools/changes/apply.ts';
import { orderKey } from '../../tools/orders/order.ts';
import type { Understanding } from '../assistant/understanding.ts';
import type { Action } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { ConversationState } from '../conversations/state.ts';
import { person } from '../workflows/built-in/choices.ts';
import { type Step, stepped } from './steps.ts';
import { doneText, explain } from './wording.ts';

export const CHANGES = 'changes';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  outbox: Outbox;
  breaker: Breaker;
  shop: Shop;
}

/** Takes queued changes to the primary, each order's in the order that they were agreed, and tells the outcome. */
export class Applier implements Destination {
  readonly breaker: Breaker;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { conversations, outbox, breaker } = parts;
    this.breaker = breaker;
    this.#parts = parts;

    const queue = ({ id, stage, change }: Action) => {
      if (stage === 'queued') outbox.add(CHANGES, orderKey(change.orderId), id);
    };
    conversations.journal.writeAlongside((event) => {
      if (event.type === 'action') queue(event.action);
      return [];
    });
    // The archive keeps the events of a lost disk, but not its outbox.
    conversations.on('restored', (conversationId) =>
      conversations.state(conversationId).actions.forEach(queue),
    );
  }

  async deliver(actionIds: string[], signal: AbortSignal): Promise<void> {
    const { conversations, shop } = this.#parts;

    for (const id of actionIds) {
      const latest = conversations.journal.actions.latest(id);
      if (latest?.action.stage !== 'queued') continue;

      const { conversationId, action } = latest;
      const applied = await applyChange(action, shop, signal);
      signal.throwIfAborted();
      conversations.append(conversationId, (state) => stepped(action, this.#stepOf(applied, action, state)));
    }
  }

  #stepOf(applied: Applied, action: Action, state: ConversationState): Step {
    const { understanding } = this.#parts;
    const voice = understanding.voiceOf(state);
    const { change } = action;

    if (applied.outcome === 'done')
      return {
        step: 'applied',
        to: { stage: 'done', needsFollowUp: true },
        text: doneText(change, voice),
      };
    if (applied.outcome === 'for_staff')
      return {
        step: 'passed_to_staff',
        to: { stage: 'with_staff', cause: applied.why },
        text: voice.say('passedToStaff'),
      };

    const { objection } = applied;
    const cause =
      objection.is === 'for_staff' ? objection.why : explain(objection, change, understanding.shopVoice);
    return {
      step: 'refused',
      to: { stage: 'rejected', cause, needsFollowUp: true },
      text: voice.join(voice.say('notMade'), explain(objection, change, voice), voice.say('staffTold')),
      choices: state.owner === 'bot' ? [person(voice)] : undefined,
    };
  }
}
