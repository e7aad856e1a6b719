/** The made-up API of the manual's guide. It heeds letter case, as many do. */
import { startFake } from '../../../support/fake-server.ts';
import { blocksOf, settingsIn } from '../../../support/guides.ts';
import { daysAgo } from '../orders.ts';

const PAGE_SIZE = 50;
const STATES = { processing: 'OPEN', shipped: 'DISPATCHED', cancelled: 'VOID' };

const recordOf = ({ shippingAddress: to, ...order }, uuid) => ({
  uuid,
  reference: order.id,
  state: STATES[order.status],
  customer: { id: order.customerId && Number(order.customerId), email: order.email },
  created_at: order.placedAt,
  updated_at: order.updatedAt,
  amount: {
    value: Number(order.total),
    received: order.paid && Number(order.paid),
    shipping: Number(order.shippingCost),
    tax: Number(order.tax),
    currency: order.currency,
  },
  products: order.items.map(({ sku, name, quantity, price }) => ({
    sku,
    title: name,
    count: quantity,
    price: Number(price),
  })),
  delivery: {
    name: to.name,
    street: to.line1,
    city: to.city,
    state: to.region,
    zip: to.postalCode,
    country: to.country,
  },
  parcels: order.shipments?.map(({ carrier, trackingNumber }) => ({ carrier, number: trackingNumber })) ?? [],
});

export async function startApi() {
  const records = new Map();

  const fake = await startFake(({ method, path, query, headers, body }) => {
    if (headers.authorization !== 'Bearer k-1') return { status: 401, body: { message: 'wrong key' } };
    const [, , name, verb] = path.split('/').map(decodeURIComponent);
    const all = [...records.values()];

    if (verb) {
      const record = all.find(({ uuid }) => uuid === name);
      const edit = { 'POST cancel': { state: 'VOID' }, 'PUT delivery': { delivery: body } }[
        `${method} ${verb}`
      ];
      return { body: Object.assign(record, edit, { updated_at: daysAgo(0) }) };
    }
    if (name) {
      const record = all.find(({ reference }) => reference.replace('#', '') === name);
      if (!/^[\w-]+$/.test(name)) return { status: 422, body: { message: 'not a reference' } };
      return record ? { body: { data: record } } : { status: 404, body: { message: 'no such order' } };
    }

    const { email, customer, since, page = 1 } = query;
    const found = all.filter(
      (record) =>
        (!email || record.customer.email?.toLowerCase() === email) &&
        (!customer || String(record.customer.id) === customer) &&
        (!since || Date.parse(record.updated_at) >= Date.parse(since)),
    );
    const next =
      page * PAGE_SIZE < found.length
        ? `/orders?${new URLSearchParams({ ...query, page: Number(page) + 1 })}`
        : null;
    return { body: { data: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), links: { next } } };
  });

  const [guide] = blocksOf('shops/http.md', 'yaml');
  return {
    ...fake,
    name: 'http',
    records,
    settings: settingsIn(guide, { 'https://api.shop.example': fake.url }),
    env: { SHOP_API_KEY: 'k-1' },
    isWrite: ({ method }) => method !== 'GET',
    put(orders) {
      for (const order of orders) {
        const key = order.id.replace('#', '').toUpperCase();
        records.set(key, recordOf(order, records.get(key)?.uuid ?? `u${records.size}`));
      }
    },
    remove: (key) => records.delete(key),
  };
}
