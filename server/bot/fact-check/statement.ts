import type { Span } from '../../language/extract/text.ts';
import type { Evidence, Problem } from './evidence.ts';
import type { Lexicon } from './lexicon.ts';
import type { Reading } from './reader.ts';
import type { Reports } from './reports.ts';
import type { Subject, Subjects } from './subjects.ts';

/** One sentence of a reply, with all that a rule needs to judge it. */
export interface Statement extends Reading {
  words: Lexicon;
  evidence: Evidence;
  /** The sentences of the documents, read as a reply's are. */
  documents: Reading[];
  reports: Reports;
  /** The latest sentences of the reply, normalised, one a line. This one is the last. */
  soFar: string;
  named: Subjects['named'];
  subjectOf(span: Span): Subject;
}

export type Rule = (statement: Statement) => Problem[];

const LONGEST_CLAIM = 80;

export function problem(kind: Problem['kind'], { text }: Reading, { start, end }: Span): Problem {
  return { kind, claim: text.slice(start, Math.min(end, start + LONGEST_CLAIM)).trim() };
}

/** Whether a clause speaks of the customer's own order, and not of orders at large. */
export function isParticular({ clauses, orderIds, items, words }: Statement, span: Span): boolean {
  const { start, end } = clauses.around(span);
  const isInClause = (name: Span) => name.start >= start && name.end <= end;
  return orderIds.some(isInClause) || items.some(isInClause) || clauses.has(words.particular, span);
}
