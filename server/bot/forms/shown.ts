/** What the bot's last reply offered, and what the customer's message does with it. */
import type { TurnRequest } from '../../conversations/turn.ts';
import { filledIn } from '../../protocol/forms.ts';
import type { Form } from '../../protocol/message.ts';

interface Answering {
  request: TurnRequest;
  typed: string;
}

/** The answer that a question gets from its form. */
export const FILLED = '(form)';

export const lastReply = ({ history }: TurnRequest) =>
  history.findLast(({ message }) => message.author === 'bot')?.message;

/** The latest form as it was sent. A follow-up from a workflow may have come since. */
export const shownForm = ({ request }: Answering) =>
  request.history.findLast(({ message }) => message.form)?.message.form;

/** The latest form with the customer's values; undefined unless their message is that form, filled in. */
export function filledForm(turn: Answering): Form | undefined {
  const form = shownForm(turn);
  return form && filledIn(form, turn.typed);
}
