/** Words a handoff's brief without a model. */

import { tryOr } from '../../../fallbacks/try-or.ts';
import { WANTS } from '../../../tools/changes/propose.ts';
import { CHANGE_KINDS } from '../../../tools/orders/order.ts';
import type { EventOf } from '../../conversations/events.ts';
import { plainTextOf } from '../../conversations/message.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Step, Trace } from '../../protocol/trace.ts';

const MAX_QUOTES = 3;
const MAX_QUOTE_LENGTH = 100;
const MAX_TRIED = 12;

/** Intents whose messages say nothing about the trouble itself. */
const SMALL_TALK = ['human_agent', 'greeting_or_thanks'];

/** A message that only gives an address, in answer to the bot. */
const BARE_EMAIL = /^[^\s@]+@[^\s@]+$/;

/** Tools that the brief does not list: it opens with the handoff, and names the workflow that made a request. */
const UNLISTED_TOOLS = ['hand_off', 'report_problem', 'http'];

const OUTCOMES: Record<string, string> = {
  found: 'found',
  not_found: 'not found for this customer',
  no_match: 'nothing found',
  out_of_sight: 'not among the orders that the order system shows; it may be an older one',
  unconfirmed: 'not in the backup, and the primary was not answering',
  unavailable: 'no store answered',
  needs_email: "needed the order's email",
  needs_sign_in: 'the customer was not signed in',
  sign_in_expired: 'their sign-in had expired',
  too_many_attempts: 'too many wrong emails',
  no_product: 'nothing found',
  proposed: 'showed a card to confirm',
  refused: 'not possible',
  incomplete: 'needed more details',
  other_tool: 'tried the other kind',
  code_sent: 'asked for an emailed code',
  cannot_verify: 'the customer was not signed in',
  too_many_codes: 'too many codes had been sent',
};

const list = new Intl.ListFormat('en');

function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `“${line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : line}”`;
}

function subjectOf({ sender, verified, address, mailName }: ConversationState): string {
  if (address) return mailName ? `${mailName} (${address})` : address;
  if (sender?.customer) return sender.customer.name ?? 'A signed-in customer';
  return verified ? 'A verified guest' : 'A guest';
}

export function summaryOf(
  state: ConversationState,
  messages: EventOf<'message'>[],
  turns: EventOf<'turn'>[],
): string {
  const who = subjectOf(state);
  const idle = turns
    .filter(({ trace }) => SMALL_TALK.includes(trace.intent ?? ''))
    .map(({ trace }) => trace.replyTo);
  const written = messages.filter(({ message }) => message.author === 'customer');
  // A long message has more in it than its intent.
  const telling = written.filter(
    ({ id, message }) =>
      !BARE_EMAIL.test(message.text.trim()) &&
      (!idle.includes(id) || message.text.split(/\s|\p{sc=Han}/u).length > 10),
  );
  if (written.length === 0) return `${who} has not written yet.`;

  const said = [
    ...new Set((telling.length > 0 ? telling : written).map(({ message }) => quoted(plainTextOf(message)))),
  ];
  const [first = '', ...later] = said;
  const quotes = [first, ...later.slice(1 - MAX_QUOTES)];
  const shown = new Map(
    messages.flatMap(({ message }) => message.orders ?? []).map((order) => [order.id, order]),
  );
  const orders = [...shown.values()]
    .slice(-MAX_QUOTES)
    .map(({ id, status }) => `${id} (${status.replace('_', ' ')})`);

  return [
    `${who} wrote ${quotes.join(', then ')}.`,
    telling.length === 0 && 'They have not said yet what it is about.',
    orders.length > 0 && `The bot showed ${list.format(orders)}.`,
    messages.some(({ message }) => message.notice) && 'It answered from the backup.',
  ]
    .filter(Boolean)
    .join(' ');
}

function attemptOf(step: Step): string | undefined {
  switch (step.kind) {
    case 'tool': {
      // A traced input may be broken or cut short.
      const { orderId = '', query = '' } = Object(tryOr(() => JSON.parse(step.input), {}));
      const label = new Map([
        ['get_order', `Looked up order ${orderId}`],
        ['get_product', query ? `Looked up the product ${quoted(String(query))}` : 'Listed the products'],
        ...CHANGE_KINDS.map((kind) => [kind, `Tried to ${WANTS[kind]} order ${orderId}`] as const),
        ['list_orders', "Listed the customer's orders"],
        ['search_knowledge', `Searched the help articles for ${quoted(String(query))}`],
      ]).get(step.name);
      if (UNLISTED_TOOLS.includes(step.name)) return undefined;

      const isFromBackup = step.attempts.findIndex(({ outcome }) => outcome === 'found') > 0;
      const result = isFromBackup ? 'found in the backup' : (OUTCOMES[step.outcome] ?? 'failed');
      return `${label ?? `Used the tool ${quoted(step.name)}`}: ${result}`;
    }
    case 'flow':
      if (step.outcome === 'failed') return `The workflow ${step.name} failed: ${step.cause}`;
      return step.name.startsWith('built-in/') ? undefined : `Ran the workflow ${step.name}`;
    case 'reply':
      return undefined;
    case 'check':
      return step.problems.length > 0
        ? "Held back a reply of the model's that failed the fact check"
        : undefined;
    case 'model':
      return step.model ? undefined : 'Asked the model, which did not answer';
    case 'fallback':
      return undefined;
  }
}

/** Whether a step is a built-in workflow's check for a product's name, which it makes in almost any message. */
const isProductCheck = (step: Step, { steps }: Trace) =>
  step.kind === 'tool' &&
  step.name === 'get_product' &&
  step.outcome !== 'unavailable' &&
  steps.some((one) => one.kind === 'flow' && one.name.startsWith('built-in/'));

export function triedIn(turns: EventOf<'turn'>[]): string[] {
  const attempts = turns.flatMap(({ trace, asked }) => [
    ...trace.steps.filter((step) => !isProductCheck(step, trace)).flatMap((step) => attemptOf(step) ?? []),
    ...(asked ? ['Asked what the customer meant'] : []),
  ]);
  return [...new Set(attempts)].slice(-MAX_TRIED);
}
