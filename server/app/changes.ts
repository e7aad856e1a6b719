import type { Logger } from 'pino';
import { Breaker } from '../../fallbacks/breaker.ts';
import { logFailure } from '../../fallbacks/log-failure.ts';
import type { Destination, Outbox } from '../../fallbacks/outbox.ts';
import { probeWaitOf } from '../../tools/shops/pace.ts';
import { CALLS, CHANGES, createApplier } from '../changes/applier.ts';
import { createConsent } from '../changes/consent.ts';
import { createGuests } from '../changes/guests/guests.ts';
import { createRecheck, RECHECK } from '../changes/recheck.ts';
import { createReview } from '../changes/review.ts';
import { routes } from '../changes/route.ts';
import { createStaffCards } from '../changes/staff/cards.ts';
import { createStaffChanges } from '../changes/staff/staff-changes.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Nodes } from '../conversations/nodes.ts';
import type { Settings } from '../settings/settings.ts';
import type { Bot } from './bot.ts';

const EXPIRE_EVERY_MS = 500;
const LONGEST_CALL_MS = 600_000;

interface Parts {
  conversations: Conversations;
  nodes: Nodes;
  outbox: Outbox;
  bot: Pick<Bot, 'understanding' | 'orders' | 'codes' | 'custom'>;
  secret: string;
}

export type Changes = ReturnType<typeof createChanges>;

/** Everything between a card and the order: consent, approval and the write. */
export function createChanges(settings: Settings, log: Logger, { bot, ...given }: Parts) {
  const { conversations, nodes, outbox } = given;
  const { understanding, orders, codes, custom } = bot;
  const { primary } = orders;
  const { orders: pace, shop, timeZone } = settings;

  // Apart from the look-ups' own, because no customer waits on this one, and a write may well take longer.
  const breaker = new Breaker({
    name: CHANGES,
    deadlineMs: pace.changeMs,
    probe: (signal) => primary.ping(signal),
    probeWaitMs: probeWaitOf(pace),
  });
  // Each tool has a breaker and a deadline of its own.
  const callsBreaker = Breaker.neverOpen(CALLS, LONGEST_CALL_MS);
  const stageRoutes = routes(shop, primary, () => orders.breakers.primary.health.state === 'down');
  const consent = createConsent(conversations, understanding, stageRoutes);
  const review = createReview(conversations, understanding, stageRoutes);
  const forStaff = { conversations, understanding, routes: stageRoutes };
  const cards = createStaffCards({
    ...forStaff,
    lookup: orders.lookup,
    products: orders.products,
    shop,
    timeZone,
    canSendEmail: settings.email !== undefined,
  });

  const parts = { ...given, understanding, breaker, primary, codes };
  const recheck = createRecheck(parts);
  const applier = createApplier({
    ...parts,
    custom,
    readShop() {
      const rules = shop().changes;
      const settleMs = pace.changeMs / 3;
      return {
        primary,
        products: orders.productStore,
        rules,
        timeZone,
        isReadOnly: rules.readOnly,
        settleMs,
      };
    },
  });
  const deliver: Destination['deliver'] = (ids, signal) => applier.deliver(ids, signal);
  const destinations: Record<string, Destination> = {
    [CHANGES]: { breaker, deliver },
    [CALLS]: { breaker: callsBreaker, deliver },
    [RECHECK]: recheck,
  };

  const expireCards = () =>
    logFailure(log, 'cannot expire a card', () => nodes.isLeader() && consent.expireCards());
  let stopExpiring: (() => void) | undefined;

  return {
    consent,
    review,
    staffChanges: createStaffChanges({ ...forStaff, cards }),
    guests: createGuests(parts),
    applier,
    recheck,

    start(): void {
      for (const [name, destination] of Object.entries(destinations)) outbox.route(name, destination);
      stopExpiring = conversations.journal.clock.every(EXPIRE_EVERY_MS, expireCards);
    },

    stop(): void {
      stopExpiring?.();
      breaker.stop();
      callsBreaker.stop();
    },
  };
}
