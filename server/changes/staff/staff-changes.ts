import type { Waiver } from '../../../tools/changes/waivers.ts';
import { emailKey } from '../../../tools/orders/order.ts';
import { type Action, isCard } from '../../conversations/actions.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { derivedId } from '../../conversations/derived-id.ts';
import type { NewEvent } from '../../conversations/events.ts';
import { provenCustomer } from '../../conversations/guest-state.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Person } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Preview, StaffRequest } from '../../protocol/staff-changes.ts';
import type { Routes } from '../route.ts';
import { replaced, stepped } from '../steps.ts';
import { summaryOf, titleOf } from '../wording.ts';
import type { StaffCards } from './cards.ts';
import { explainToStaff, settingOf } from './wording.ts';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  routes: Routes;
  cards: StaffCards;
}

interface Confirmation extends StaffRequest {
  card: string;
  clientId: string;
  overrideReason?: string;
}

export type StaffChanges = ReturnType<typeof createStaffChanges>;

function checkAllowed({ card, forbiddenBy }: Preview, confirmation: Confirmation): void {
  if (card !== confirmation.card)
    throw new Refused('conflict', explainToStaff({ is: 'forbidden', code: 'order_changed' }));
  if (forbiddenBy.length === 0 || confirmation.overrideReason) return;

  const rules = forbiddenBy.map(({ rule, text }) => `${text} (${rule})`).join(' ');
  throw new Refused('conflict', `${rules} An admin may override that, with a reason.`);
}

/**
 * Confirms the changes that staff make, which then go the way of a customer's. A change is stored in the conversation
 * only if that has proved the order its own. Otherwise it gets one of its own, so that no reply, prompt or export of
 * the asker's can hold the order's facts.
 */
export function createStaffChanges({ conversations, understanding, routes, cards }: Parts) {
  const isMade = (id: string) => conversations.journal.actions.latest(id) !== undefined;

  /** Opens a change's own conversation. If the customer is told by email, their answer continues it. */
  function openFor({ id, change, email, staff }: Action): string {
    const conversationId = derivedId(id);
    if (email && staff?.told === 'email')
      return conversations.openByEmail(email, titleOf(change, understanding.shopVoice), conversationId);

    conversations.append(conversationId, () => [{ type: 'opened', key: 'opened' }]);
    return conversationId;
  }

  function confirmed(proposed: Action, by: Person, state: ConversationState): NewEvent[] {
    const voice = understanding.voiceOf(state);
    const { kind, orderId } = proposed.change;
    const action = { ...proposed, summary: summaryOf(proposed.change, voice) };
    const outdated = state.actions.filter(
      (open) =>
        isCard(open) && open.change.orderId === orderId && [open.change.kind, 'cancel_order'].includes(kind),
    );
    return [
      ...outdated.flatMap((card) => replaced(card, voice, by)),
      ...stepped(action, { step: 'confirmed', ...routes.afterConsent(action, voice), by }),
    ];
  }

  return {
    options: cards.options,

    async preview(orderId: string, request: StaffRequest): Promise<Preview> {
      return (await cards.prepare(orderId, request))().preview;
    },

    /** Confirms a previewed change, and gives its id. A repeat changes nothing, and gives the same id. */
    async confirm(
      orderId: string,
      confirmation: Confirmation,
      by: Person,
      isAdmin: boolean,
    ): Promise<string> {
      const { card, clientId, overrideReason: reason, ...request } = confirmation;
      if (reason && !isAdmin) throw new Refused('forbidden', "Only an admin may override the shop's rules.");

      const id = derivedId(by.id, clientId, card);
      if (isMade(id)) return id;
      const draw = await cards.prepare(orderId, request);
      // The other half of a double click may have got here meanwhile.
      if (isMade(id)) return id;

      const { preview, order, waivers, askedAt } = draw();
      checkAllowed(preview, confirmation);

      const { change, told, summary, needsApproval } = preview;
      const waived: Waiver[] = reason && needsApproval ? [...waivers, 'approval'] : waivers;
      const rules = waived.map((waiver) => settingOf(waiver, change.kind));
      const override = reason && rules.length > 0 ? { rules, reason } : undefined;
      const here = told === 'conversation' ? request.conversationId : undefined;
      const askedIn = here ? undefined : request.conversationId;
      const asker = here ? provenCustomer(conversations.state(here)) : undefined;
      const email = order.email && emailKey(order.email);

      const action: Action = {
        id,
        stage: 'proposed',
        change,
        summary,
        customer: asker
          ? { id: asker.id, email: asker.email, name: asker.name }
          : { id: order.customerId, email },
        email: asker?.email ?? email,
        proposedAt: askedAt,
        expiresAt: askedAt,
        staff: { by, told, askedIn, override, waived },
      };
      conversations.append(here ?? openFor(action), (state) => confirmed(action, by, state));
      if (!isMade(id)) throw new Refused('not_found', 'This conversation has been erased.');

      if (askedIn) {
        const text = `Confirmed “${titleOf(change, understanding.shopVoice)}”. This conversation has not proved that order, so nothing about it is shown here. It is listed under Changes.`;
        conversations.append(askedIn, () => [{ type: 'note', key: `action:${id}:noted`, text, by }]);
      }
      return id;
    },
  };
}
