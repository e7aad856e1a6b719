import type { History, Visit } from '../history.ts';

export interface Finding {
  kind: 'lost' | 'doubled' | 'unanswered' | 'wrong' | 'leaked';
  detail: string;
}

/** Finds what went wrong in one customer's visit. It reads nothing but its arguments. */
export type Rule = (visit: Visit, history: History) => Iterable<Finding>;

const finding = (kind: Finding['kind']) => (detail: string) => ({ kind, detail });

export const lost = finding('lost');
export const doubled = finding('doubled');
export const unanswered = finding('unanswered');
export const wrong = finding('wrong');
export const leaked = finding('leaked');

/** The values that occur more than once. */
export const repeated = (values: string[]) => [
  ...new Set(values.filter((value, index) => values.indexOf(value) !== index)),
];
