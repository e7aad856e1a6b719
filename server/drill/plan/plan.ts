import type { Order } from '../../../tools/orders/order.ts';
import { type Customer, FAULTS, type FaultKind } from '../history.ts';
import { type Errand, planErrand } from './errands.ts';
import { Random } from './random.ts';
import { Shop } from './shop.ts';

const MAX_CUSTOMERS = 40;
const MESSAGES_PER_ROUND = 600;

/** Just before a fault strikes, so that it finds messages, turns and writes under way. */
const RUSH_MS = 150;

export interface PlannedFault {
  kind: FaultKind;
  startMs: number;
  lastsMs: number;
}

/** Faults and errands that run together. Times count from the scene's start, and it ends when they all have. */
export interface Scene {
  faults: PlannedFault[];
  errands: (Errand & { customerId: string; startMs: number })[];
}

export interface Plan {
  seed: number;
  routing: 'auto' | 'agent';
  customers: Customer[];
  orders: Order[];
  scenes: Scene[];
}

/** A calm scene, then in any order each fault alone, and one of the primary's together with another. */
function planRound(random: Random): FaultKind[][] {
  const kinds = Object.keys(FAULTS) as FaultKind[];
  const pair = [true, false].map((isPrimary) =>
    random.pick(kinds.filter((kind) => (FAULTS[kind] === 'primary') === isPrimary)),
  );
  return [[], ...random.shuffle([...kinds.map((kind) => [kind]), pair])];
}

function planScene(kinds: FaultKind[], messages: number, shop: Shop, random: Random): Scene {
  const [startMs, lastsMs] = [random.between(300, 600), random.between(700, 1_500)];
  const scene: Scene = { faults: kinds.map((kind) => ({ kind, startMs, lastsMs })), errands: [] };

  for (let planned = 0; planned < messages; ) {
    const customer = random.pick(shop.customers);
    const errand = planErrand(customer, shop, random);
    const [from, until] = random.oneIn(3) ? [startMs - RUSH_MS, startMs] : [0, startMs + lastsMs];
    scene.errands.push({ ...errand, customerId: customer.id, startMs: random.between(from, until) });
    planned += errand.says.length;
  }
  scene.errands.sort((left, right) => left.startMs - right.startMs);
  return scene;
}

/** Everything about a run that its seed decides. Customers send at least `messages`. */
export function planRun(seed: number, messages: number): Plan {
  const random = new Random(seed, 'plan');
  const rounds = Math.ceil(messages / MESSAGES_PER_ROUND);
  const shop = new Shop(Math.min(MAX_CUSTOMERS, 5 + Math.floor(messages / 10)), 4 * rounds);
  const faults = Array.from({ length: rounds }, () => planRound(random)).flat();

  return {
    seed,
    routing: seed % 2 === 0 ? 'auto' : 'agent',
    customers: shop.customers,
    orders: shop.orders,
    scenes: faults.map((kinds) => planScene(kinds, messages / faults.length, shop, random)),
  };
}
