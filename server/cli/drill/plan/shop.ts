import type { Order } from '../../../../tools/orders/order.ts';
import type { Customer } from '../history.ts';
import { orderNumber } from '../wording.ts';

const GUEST_EVERY = 5;

/** A made-up shop in which no two orders share an item, a total or a street, so that a leak names its source. */
export class Shop {
  readonly customers: Customer[];
  /** The orders that exist before the service starts. */
  readonly orders: Order[];
  #serial = 0;

  constructor(customerCount: number, ordersEach: number) {
    this.customers = Array.from({ length: customerCount }, (_, index) => ({
      id: `c_${index + 1}`,
      email: `customer${index + 1}@example.com`,
      isGuest: (index + 1) % GUEST_EVERY === 0,
    }));
    this.orders = this.customers.flatMap((customer) =>
      Array.from({ length: ordersEach }, () => this.newOrder(customer)),
    );
  }

  /** Adds signed-in customers with one order each. They are not listed in `customers`. */
  addCrowd(size: number): { customer: Customer; order: Order }[] {
    const crowd = Array.from({ length: size }, (_, index) => {
      const customer = { id: `crowd_${index + 1}`, email: `crowd${index + 1}@example.com`, isGuest: false };
      return { customer, order: this.newOrder(customer) };
    });
    this.orders.push(...crowd.map(({ order }) => order));
    return crowd;
  }

  newOrder({ id, email }: Customer): Order {
    const serial = ++this.#serial;
    const total = `${20 + (Math.floor(serial / 100) % 900)}.${String(serial % 100).padStart(2, '0')}`;
    return {
      id: orderNumber(serial),
      customerId: id,
      email,
      status: 'processing',
      currency: 'USD',
      total,
      items: [{ sku: `LAMP-${serial}-W`, name: 'Desk lamp', quantity: 1, price: total }],
      shippingAddress: {
        line1: this.newStreet(),
        city: 'Austin',
        region: 'TX',
        postalCode: '78701',
        country: 'US',
      },
    };
  }

  /** A new street address, made unique with letters, since digits could be taken for an order number. */
  newStreet(): string {
    const letters = String(++this.#serial).replace(/\d/g, (digit) => 'bcdfghklmn'.charAt(Number(digit)));
    return `12 Oak${letters} Road`;
  }
}
