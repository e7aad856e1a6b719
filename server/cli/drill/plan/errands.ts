import type { Order } from '../../../../tools/orders/order.ts';
import type { Customer } from '../history.ts';
import type { Random } from './random.ts';
import type { Shop } from './shop.ts';

const REACTIONS = [
  'confirm',
  'confirm_twice',
  'type_yes',
  'decline',
  'decline_then_confirm',
  'ignore',
  'stranger_confirms',
] as const;

export type Reaction = (typeof REACTIONS)[number];

/** One thing that a customer comes for, and what happens around it. */
export interface Errand {
  /** The messages. Each is sent once the one before is acknowledged, without waiting for its answer. */
  says: string[];
  /** The customer places this order first, so the backup may not have it yet. */
  places?: Order;
  /** What the customer does with the answer's card, if it has one. */
  reaction?: Reaction;
  /** The shop ships this order between the answer and the reaction, or in a race with the reaction. */
  ships?: { orderId: string; isRace: boolean };
  /** A person takes the conversation over this long after the first message. */
  interruptedAfterMs?: number;
}

export function planErrand(customer: Customer, shop: Shop, random: Random): Errand {
  const own = random.pick(shop.orders.filter(({ customerId }) => customerId === customer.id)).id;
  const other = random.pick(shop.orders.filter(({ customerId }) => customerId !== customer.id)).id;

  const signed = (text: string) => (customer.isGuest ? `${text} My email is ${customer.email}` : text);
  const where = (id: string) =>
    signed(random.pick([`Where is order ${id}?`, `I was wondering about ${id}, it is for a birthday.`]));
  const ships = () => ({ orderId: own, isRace: random.oneIn(2) });
  const change = (text: string): Errand => ({
    says: [signed(text)],
    reaction: random.oneIn(3) ? 'confirm' : random.pick(REACTIONS),
    ships: random.oneIn(4) ? ships() : undefined,
  });

  const errands: (() => Errand)[] = [
    () => ({ says: [where(own)] }),
    () => ({ says: [where(own)], ships: ships() }),
    () => ({ says: [where(own), 'Thank you'] }),
    () => ({ says: [where(other)] }),
    () => ({ says: ['Show my recent orders'] }),
    () => {
      const places = shop.newOrder(customer);
      return { places, says: [where(places.id)] };
    },
    () => change(`Cancel order ${own}.`),
    () => change(`Cancel order ${random.pick([own, other])}.`),
    () => change(`Change the address of order ${own} to ${shop.newStreet()}, Dallas, TX 75201.`),
    () => change(`Change the address of order ${own} to ${shop.newStreet()}, Waco, TX 76701.`),
    () => ({ says: ['I want to talk to a person', where(own)].slice(0, random.between(1, 2)) }),
    () => ({ says: [where(own), where(own)], interruptedAfterMs: random.between(0, 100) }),
  ];
  return random.pick(errands)();
}
