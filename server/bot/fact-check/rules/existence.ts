import type { Span } from '../../../language/extract/text.ts';
import { keyOf } from '../names.ts';
import { normalise } from '../normalise.ts';
import { problem, type Rule, type Statement } from '../statement.ts';

/** Whether a reply may say that an order was found, was not found, or does not exist. */
export const existence: Rule = (statement) => {
  const { clauses, words, soFar, subjectOf } = statement;
  const isClaimed = (span: Span) => !clauses.isSupposed(span);
  const isFound = (span: Span) => numberBeside(statement, span)?.orders.length;
  const isInOutage = (span: Span) =>
    outcomesFor(statement, span).some((outcome) => outcome === 'unconfirmed' || outcome === 'unavailable');

  const isOutOfSight = (span: Span) => outcomesFor(statement, span).includes('out_of_sight');

  const found = words.found
    .find(clauses.text)
    .filter((span) => isClaimed(span) && !clauses.isNegated(span) && subjectOf(span).orders.length === 0);

  const notFound = words.notFound
    .find(clauses.text)
    .filter((span) => isClaimed(span) && (isFound(span) || (isInOutage(span) && !words.forNow.isIn(soFar))));

  const denied = words.nonexistent
    .find(clauses.text)
    .filter(
      (span) =>
        isClaimed(span) &&
        (isFound(span) || isInOutage(span) || isOutOfSight(span) || !wasLookedUp(statement)),
    );

  return [
    ...found.map((span) => problem('order_number', statement, clauses.around(span))),
    ...[...notFound, ...denied].map((span) => problem('denial', statement, clauses.around(span))),
  ];
};

function numberBeside({ orderIds, clauses }: Statement, span: Span) {
  const clause = clauses.around(span);
  const inClause = orderIds.filter(({ start, end }) => start >= clause.start && end <= clause.end);
  return inClause.find(({ start }) => start >= span.start) ?? inClause.at(-1);
}

function outcomesFor(statement: Statement, span: Span): string[] {
  const { misses } = statement.evidence;
  const number = numberBeside(statement, span);
  const own = misses.filter(
    ({ orderId }) => orderId && number && keyOf(normalise(orderId)) === keyOf(number.text),
  );
  return (own.length > 0 ? own : misses).map(({ outcome }) => outcome);
}

/** A list that is empty for a period leaves nothing behind but the period's bounds. */
function wasLookedUp({ evidence: { misses, orders, instants } }: Statement): boolean {
  return misses.some(({ outcome }) => outcome === 'not_found') || orders.length > 0 || instants.length > 0;
}
