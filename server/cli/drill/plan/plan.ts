import type { Order } from '../../../../tools/orders/order.ts';
import { type Customer, FAULT_KINDS, type FaultKind } from '../history.ts';
import { type Errand, planErrand } from './errands.ts';
import { Random } from './random.ts';
import { type PlannedFault, planRound } from './round.ts';
import { Shop } from './shop.ts';

const MAX_CUSTOMERS = 40;
const MESSAGES_PER_ROUND = 600;

/** A burst has a customer for every five messages, within these bounds. */
const BURST = { least: 100, most: 500 };

/** Some errands start this shortly before a fault, so that it finds messages, turns and writes under way. */
const RUSH_MS = 150;

/** Faults and errands that run together. Times count from the scene's start, and it ends when they all have. */
export interface Scene {
  /** Customers who connect just before the scene. */
  newcomers: Customer[];
  faults: PlannedFault[];
  errands: (Errand & { customerId: string; startMs: number })[];
}

export interface Plan {
  seed: number;
  nodes: number;
  routing: 'auto' | 'agent';
  customers: Customer[];
  orders: Order[];
  scenes: Scene[];
}

function planScene(faults: PlannedFault[], messages: number, shop: Shop, random: Random): Scene {
  const strikesMs = faults.at(-1)?.startMs ?? 500;
  const endMs = Math.max(1_000, ...faults.map(({ startMs, lastsMs }) => startMs + lastsMs));
  const errands: Scene['errands'] = [];

  for (let planned = 0; planned < messages; ) {
    const customer = random.pick(shop.customers);
    const errand = planErrand(customer, shop, random);
    const [from, until] = random.oneIn(3)
      ? [strikesMs - RUSH_MS, strikesMs]
      : [Math.max(strikesMs - 600, 0), endMs];
    errands.push({ ...errand, customerId: customer.id, startMs: random.between(from, until) });
    planned += errand.says.length;
  }
  return { newcomers: [], faults, errands: errands.sort((left, right) => left.startMs - right.startMs) };
}

/** Plans a scene in which many new customers ask for their order in the same instant. */
function planBurst(messages: number, shop: Shop): Scene {
  const crowd = shop.addCrowd(Math.min(Math.max(Math.floor(messages / 5), BURST.least), BURST.most));
  const startMs = 300;

  return {
    newcomers: crowd.map(({ customer }) => customer),
    faults: [{ kind: 'customer_burst', node: 0, loss: 'documents', startMs, lastsMs: 500 }],
    errands: crowd.map(({ customer, order }) => ({
      customerId: customer.id,
      startMs,
      says: [`Where is order ${order.id}?`],
    })),
  };
}

/** Everything about a run that its seed decides. Customers send at least `messages`. */
export function planRun(
  seed: number,
  messages: number,
  { nodes = 1, faults = FAULT_KINDS }: { nodes?: number; faults?: FaultKind[] } = {},
): Plan {
  const random = new Random(seed, 'plan');
  const rounds = Math.ceil(messages / MESSAGES_PER_ROUND);
  const shop = new Shop(Math.min(MAX_CUSTOMERS, 5 + Math.floor(messages / 10)), 4 * rounds);
  const together = Array.from({ length: rounds }, () => planRound(faults, nodes, random)).flat();

  const scenes = together.map((each) => planScene(each, messages / together.length, shop, random));
  // It comes last, so that its sockets need not reconnect through every other fault.
  if (faults.includes('customer_burst')) scenes.push(planBurst(messages, shop));

  const routing = seed % 2 === 0 ? 'auto' : 'agent';
  return { seed, nodes, routing, customers: shop.customers, orders: shop.orders, scenes };
}
