/** The orders of WooCommerce's REST API, version 3, as its documentation describes them. */
import { startFake } from '../../../support/fake-server.ts';
import { blocksOf, settingsIn } from '../../../support/guides.ts';
import { daysAgo } from '../orders.ts';

const withoutZone = (instant) => instant.replace('Z', '');

const STATES = {
  us: { CA: 'California', NY: 'New York', OR: 'Oregon', TX: 'Texas' },
  cn: { CN2: 'Beijing / 北京', CN20: 'Guangdong / 广东' },
};

/** Any write of an address works the tax out again, by the region exactly as it is stored. */
function recalculate(record, rates) {
  const { state, postcode } = record.shipping;
  const isHere = ({ state: code, postcodes }) =>
    code === state &&
    (postcodes.length === 0 || postcodes.some((one) => postcode.startsWith(one.replace('*', ''))));
  const net = record.total - record.total_tax;
  const tax = rates.filter(isHere).reduce((all, { rate }) => all + Math.round(net * rate) / 100, 0);
  Object.assign(record, { total: (net + tax).toFixed(2), total_tax: tax.toFixed(2) });
}

/** `woo` holds fields to give as they are. */
function recordOf({ shippingAddress: to, shipments, woo, ...order }, id) {
  const [first_name, last_name] = to.name.split(' ');
  const parcels = shipments?.map((one) => ({
    tracking_provider: one.carrier,
    custom_tracking_provider: '',
    tracking_number: one.trackingNumber,
  }));
  return {
    id,
    number: order.id,
    status: order.status === 'shipped' ? 'completed' : order.status,
    currency: order.currency,
    total: order.total,
    total_tax: '0.00',
    shipping_total: order.shippingCost,
    payment_method: 'stripe',
    date_paid_gmt: Number(order.paid) > 0 ? withoutZone(order.placedAt) : null,
    date_created: '2001-01-01T00:00:00',
    date_created_gmt: withoutZone(order.placedAt),
    date_modified_gmt: withoutZone(order.updatedAt),
    customer_id: Number(order.customerId ?? 0),
    billing: { first_name, last_name, email: order.email ?? '' },
    shipping: {
      first_name,
      last_name,
      phone: '555 0100',
      address_1: to.line1,
      address_2: '',
      city: to.city,
      state: to.region,
      postcode: to.postalCode,
      country: to.country,
    },
    line_items: order.items.map((item) => ({ ...item, price: Number(item.price) })),
    refunds: [],
    meta_data: parcels ? [{ key: '_wc_shipment_tracking_items', value: parcels }] : [],
    ...woo,
  };
}

function matches(record, { search, include, customer, status, modified_after, dates_are_gmt }) {
  const searched = [record.number, record.billing.email, record.shipping.address_1].join(' ').toLowerCase();
  const modified = dates_are_gmt ? record.date_modified_gmt : record.date_created;
  return (
    (status ? record.status === status : record.status !== 'trash') &&
    (!search || searched.includes(search.toLowerCase())) &&
    (!include || String(record.id) === include) &&
    (!customer || String(record.customer_id) === customer) &&
    (!modified_after || modified > modified_after)
  );
}

const error = (status, code, message) => ({ status, body: { code, message, data: { status } } });

/** `rates` is the tax table. With `showsSettings` off, the key may read nothing but orders. */
export async function startWoo({
  dropsHeader = false,
  mayWrite = true,
  rates = [],
  showsSettings = true,
} = {}) {
  const records = new Map();
  let lastId = 700;

  const fake = await startFake(({ method, path, query, headers, body }) => {
    const keys = dropsHeader
      ? `${query.consumer_key}:${query.consumer_secret}`
      : atob(headers.authorization?.slice(6) ?? '');
    const route = /^\/wp-json\/wc\/v3\/(?:orders(?:\/(\d+))?|(taxes)|data\/countries\/(\w+))$/.exec(path);
    if (!route) return error(404, 'rest_no_route', 'No route was found.');
    if (keys !== 'ck_1:cs_2')
      return error(401, 'woocommerce_rest_cannot_view', 'Sorry, you cannot list resources.');

    const [, , taxes, country] = route;
    if ((taxes || country) && !showsSettings)
      return error(403, 'woocommerce_rest_cannot_view', 'Sorry, you cannot list resources.');
    if (taxes) return { body: rates.slice((query.page - 1) * query.per_page, query.page * query.per_page) };
    if (country)
      return {
        body: { states: Object.entries(STATES[country] ?? {}).map(([code, name]) => ({ code, name })) },
      };

    if (method === 'PUT') {
      if (!mayWrite)
        return error(
          401,
          'woocommerce_rest_authentication_error',
          'The API key provided does not have write permissions.',
        );
      const record = [...records.values()].find(({ id }) => id === Number(route[1]));
      const shipping = { ...record.shipping, ...body.shipping };
      const meta_data = [...record.meta_data, ...(body.meta_data ?? [])];
      Object.assign(record, body, { shipping, meta_data, date_modified_gmt: withoutZone(daysAgo(0)) });
      if (body.shipping) recalculate(record, rates);
      return { body: record };
    }

    const [size, page] = [Number(query.per_page ?? 10), Number(query.page ?? 1)];
    if (size > 100) return error(400, 'rest_invalid_param', 'Invalid parameter(s): per_page');
    const found = [...records.values()].filter((record) => matches(record, query));
    if (query.order !== 'asc') found.reverse();
    return {
      headers: { 'x-wp-total': found.length, 'x-wp-totalpages': Math.ceil(found.length / size) },
      body: found.slice((page - 1) * size, page * size),
    };
  });

  const [guide] = blocksOf('shops/woocommerce.md', 'yaml');
  return {
    ...fake,
    name: 'woocommerce',
    records,
    settings: settingsIn(guide, { 'https://shop.example': fake.url }),
    env: { WOO_KEY: 'ck_1', WOO_SECRET: 'cs_2' },
    isWrite: ({ method }) => method === 'PUT',
    put(orders) {
      for (const order of orders) {
        const key = order.id.replace('#', '').toUpperCase();
        records.set(key, recordOf(order, records.get(key)?.id ?? ++lastId));
      }
    },
    remove: (key) => records.delete(key),
  };
}
