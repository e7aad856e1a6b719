/** Works out whether a turn is about a problem, from its message and the customer's last few. */
import type { Report } from '../../../../language/problems/trouble.ts';
import { mentions } from '../../../../language/words.ts';
import type { Turn } from '../../../turn.ts';

/** How many of the customer's earlier messages may hold the problem that they now want put right. */
const LOOK_BACK = 3;

/** A report, with the message that made it. */
export interface Told {
  report: Report;
  id: string;
  text: string;
}

function toldNow({ understood, request, typed }: Turn): Told | undefined {
  const { report } = understood.trouble;
  return report && { report, id: request.messages[0]?.id ?? '', text: typed };
}

/** The latest report among the customer's last few messages, unless this one turns to another order or thing. */
function toldBefore(turn: Turn): Told | undefined {
  const { history, messages, state } = turn.request;
  const { orderNumbers, asked } = turn.understood;
  if (orderNumbers.some((number) => !state.ordersDiscussed.includes(number))) return undefined;

  const earlier = history.filter((event) => event.sender && !messages.includes(event)).slice(-LOOK_BACK);
  for (const {
    id,
    message: { text },
  } of earlier.reverse()) {
    const { report } = turn.read({ text, core: text }).understood.trouble;
    if (report)
      return asked.things.every((thing) => mentions(text, thing)) ? { report, id, text } : undefined;
  }
  return undefined;
}

export const lastTold = (turn: Turn) => toldNow(turn) ?? toldBefore(turn);

/**
 * The problem that the turn is about, if it must not become a change to the order. Asking for money or a replacement
 * is part of a report. Asking to return or cancel is not, unless the parcel is gone.
 */
export function reported(turn: Turn): Told | undefined {
  const { wantsRemedy, asksForChange } = turn.understood.trouble;
  const now = toldNow(turn);
  if (!now) return wantsRemedy && !asksForChange ? toldBefore(turn) : undefined;

  const { kind, status } = now.report;
  const isGone = kind === 'stolen' || (kind === 'not_received' && status === 'delivered');
  return asksForChange && !isGone ? undefined : now;
}
