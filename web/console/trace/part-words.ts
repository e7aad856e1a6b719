/** A reply's parts in plain words, for the console and the demo page. */
import type { Step } from '../../../server/protocol/trace.ts';

export type TracedPart = Extract<Step, { kind: 'reply' }>['parts'][number];

type Input = Record<string, unknown>;

const conjunction = new Intl.ListFormat('en-GB');

/** Spells out a code or a list of codes: `["status", "shipping_cost"]` gives `status and shipping cost`. */
const spelt = (codes: unknown) =>
  conjunction.format([codes ?? []].flat().map((code) => String(code).replaceAll('_', ' ')));

const listed = (ids: unknown) => conjunction.format([ids ?? []].flat().map(String));

const sentences = ({ from, to = from }: Input) =>
  from === to ? from && `sentence ${from}` : `sentences ${from ?? 1} to ${to}`;

/** For each type of part, what it says, and then which facts it picks. */
const WORDINGS: Record<string, (input: Input) => [subject: string, detail?: unknown]> = {
  order: ({ orderId, fields }) => [`Order ${orderId ?? ''}`, spelt(fields)],
  orders: ({ orderIds }) => ['A list of orders', listed(orderIds)],
  product: ({ product, fields }) => [`Product ${product ?? ''}`, spelt(fields)],
  compute: ({ op, of }) => ['Worked out by code', op && `${spelt(op)} of ${listed(of)}`],
  date: ({ orderId, count, unit, after }) => [
    `A day for order ${orderId ?? ''}`,
    count && `${count} ${spelt(unit)} after it was ${after}`,
  ],
  allowed: ({ orderId, change }) => [`Whether order ${orderId ?? ''} can be changed`, spelt(change)],
  quote: (input) => ['A quotation from a help article', sentences(input)],
  data: ({ tool, fields }) => [`What ${tool ?? 'a tool'} returned`, listed(fields)],
  unknown: ({ about }) => ['That the shop has no answer on record', about],
  cannot: ({ what }) => ['That the bot cannot do this', spelt(what)],
  advice: ({ kind }) => ['A next step', spelt(kind)],
  ask: ({ question }) => ['A question to the customer', spelt(question)],
  courtesy: ({ kind }) => ['A courtesy', spelt(kind)],
};

function inputOf(json: string): Input {
  try {
    return JSON.parse(json);
  } catch {
    // A long part is cut short in the trace.
    return {};
  }
}

/** What a part says, such as `Order A-1042: status and tracking`. */
export function subjectOf({ type, input }: TracedPart): string {
  const [subject, detail] = WORDINGS[type]?.(inputOf(input)) ?? [type];
  return detail ? `${subject}: ${detail}` : subject;
}

const LOOK_UPS: Record<string, string> = {
  get_order: 'the order look-up',
  list_orders: 'the list of orders',
  get_product: 'the product look-up',
  search_knowledge: 'the search of the help articles',
};

/** Where a part's words came from. */
export function basisOf({ restsOn, article }: TracedPart): string {
  if (article) return `From “${article}”`;

  const lookUps = restsOn.map(
    ({ tool, source }) => `${LOOK_UPS[tool] ?? tool}${source ? ` (${source})` : ''}`,
  );
  return lookUps.length > 0 ? `From ${conjunction.format(new Set(lookUps))}` : 'Set wording, with no look-up';
}

/** Whether a reply was not sent, because one of its parts points at nothing. */
export const isRefused = (parts: TracedPart[]) => parts.some(({ problem }) => problem !== undefined);
