/** Sample data: the shop, its customers and their orders are all made up. */

import Big from 'big.js';
import { type Order, type OrderStatus, orderSchema } from '../../../tools/orders/order.ts';
import type { OwnStore } from '../../../tools/orders/store.ts';
import type { Product } from '../../../tools/products/product.ts';
import { usualPace } from '../../../tools/shops/pace.ts';
import { packagePath } from '../../settings/package-path.ts';
import type { Settings } from '../../settings/settings.ts';

const DAY_MS = 86_400_000;

export const SHOP_NAME = 'Fernway Supply';

/** The settings with the sample shop's name, flows and articles. A configured folder wins, so it can be tried out. */
export function asSampleShop(settings: Settings): Settings {
  // Sample customers must reach none of the shop's real systems, and its own flows may rest on those.
  const hasTools = Object.keys(settings.tools).length > 0;
  const shop = { ...settings.shop(), name: SHOP_NAME };
  return {
    ...settings,
    shop: () => shop,
    workflowsDir: (hasTools ? undefined : settings.workflowsDir) ?? packagePath('examples/workflows'),
    knowledgeDir: settings.knowledgeDir ?? packagePath('examples/knowledge'),
    mongo: undefined,
    redisUrl: undefined,
    orders: {
      ...settings.orders,
      ...(settings.orders.primary && usualPace(undefined)),
      primary: undefined,
      backups: [],
    },
    tools: {},
    webhooks: {},
  };
}

const MEI = { id: 'c_17', name: 'Mei Lin', email: 'mei@example.com' };
const SAM = { id: 'c_23', name: 'Sam Okafor', email: 'sam@example.com' };
const ANA = { id: 'c_31', name: 'Ana Ferreira', email: 'ana@example.com' };
export const CUSTOMERS = [MEI, SAM, ANA];

const ADDRESSES = {
  [MEI.id]: { line1: '1 Sample St', city: 'Austin', region: 'TX', postalCode: '78701', country: 'US' },
  [SAM.id]: { line1: '22 Example Ave', city: 'Portland', region: 'OR', postalCode: '97205', country: 'US' },
  [ANA.id]: { line1: '9 Demo Lane', city: 'Denver', region: 'CO', postalCode: '80202', country: 'US' },
};

const HEADPHONES = { sku: 'HP-1', name: 'Travel headphones', price: '299.00' };
const DAYPACK = { sku: 'DP-22', name: 'Ridge daypack', price: '89.00' };
const BOTTLE = { sku: 'BT-7', name: 'Steel bottle', price: '24.50' };
const LANTERN = { sku: 'LN-3', name: 'Camp lantern', price: '42.00' };
const JACKET = { sku: 'RJ-5', name: 'Rain jacket', price: '149.00' };
const TENT = { sku: 'TN-2', name: 'Two-person tent', price: '349.00' };

const DESCRIPTIONS = {
  [HEADPHONES.sku]:
    'Folding Bluetooth headphones with active noise cancelling. The battery lasts 30 hours and charges by USB-C. They come with a hard case.',
  [DAYPACK.sku]:
    'A 22-litre pack of recycled nylon, with a padded sleeve for a 14-inch laptop. It is water-resistant, but not waterproof. It weighs 640 g.',
  [BOTTLE.sku]:
    'A double-walled stainless steel bottle with a leakproof lid. It keeps drinks cold for 24 hours and hot for 12. Wash it by hand, as it is not dishwasher safe.',
  [JACKET.sku]:
    'A waterproof, breathable shell with taped seams and an adjustable hood. It runs true to size. Machine wash it cold and hang it to dry.',
  [TENT.sku]:
    'A three-season tent with two doors and aluminium poles. It weighs 1.9 kg packed. The rainfly and stakes are included.',
};

/** Builds a sample product. Its first variant is the one that the sample orders have. */
function product(
  { sku, name, price }: typeof TENT,
  option: string,
  variants: [value: string, stock: number, price?: string][],
): Product {
  return {
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    ...(DESCRIPTIONS[sku] && { description: DESCRIPTIONS[sku] }),
    currency: 'USD',
    variants: variants.map(([value, stock, own = price], index) => ({
      sku: index === 0 ? sku : `${sku}-${index + 1}`,
      options: { [option]: value },
      price: own,
      stock,
    })),
  };
}

export const SAMPLE_PRODUCTS = [
  product(HEADPHONES, 'color', [
    ['Black', 12],
    ['Sand', 4],
  ]),
  product(DAYPACK, 'color', [
    ['Moss', 20],
    ['Slate', 9],
    ['Rust', 0],
  ]),
  product(BOTTLE, 'size', [
    ['750 ml', 80],
    ['500 ml', 35, '19.50'],
    ['1 litre', 22, '29.50'],
  ]),
  product(LANTERN, 'color', [['Green', 15]]),
  product(JACKET, 'size', [
    ['M', 7],
    ['S', 0],
    ['L', 5],
    ['XL', 2],
  ]),
  product(TENT, 'color', [
    ['Forest', 3],
    ['Orange', 6],
  ]),
];

