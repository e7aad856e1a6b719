import type { Order, OrderStatus } from '../../../../tools/orders/order.ts';
import type { Span } from '../../../language/extract/text.ts';
import type { State } from '../../../language/packs/claim-words.ts';
import { isParticular, problem, type Rule, type Statement } from '../statement.ts';
import { holdsFor } from '../subjects.ts';

type Asserted = Span & { key: State; isNegated: boolean };

const LIST_ITEM = /^(?:[-•]|\d+\.|$)/;

const RECEIVED: OrderStatus[] = ['delivered', 'return_requested', 'exchange_requested'];

/** The statuses in which each thing is true to say. No order records where its parcel is, or why it is late. */
const TRUE_IN: Record<State, OrderStatus[]> = {
  untracked: [],
  active: ['pending', 'processing', 'on_hold', 'shipped', ...RECEIVED],
  paid: ['processing', 'shipped', 'refunded', ...RECEIVED],
  pending: ['pending'],
  processing: ['processing'],
  on_hold: ['on_hold'],
  unshipped: ['pending', 'processing', 'on_hold'],
  in_transit: ['shipped'],
  shipped: ['shipped', ...RECEIVED],
  delivered: RECEIVED,
  cancelled: ['cancelled'],
  stopped: ['cancelled', 'refunded'],
  return_requested: ['return_requested'],
  exchange_requested: ['exchange_requested'],
  refunded: ['refunded'],
  fully_refunded: ['refunded'],
};

export function isIn(state: State, { status, total, refunds = [], shipments = [] }: Order): boolean {
  if (state === 'fully_refunded' && refunds.some(({ amount }) => amount && amount === total)) return true;
  if (state === 'refunded' && refunds.length > 0) return true;
  if (state === 'shipped' && status === 'refunded') return shipments.length > 0;
  return TRUE_IN[state].includes(status);
}

export const statuses: Rule = (statement) =>
  [...assertedStates(statement), ...impliedStates(statement)]
    .filter(({ key, isNegated, ...span }) => {
      if (!isNegated && statement.reports.hasState({ key, text: statement.text.slice(span.start, span.end) }))
        return false;
      const subject = isHeading(statement.text, span)
        ? { orders: statement.evidence.orders, mustHoldFor: 'some' as const }
        : statement.subjectOf(span);
      return !holdsFor(subject, (order) =>
        isNegated ? order.status !== 'unknown' && !isIn(key, order) : isIn(key, order),
      );
    })
    .map((state) => problem('status', statement, statement.clauses.around(state)));

/** What the sentence says is, or is not, the case with a particular order. */
export function assertedStates(statement: Statement): Asserted[] {
  const { states, clauses } = statement;
  if (isTableHead(statement)) return [];

  return states
    .filter((state) => !clauses.isSupposed(state) && !isPolicy(statement, state))
    .map((state) => ({ ...state, isNegated: state.key !== 'stopped' && clauses.isNegated(state) }));
}

/** A status that an order takes from the heading of its list, or from "and so has A-1057". */
function impliedStates(statement: Statement): Asserted[] {
  const { orderIds, states, text, soFar, clauses, words } = statement;
  if (orderIds.length === 0) return [];

  if (states.length > 0) {
    const asserted = assertedStates(statement);
    return words.likewise.find(clauses.text).flatMap((echo) => {
      const state = asserted.findLast(({ end }) => end <= echo.start);
      return state ? [{ ...state, start: echo.start, end: echo.end }] : [];
    });
  }

  if (!LIST_ITEM.test(text)) return [];
  const heading = soFar.split('\n').findLast((line) => !LIST_ITEM.test(line)) ?? '';
  const [state] = words.states.find(heading);
  if (!state || !isHeading(heading, state)) return [];
  return orderIds.map(({ start, end }) => ({
    start,
    end,
    key: state.key,
    isNegated: words.negations.isIn(heading),
  }));
}

/** "Orders that have shipped", or a document's own words. */
export function isPolicy(statement: Statement, state: Span): boolean {
  const { clauses, words, documents, text, orderIds } = statement;
  if (clauses.follows(words.general, state) || words.generalAfter.startsAt(clauses.text, state.end)) {
    return !orderIds.some(
      ({ start }) => start >= state.end && words.belongsTo.is(text.slice(state.end, start)),
    );
  }
  if (isParticular(statement, state)) return false;
  if (clauses.has(words.general, state)) return true;

  const { start, end } = clauses.around(state);
  const clause = text.slice(start, end).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '');
  return (
    clause.length > 2 * (state.end - state.start) && documents.some((line) => line.text.includes(clause))
  );
}

/** Names of columns, such as "Shipped on". Two cells may be a label and its value. */
function isTableHead({ text, soFar }: Statement): boolean {
  return /^(?:\|[^|\d]+){3,}\|$/.test(text) && !soFar.endsWith(`|\n${text}`);
}

/** "Shipped:" above a list of orders. */
function isHeading(text: string, { start, end }: Span): boolean {
  return /^[# ]*$/.test(text.slice(0, start)) && /^ ?\p{L}{0,6}:$/u.test(text.slice(end));
}
