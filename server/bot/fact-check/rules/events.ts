import type { Span } from '../../../language/extract/text.ts';
import { isWithin, overlaps } from '../clauses.ts';
import { problem, type Rule, type Statement } from '../statement.ts';
import { isPolicy } from './statuses.ts';

/**
 * An order records a status and little else. So whatever else is said to have happened to it, or to be
 * happening, is unsupported, and it is the innocent wordings that have to be listed.
 */
export const events: Rule = (statement) => {
  const { clauses, words } = statement;
  const candidates = words.anyEvent.find(clauses.text);
  if (candidates.length === 0) return [];

  const innocent = words.innocentEvents.find(clauses.text);
  const event = candidates.find(
    (span) =>
      !innocent.some((word) => overlaps(word, span)) &&
      !isLeftToStatuses(statement, span) &&
      !statement.reports.hasEvent(span) &&
      isAsserted(statement, span),
  );
  return event ? [problem('status', statement, clauses.around(event))] : [];
};

/** No order records stock, weather or a driver, so the bare word is a claim, in whatever grammar. */
export const unrecordedTopics: Rule = (statement) => {
  const { clauses, words, documents } = statement;
  const topic = words.unrecorded
    .find(clauses.text)
    .find(
      (span) =>
        !clauses.has(words.hedges, span) &&
        isAsserted(statement, span) &&
        !documents.some((line) => line.text.includes(span.text)),
    );
  return topic ? [problem('status', statement, clauses.around(topic))] : [];
};

function isLeftToStatuses({ clauses, states }: Statement, span: Span): boolean {
  const onwards = { start: span.start, end: clauses.around(span).end };
  return states.some((state) => overlaps(state, span) || isWithin(state, onwards));
}

function isAsserted(statement: Statement, span: Span): boolean {
  const { clauses } = statement;
  return !clauses.isSupposed(span) && !clauses.isNegated(span) && !isPolicy(statement, span);
}
