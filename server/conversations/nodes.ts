import { localLimiter, type NewLimiter } from '../../fallbacks/limiter.ts';

/** What the rest of the service asks about the other nodes. */
export interface Nodes {
  /** One node does what nobody asks for, such as ringing timers. */
  isLeader(): boolean;
  /** Whether that node's unfinished work is this one's: it is this node, or it is gone and this one leads. */
  isResponsibleFor(node: string): boolean;
  /** Settles for good which node may do something, and gives that node. Rejects while it cannot be settled. */
  reserve(key: string, signal: AbortSignal): Promise<string>;
  /** Of the values that nodes offer under a key at about one time, the first. Cut off, each gets its own. */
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
