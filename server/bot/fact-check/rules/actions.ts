import type { Span } from '../../../language/extract/text.ts';
import { overlaps } from '../clauses.ts';
import { problem, type Rule, type Statement } from '../statement.ts';
import { holdsFor } from '../subjects.ts';
import { isIn } from './statuses.ts';

/** Code announces a real change or handoff itself, so a model has no deed to claim. */
export const actions: Rule = (statement) => {
  const { clauses, words } = statement;
  const isClaimed = (span: Span) => !clauses.isSupposed(span) && !clauses.isNegated(span);
  const isPromised = (span: Span) => isClaimed(span) && !clauses.isConditional(span);

  const claims = [
    ...words.deeds.find(clauses.text).filter(isClaimed),
    ...words.anyDeed.find(clauses.text).filter((span) => isPromised(span) && !isInnocent(statement, span)),
    ...words.offers.find(clauses.text).filter(isPromised),
    ...words.outcomes.find(clauses.text).filter((span) => isPromised(span) && !isExpected(statement, span)),
  ];
  return claims.map((span) => problem('action', statement, clauses.around(span)));
};

/** Looking, explaining and the like; a status, which has its own rule; or a document's own words. */
function isInnocent({ clauses, words, states, documents, text }: Statement, span: Span): boolean {
  return (
    words.innocentDeeds.startsAt(clauses.text, span.start) ||
    states.some((state) => overlaps(state, span)) ||
    documents.some((line) => line.text.includes(text.slice(span.start, span.end)))
  );
}

/** "You will be refunded" may follow from a recorded refund, or retell a policy. */
function isExpected({ subjectOf, documents, orderIds, clauses, words }: Statement, span: Span): boolean {
  if (holdsFor(subjectOf(span), (order) => isIn('refunded', order))) return true;
  if (orderIds.length > 0 || clauses.has(words.particular, span)) return false;
  return documents.some(({ text }) => words.refunds.isIn(text));
}
