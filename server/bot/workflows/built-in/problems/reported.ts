/** Works out whether a turn is about a problem, from its message and the customer's last few. */
import type { Report, Trouble } from '../../../../language/problems/trouble.ts';
import { mentions } from '../../../../language/words.ts';
import type { Turn } from '../../../turn.ts';

/** How many of the customer's earlier messages may hold the problem that they now want put right. */
const LOOK_BACK = 6;

/** A report, with the message that made it. */
export interface Told {
  report: Report;
  id: string;
  text: string;
}

/** Whether a message asks for a change that can be made. A parcel that is gone can be neither returned nor cancelled. */
function wantsChange({ asksForChange, report }: Trouble): boolean {
  const isGone =
    report?.kind === 'stolen' || (report?.kind === 'not_received' && report.status === 'delivered');
  return asksForChange && !isGone;
}

function toldNow({ understood, request, typed }: Turn): Told | undefined {
  const { report } = understood.trouble;
  return report && { report, id: request.messages[0]?.id ?? '', text: typed };
}

/** The latest report among the customer's last few messages, unless they have since turned to a change, or to another order or thing. */
function toldBefore(turn: Turn): Told | undefined {
  const { history, messages, state } = turn.request;
  const { orderNumbers, asked } = turn.understood;
  if (orderNumbers.some((number) => !state.ordersDiscussed.includes(number))) return undefined;

  const earlier = history.filter((event) => event.sender && !messages.includes(event)).slice(-LOOK_BACK);
  for (const {
    id,
    message: { text },
  } of earlier.reverse()) {
    const { trouble } = turn.read({ text, core: text }).understood;
    if (wantsChange(trouble)) break;
    const { report } = trouble;
    if (report)
      return asked.things.every((thing) => mentions(text, thing)) ? { report, id, text } : undefined;
  }
  return undefined;
}

export const lastTold = (turn: Turn) => toldNow(turn) ?? toldBefore(turn);

/** The problem that the turn is about, which must not become a return. Asking for money or a replacement is part of a report. */
export function reported(turn: Turn): Told | undefined {
  const { trouble } = turn.understood;
  if (wantsChange(trouble)) return undefined;
  return toldNow(turn) ?? (trouble.wantsRemedy ? toldBefore(turn) : undefined);
}
