import Big from 'big.js';
import { sum } from '../../../../tools/money.ts';
import type { Order } from '../../../../tools/orders/order.ts';
import { tracksPayment } from '../../../../tools/orders/payment.ts';
import { isWithin } from '../clauses.ts';
import type { Amount } from '../figures.ts';
import { problem, type Rule, type Statement } from '../statement.ts';

export const amounts: Rule = (statement) =>
  statement.amounts
    .filter((amount) => !isSupported(statement, amount))
    .map((amount) => problem('amount', statement, amount));

function isSupported(statement: Statement, amount: Amount): boolean {
  const { clauses, words, subjectOf, items, orderIds, evidence } = statement;
  if (clauses.follows(words.negations, amount)) return true;

  const isInCurrency = ({ currency }: Order) => !currency || (amount.currencies?.includes(currency) ?? true);
  const isAmong = (values: Big[]) => values.some((value) => value.abs().toNumber() === amount.value);
  const subject = subjectOf(amount).orders;
  const orders = subject.filter(isInCurrency);

  const clause = clauses.around(amount);
  const isAboutOne = subject.length <= 1 && orderIds.some((id) => isWithin(id, clause));
  const groups = isAboutOne ? [] : groupsOf(statement).filter((group) => group.every(isInCurrency));

  const isRefund =
    clauses.follows(words.refunds, amount) || words.refundsAfter.startsAt(clauses.text, amount.end);
  if (isRefund && evidence.orders.length > 0 && !clauses.isConditional(amount)) {
    return isAmong([...orders.flatMap(refundsOf), ...groups.map((group) => sum(group.map(refunded)))]);
  }
  if (isRefund && orders.length > 0 && !orders.some((order) => mayRefund(order, amount)))
    return isInDocuments(statement, amount);
  if (isAmong(orders.flatMap(totalsOf)) || isAmong(groups.flatMap(sumsOf))) return true;

  const isTotal = clauses.follows(words.totals, amount) && subject.length > 0;
  if (isTotal && items.length === 0) return false;
  if (isAmong(orders.flatMap(partsOf))) return true;
  return !isTotal && (isInDocuments(statement, amount) || statement.reports.hasNumbers([amount.value]));
}

/** Not even a refund that is only foreseen may be more than was paid. */
function mayRefund(order: Order, { value }: Amount): boolean {
  return !tracksPayment(order) || Big(order.paid ?? 0).gte(value);
}

function isInDocuments({ documents }: Statement, { value, currencies }: Amount): boolean {
  const agrees = (stated: Amount) =>
    !currencies || !stated.currencies || stated.currencies.some((code) => currencies.includes(code));
  return documents.some((line) => line.amounts.some((stated) => stated.value === value && agrees(stated)));
}

/** The sets of orders that a reply might add up. Every subset would let nearly any figure through. */
function groupsOf({ evidence: { orders }, named }: Statement): Order[][] {
  const kept = orders.filter(({ status }) => status !== 'cancelled' && status !== 'refunded');
  const pairs = orders.length <= 6 ? pairsOf(orders) : [];
  return [orders, named, kept, ...pairs].filter((group) => group.length > 1);
}

function sumsOf(group: Order[]): Big[] {
  const gross = sum(group.map(total));
  const back = sum(group.map(refunded));
  return back.eq(0) ? [gross] : [gross, back, gross.minus(back)];
}

function totalsOf(order: Order): Big[] {
  const stated = [order.total, order.paid].flatMap((amount) => (amount ? [Big(amount)] : []));
  return [...stated, ...stated.map((amount) => amount.minus(refunded(order))), ...refundsOf(order)];
}

function refundsOf(order: Order): Big[] {
  const each = order.refunds?.flatMap(({ amount }) => (amount ? [Big(amount)] : [])) ?? [];
  if (each.length > 0) return [...each, sum(each)];
  return order.status === 'refunded' && order.total !== undefined ? [total(order)] : [];
}

/** Prices, lines, their sums, and what the total adds to them. */
function partsOf(order: Order): Big[] {
  const priced =
    order.items?.flatMap(({ price, quantity = 1 }) => (price ? [{ price: Big(price), quantity }] : [])) ?? [];
  if (priced.length === 0) return [];

  const lines = priced.map(({ price, quantity }) => price.times(quantity));
  const pairs = lines.length <= 6 ? pairsOf(lines).map(sum) : [];
  return [
    ...priced.map(({ price }) => price),
    ...lines,
    ...pairs,
    sum(lines),
    total(order).minus(sum(lines)),
  ];
}

function total(order: Order): Big {
  return Big(order.total ?? 0);
}

function refunded(order: Order): Big {
  return refundsOf(order).at(-1) ?? Big(0);
}

function pairsOf<Value>(values: Value[]): Value[][] {
  return values.flatMap((one, index) => values.slice(index + 1).map((other) => [one, other]));
}
