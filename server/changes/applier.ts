import type { Outbox } from '../../fallbacks/outbox.ts';
import type { Agreed, Applied, MarkSent } from '../../tools/changes/agreed.ts';
import { applyChange } from '../../tools/changes/apply.ts';
import { vettedChange } from '../../tools/changes/change.ts';
import type { Shop } from '../../tools/changes/reassess.ts';
import type { Call } from '../../tools/custom/call.ts';
import type { CustomTools } from '../../tools/custom/custom-tools.ts';
import { orderKey } from '../../tools/orders/order.ts';
import type { Action } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import type { Nodes } from '../conversations/nodes.ts';
import type { ConversationState } from '../conversations/state.ts';
import { person } from '../language/choices.ts';
import type { Understanding } from '../language/understanding.ts';
import { restated, type Step, stepped } from './steps.ts';
import { doneText, explain } from './wording.ts';

export const CHANGES = 'changes';

/** The outbox destination of calls to the shop's own tools, which do not wait for the primary. */
export const CALLS = 'calls';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  nodes: Nodes;
  outbox: Outbox;
  shop(): Shop;
  custom: CustomTools;
}

/** Takes queued changes to their system, each order's in the order that they were agreed, and tells the outcome. */
export class Applier {
  readonly #parts: Parts;
  #adopted = new Set<string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Puts a change in the outbox if this event has cleared it to be made. Call it in the event's transaction. */
  queueCleared(event: ConversationEvent): void {
    if (event.type === 'action' && event.step !== 'sent') this.#queue(event.action);
  }

  /**
   * Queues a restored conversation's changes again, as the archive keeps no outbox.
   * A queued call counts as sent, since its `sent` event may have been lost with the disk.
   */
  queueRestored(conversationId: string): void {
    const { conversations, nodes } = this.#parts;
    for (const action of conversations.state(conversationId).actions) {
      if (!nodes.isResponsibleFor(conversations.journal.actions.latest(action.id)?.node ?? '')) continue;
      if (action.stage === 'queued' && action.change.kind === 'call') this.#markSent(conversationId, action);
      this.#queue(action);
    }
  }

  /** Takes over what is queued in the outbox of a node that is gone. */
  adoptOrphans(): void {
    const { conversations, nodes } = this.#parts;
    const { journal } = conversations;
    const orphans = journal.actions
      .page('queued', -1)
      .filter(({ node }) => node !== journal.node && nodes.isResponsibleFor(node))
      .reverse();

    for (const { action } of orphans) if (!this.#adopted.has(action.id)) this.#queue(action);
    this.#adopted = new Set(orphans.map(({ action }) => action.id));
  }

  async deliver(actionIds: string[], signal: AbortSignal): Promise<void> {
    const { conversations, nodes, shop, understanding } = this.#parts;

    for (const id of actionIds) {
      const latest = conversations.journal.actions.latest(id);
      if (latest?.action.stage !== 'queued') continue;
      // The node that has sent it will see it through.
      if (latest.step === 'sent' && !nodes.isResponsibleFor(latest.node)) continue;

      const { conversationId, action } = latest;
      const applied = await this.#apply(conversationId, action, signal);
      signal.throwIfAborted();
      conversations.append(conversationId, (state) => {
        const made = applied.outcome === 'done' ? applied.change : undefined;
        const change = vettedChange(made ?? action.change, shop().primary.traits);
        const settled = { ...action, ...restated(action, change, understanding.voiceOf(state)) };
        return stepped(settled, this.#stepOf(applied, settled, state));
      });
    }
  }

  async #apply(conversationId: string, action: Action, signal: AbortSignal): Promise<Applied> {
    const shop = this.#parts.shop();
    const change = vettedChange(action.change, shop.primary.traits);
    let isSent = action.sentAt !== undefined;
    const markSent: MarkSent = async (sending) => {
      await this.#reserve(conversationId, action, signal);
      if (!this.#markSent(conversationId, { ...action, ...sending }))
        throw new Error('it has been sent already');
      isSent = true;
    };

    const applied = await (change.kind === 'call'
      ? this.#call(conversationId, { ...action, change }, markSent, signal)
      : applyChange({ ...action, change }, shop, markSent, signal));
    // What looks like a reason to turn it down may be another node's write. An order in a database shows whose it is.
    if (!isSent && (change.kind === 'call' || !shop.primary.hold))
      await this.#reserve(conversationId, action, signal);
    return applied;
  }

  async #call(
    conversationId: string,
    agreed: Agreed<Call>,
    markSent: MarkSent,
    signal: AbortSignal,
  ): Promise<Applied> {
    const { tool: name } = agreed.change;
    const tool = this.#parts.custom.named(name);
    if (!tool) return { outcome: 'for_staff', why: `The tool ${name} is no longer in the settings.` };
    return tool.write(agreed, conversationId, markSent, signal);
  }

  #queue({ id, stage, change }: Action): void {
    const { outbox } = this.#parts;
    if (stage !== 'queued') return;
    if (change.kind === 'call') outbox.add(CALLS, `${change.tool} ${change.orderId ?? id}`, id);
    else outbox.add(CHANGES, orderKey(change.orderId), id);
  }

  /** Reserves an action for this node, or rejects. If its holder is gone, it may have been sent, and is marked so. */
  async #reserve(conversationId: string, action: Action, signal: AbortSignal): Promise<void> {
    const { conversations, nodes } = this.#parts;
    const winner = await nodes.reserve(`action ${action.id}`, signal);
    signal.throwIfAborted();
    if (winner === conversations.journal.node) return;

    if (nodes.isResponsibleFor(winner)) this.#markSent(conversationId, action);
    throw new Error('another node has taken it up');
  }

  /** Records that an action is being sent; false if that was recorded before. */
  #markSent(conversationId: string, action: Action): boolean {
    const sent = { ...action, sentAt: new Date().toISOString() };
    const newEvent = { type: 'action', key: `action:${action.id}:sent`, step: 'sent', action: sent } as const;
    return this.#parts.conversations.append(conversationId, () => [newEvent]).length > 0;
  }

  #stepOf(applied: Applied, action: Action, state: ConversationState): Step {
    const { understanding } = this.#parts;
    const voice = understanding.voiceOf(state);
    const { change } = action;

    if (applied.outcome === 'done') {
      const { alteredTotal: altered } = applied;
      const cause =
        altered &&
        `The order system changed the order's total from ${altered.from} to ${altered.to} when it took the new address. Set that right, or settle the difference with the customer.`;
      return {
        step: 'applied',
        to: { stage: 'done', cause, needsFollowUp: change.kind !== 'call' },
        text: voice.join(doneText(change, voice), altered && voice.say('totalAltered')),
      };
    }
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
