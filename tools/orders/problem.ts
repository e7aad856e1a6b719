/** What can go wrong with an order on its way to the customer. */
export const PROBLEM_KINDS = ['not_received', 'stolen', 'late', 'missing', 'wrong', 'damaged'] as const;

export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** A problem as the agent reports it. */
export interface ProblemCall {
  kind: ProblemKind;
  orderId?: string;
  item?: string;
}
