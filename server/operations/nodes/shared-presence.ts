import type { Breaker } from '../../../fallbacks/breaker.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import type { Presence } from '../../desk/presence.ts';
import type { Leases } from './leases.ts';
import type { Relay } from './relay.ts';

interface Parts {
  staff: Presence;
  customers: Presence;
  relay: Relay;
  relayBreaker: Breaker;
  leases: Leases;
  nodes: Nodes;
}

/**
 * Shares who is online between nodes. Staff are named in each beat, so they are known while either link works.
 * Customers are too many for that; without Valkey they count as away, which at worst costs a needless email.
 */
export function sharePresence({ staff, customers, relay, relayBreaker, leases, nodes }: Parts): void {
  leases.on('heard', ({ node, staffOnline }) => staff.setAllOn(node, staffOnline));
  leases.on('gone', (node, heardAtMs) => {
    staff.setAllOn(node, []);
    // Replies since then may have gone to a dead node, and one node sends them on by email.
    customers.setAllOn(node, [], nodes.isLeader() ? heardAtMs : undefined);
  });

  customers.on('movedHere', (conversationId, isHere) =>
    relay.publish('customer', { conversationId, isHere }),
  );
  relay.on('customer', ({ conversationId, isHere }, node) => customers.setOn(node, conversationId, isHere));
  relay.on('customers', (conversationIds, node) => customers.setAllOn(node, conversationIds));
  relayBreaker.on('down', () => {
    for (const { node } of leases.present()) customers.setAllOn(node, []);
  });
}
