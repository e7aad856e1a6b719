import type { Outbox } from '../../fallbacks/outbox.ts';
import type { Applied } from '../../tools/changes/agreed.ts';
import { applyChange } from '../../tools/changes/apply.ts';
import type { Shop } from '../../tools/changes/judge.ts';
import type { CustomTools } from '../../tools/custom/custom-tools.ts';
import { orderKey } from '../../tools/orders/order.ts';
import type { Understanding } from '../assistant/understanding.ts';
import type { Action } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { ConversationState } from '../conversations/state.ts';
import { person } from '../workflows/built-in/choices.ts';
import { type Step, stepped } from './steps.ts';
import { doneText, explain } from './wording.ts';

export const CHANGES = 'changes';

/** Calls to the shop's own tools, which do not wait for the primary. */
export const CALLS = 'calls';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  outbox: Outbox;
  shop: Shop;
  custom: CustomTools;
}

/** Takes queued changes to their system, each order's in the order that they were agreed, and tells the outcome. */
export class Applier {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { conversations, outbox } = parts;
    this.#parts = parts;

    const queue = ({ id, stage, change }: Action) => {
      if (stage !== 'queued') return;
      if (change.kind === 'call') outbox.add(CALLS, `${change.tool} ${change.orderId ?? id}`, id);
      else outbox.add(CHANGES, orderKey(change.orderId), id);
    };
    conversations.journal.writeAlongside((event) => {
      if (event.type === 'action' && event.step !== 'sent') queue(event.action);
      return [];
    });
    // The archive keeps the events of a lost disk, but not its outbox, and maybe not the news that a call had left.
    conversations.on('restored', (conversationId) => {
      for (const action of conversations.state(conversationId).actions) {
        if (action.stage === 'queued' && action.change.kind === 'call')
          this.#markSent(conversationId, action);
        queue(action);
      }
    });
  }

  async deliver(actionIds: string[], signal: AbortSignal): Promise<void> {
    const { conversations } = this.#parts;

    for (const id of actionIds) {
      const latest = conversations.journal.actions.latest(id);
      if (latest?.action.stage !== 'queued') continue;

      const { conversationId, action } = latest;
      const applied = await this.#apply(conversationId, action, signal);
      signal.throwIfAborted();
      conversations.append(conversationId, (state) => stepped(action, this.#stepOf(applied, action, state)));
    }
  }

  async #apply(conversationId: string, action: Action, signal: AbortSignal): Promise<Applied> {
    const { shop, custom } = this.#parts;
    const { change } = action;
    const claim = () => {
      if (!this.#markSent(conversationId, action)) throw new Error('it has been sent already');
    };
    if (change.kind !== 'call') return applyChange({ ...action, change }, shop, claim, signal);

    const tool = custom.named(change.tool);
    if (!tool) return { outcome: 'for_staff', why: `The tool ${change.tool} is no longer in the settings.` };
    return tool.write({ ...action, change }, conversationId, claim, signal);
  }

  /** False if it was marked before. */
  #markSent(conversationId: string, action: Action): boolean {
    const sent = { ...action, sentAt: new Date().toISOString() };
    const draft = { type: 'action', key: `action:${action.id}:sent`, step: 'sent', action: sent } as const;
    return this.#parts.conversations.append(conversationId, () => [draft]).length > 0;
  }

  #stepOf(applied: Applied, action: Action, state: ConversationState): Step {
    const { understanding } = this.#parts;
    const voice = understanding.voiceOf(state);
    const { change } = action;

    if (applied.outcome === 'done')
      return {
        step: 'applied',
        to: { stage: 'done', needsFollowUp: change.kind !== 'call' },
        text: doneText(change, voice),
      };
    if (applied.outcome === 'for_staff')
      return {
        step: 'passed_to_staff',
        to: { stage: 'with_staff', cause: applied.why },
        text: voice.say(applied.isUnknown ? 'outcomeUnknown' : 'passedToStaff'),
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
