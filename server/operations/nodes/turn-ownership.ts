import type { Journal } from '../../conversations/journal.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import { nextForBot } from '../../conversations/state.ts';
import type { TurnOwnership } from '../../conversations/turn.ts';
import { retryKey } from '../../conversations/turns/turn-queue.ts';
import type { Leases } from './leases.ts';

/** Decides which messages this node answers: those that it accepted, and those that it took over from a lost node. */
export function turnOwnership(journal: Journal, nodes: Nodes, leases: Leases): TurnOwnership {
  return (conversationId, state) => {
    const nodeOf = (id = '') =>
      (journal.byKey(conversationId, retryKey(id)) ?? journal.byId(conversationId, id))?.node ?? '';
    const isOurs = (id: string) => nodes.isResponsibleFor(nodeOf(id));

    // One turn at a time, for as long as the node whose turn it is can be heard.
    if (leases.isHeard(nodeOf(nextForBot(state)))) return undefined;

    const unanswered = state.unanswered.filter(isOurs);
    const ours = { ...state, unanswered, signals: state.signals.filter(({ id }) => isOurs(id)) };
    const next = nextForBot(ours);
    return next ? { state: ours, isOrphaned: nodeOf(next) !== journal.node } : undefined;
  };
}