export async function stockSampleShop(primary: OwnStore): Promise<Order[]> {
  const orders = sampleOrders();
  await primary.save(orders);
  await primary.products.save(SAMPLE_PRODUCTS);
  return orders;
}

const VARIANTS = SAMPLE_PRODUCTS.flatMap(({ variants }) => variants);
const optionsOf = (sku: string) => VARIANTS.find((variant) => variant.sku === sku)?.options;

/** The last day of standard delivery, as the shipping article has it: one business day to leave and five to arrive. */
function dueDay(placedAt: Date): string {
  const following = Array.from({ length: 14 }, (_, days) => new Date(+placedAt + (days + 1) * DAY_MS));
  const businessDays = following.filter((date) => ![0, 6].includes(date.getUTCDay()));
  return (businessDays[5] as Date).toISOString().slice(0, 10);
}

const FREE_SHIPPING = { shippingCost: '0.00', discount: '0.00' };
const VISA = 'Visa ending in 4242';

/** What was settled at checkout. Some orders lack some of it, as a real shop's do. */
const CHECKOUTS: Record<string, Partial<Order>> = {
  // It is too small to ship free, and a coupon covered the fee.
  'A-1057': { shippingCost: '6.95', discount: '6.95', paymentMethod: VISA },
  'A-1042': { ...FREE_SHIPPING, paymentMethod: VISA },
  'A-1019': { ...FREE_SHIPPING, paymentMethod: 'PayPal' },
  'A-1008': { paymentMethod: VISA },
  // Oregon has no sales tax.
  'A-1051': { ...FREE_SHIPPING, tax: '0.00', paymentMethod: 'Mastercard ending in 4444' },
  'A-0987': { ...FREE_SHIPPING, tax: '0.00', paymentMethod: 'Mastercard ending in 4444' },
  'A-1060': FREE_SHIPPING,
  'A-1033': { ...FREE_SHIPPING, paymentMethod: 'PayPal' },
};

/** The orders as they stand at `now`. Mei always has two in the calendar month before it. */
export function sampleOrders(now = new Date()): Order[] {
  const daysAgo = (days: number) => new Date(now.getTime() - days * DAY_MS);
  const lastMonth = (day: number) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 1, day, 12));
  const ups = (trackingNumber: string) => ({ shipments: [{ carrier: 'UPS', trackingNumber }] });

  const order = (
    id: string,
    customer: typeof MEI,
    status: OrderStatus,
    placedAt: Date,
    lines: [item: typeof TENT, quantity: number][],
    rest: object = {},
  ) =>
    orderSchema.parse({
      id,
      status,
      customerId: customer.id,
      email: customer.email,
      placedAt,
      updatedAt: placedAt,
      currency: 'USD',
      total: lines
        .reduce((sum, [item, quantity]) => sum.plus(Big(item.price).times(quantity)), Big(0))
        .toFixed(2),
      items: lines.map(([item, quantity]) => ({ ...item, options: optionsOf(item.sku), quantity })),
      shippingAddress: { name: customer.name, ...ADDRESSES[customer.id] },
      ...(status === 'shipped' && { estimatedDelivery: dueDay(placedAt) }),
      ...CHECKOUTS[id],
      ...rest,
    });

  return [
    order('A-1057', MEI, 'processing', daysAgo(1), [[BOTTLE, 2]]),
    order('A-1042', MEI, 'shipped', daysAgo(3), [[HEADPHONES, 1]], ups('1Z999AA10123456784')),
    order(
      'A-1019',
      MEI,
      'delivered',
      lastMonth(19),
      [
        [DAYPACK, 1],
        [BOTTLE, 1],
      ],
      // Early in a month it has only just come, and late in one it is still within the return window.
      { ...ups('1Z999AA10123450019'), deliveredAt: new Date(Math.max(+lastMonth(23), +daysAgo(28))) },
    ),
    order('A-1008', MEI, 'refunded', lastMonth(6), [[LANTERN, 1]], {
      refunds: [{ amount: '42.00', at: lastMonth(14) }],
    }),
    order('A-0961', MEI, 'delivered', daysAgo(100), [[JACKET, 1]], {
      ...ups('1Z999AA10123450961'),
      deliveredAt: daysAgo(96),
    }),
    order(
      'A-1051',
      SAM,
      'shipped',
      daysAgo(2),
      [
        [TENT, 1],
        [LANTERN, 2],
      ],
      ups('1Z999AA10123451051'),
    ),
    order('A-0987', SAM, 'cancelled', daysAgo(70), [[DAYPACK, 1]]),
    order('A-1060', ANA, 'pending', daysAgo(0), [[JACKET, 1]]),
    order('A-1033', ANA, 'return_requested', daysAgo(12), [[HEADPHONES, 1]], ups('1Z999AA10123451033')),
  ];
}
