/** The console's wording for changes to orders. None of it may suggest that Holdline moves money. */
import type { ActionStep, ChangeEntry, Stage } from '../../../server/protocol/changes.ts';
import type { ActionItem } from '../../../server/protocol/desk.ts';
import { money } from '../format/numbers.ts';
import type { IconName } from '../ui/icon.tsx';
import type { Tone } from '../ui/marks.tsx';

export const STAGES: Record<Stage, [Tone, string]> = {
  proposed: ['neutral', 'Not confirmed yet'],
  declined: ['neutral', 'Declined by the customer'],
  expired: ['neutral', 'Expired'],
  awaiting_approval: ['wary', 'Needs approval'],
  with_staff: ['wary', 'To be made by hand'],
  queued: ['info', 'Waiting for the order system'],
  done: ['good', 'Done'],
  rejected: ['bad', 'Rejected'],
};

const GOODS: Record<Exclude<ChangeEntry['change']['kind'], 'call'>, string[]> = {
  cancel_order: ['Stop the cancelled order from shipping.'],
  change_address: ['See that it ships to the new address.'],
  swap_items: ['See that the new items are the ones packed.'],
  return_items: ['Arrange the return with the customer.'],
  exchange_items: ['Arrange the return with the customer, and send the replacement.'],
};

export const titleOf = ({ summary }: { summary: string }) => summary.split('\n')[0] ?? '';

/** What staff still have to see to, once a change has ended. */
export function leftToDo({ stage, change, cause, staff }: ChangeEntry): string[] {
  if (stage === 'rejected' && staff)
    return [
      `Contact the customer if they expect this. ${staff.by.name} confirmed it, and it could not be made.`,
    ];
  if (stage === 'rejected') return ['Contact the customer. They confirmed this, and it could not be made.'];
  if (change.kind === 'call') return [];

  const { kind, currency, refundOwed, paymentDue } = change;
  const owed = (verb: string, amount?: string) =>
    amount && Number(amount) > 0 ? [`${verb} ${money(amount, currency)}. Holdline moves no money.`] : [];
  return [
    ...GOODS[kind],
    ...(cause ? [cause] : []),
    ...owed(
      ['return_items', 'exchange_items'].includes(kind)
        ? 'When the items are back, pay the refund of'
        : 'Pay the refund of',
      refundOwed,
    ),
    ...(change.isRefundUnknown
      ? ['Check what was paid, and work out any refund. Holdline moves no money.']
      : []),
    ...owed('Collect the payment of', paymentDue),
  ];
}

export const describeOverride = ({ rules, reason }: NonNullable<ActionItem['override']>) =>
  `Overrode ${rules.join(' and ')}: ${reason}`;

export function describeStep({ step, stage, by, via, cause, override }: ActionItem): [IconName, string] {
  const actor = by?.name ?? 'Another system';
  const how = via ? { button: ' with the button', typing: ' by typing' }[via] : '';
  const next = stage === 'awaiting_approval' ? '. It needs approval' : '';

  const descriptions: Record<ActionStep, [IconName, string]> = {
    proposed: ['pencil', 'Proposed to the customer'],
    replaced: ['undo', 'Replaced by a newer card'],
    expired: ['clock', 'Not confirmed in time'],
    declined: ['close', `The customer declined${how}`],
    confirmed: ['check', `${by?.name ?? 'The customer'} confirmed${how}${next}`],
    approved: ['check', `${actor} approved it`],
    turned_down: ['close', `${actor} rejected it`],
    sent: ['clock', 'Sent, once'],
    applied: ['box', "Written to the shop's system"],
    refused: ['alert', 'Could not be made'],
    passed_to_staff: ['person', 'Passed to staff, to make by hand'],
    done_by_hand: ['check', `${actor} marked it as done`],
    followed_up: ['check', `${actor} marked it as dealt with`],
  };
  const [icon, text] = descriptions[step];
  const detail = override ? describeOverride(override) : cause;
  return [icon, detail ? `${text}. ${detail.replace(/\.$/, '')}` : text];
}
