import { localLimiter, type NewLimiter } from '../../fallbacks/limiter.ts';

/** What the rest of the service asks about the other nodes. */
export interface Nodes {
  /** Whether this node is the one that runs unrequested work, such as timers. */
  isLeader(): boolean;
  /** Whether this node must finish a node's work: it is that node, or that node is gone and this one leads. */
  isResponsibleFor(node: string): boolean;
  /** Settles for good which node may do something, and gives that node. Rejects while it cannot be settled. */
  reserve(key: string, signal: AbortSignal): Promise<string>;
  /** Gives the first of the values that nodes offer under a key at about one time. A node that is cut off gets its own. */
  first(key: string, value: string): Promise<string>;
  limiter: NewLimiter;
}

export const singleNode = (self: string): Nodes => ({
  isLeader: () => true,
  isResponsibleFor: () => true,
  reserve: async () => self,
  first: async (_key, value) => value,
  limiter: localLimiter,
});
