/** Recognises a JSON record's format, and converts it to a raw order: unchecked, with its dates as written. */

import { valueAt } from '../../../fallbacks/paths.ts';
import { withoutBlanks } from '../../fields.ts';
import { DETAIL_FORMS, DETAILS } from '../../orders/details.ts';
import { ORDER_FIELDS, orderSchema } from '../../orders/order.ts';
import { rawOrderOf } from '../../shops/mapped.ts';
import type { Mapping } from '../../shops/mapping.ts';
import { rawShopifyOrder, shopifyOrderSchema } from '../../shops/shopify/order.ts';
import { rawWooOrder, wooOrderSchema } from '../../shops/woocommerce/order.ts';
import { quoted } from '../../tables/quoted.ts';
import { checked } from '../checked.ts';
import type { Job } from '../job.ts';
import { assumeTimeZone } from '../notation.ts';
import { Unreadable } from '../skipped.ts';
import { statusOf, wooStatusOf } from '../statuses.ts';
import { isJsonObject, type JsonObject, type JsonRow } from './lines.ts';
import { inOwnShape } from './own-shape.ts';
import { normalizeOrder } from './shopify-graphql.ts';
import { restAsGraphql } from './shopify-rest.ts';

interface Format {
  name: string;
  raw(row: JsonRow, job: Job): JsonObject;
}

/** The paths at which an API reply about a single order holds that order. */
const ENVELOPES = ['order', 'data.order', 'data.orderByIdentifier', 'data.node'];

const OWN: Format = {
  name: "JSON in Holdline's order shape",
  raw({ row, record }, { findings }) {
    const order = inOwnShape(record, orderSchema, ORDER_FIELDS, findings);
    for (const name of DETAILS) {
      if ((record[name] ?? '') === '' || order[name] !== undefined) continue;
      const given = typeof record[name] === 'object' ? JSON.stringify(record[name]) : record[name];
      findings.warnWith(row, `${name} was left out, as it is not ${DETAIL_FORMS[name]}`, quoted(given));
    }
    return order;
  },
};

const SHOPIFY_GRAPHQL: Format = {
  name: 'Shopify GraphQL JSON',
  raw({ row, record }, job) {
    const order = checked(shopifyOrderSchema, normalizeOrder(record, job.findings));
    if (order.lineItems?.next)
      job.findings.warn(row, 'the reply holds only the first page of its line items.');

    const raw = rawShopifyOrder(order, job.options.timeZone);
    if (raw.status !== 'unknown') return raw;
    return { ...raw, status: statusOf(order.displayFulfillmentStatus ?? undefined, row, job) };
  },
};

const SHOPIFY_REST: Format = {
  name: 'Shopify REST JSON',
  raw: ({ row, record }, job) => ({
    ...SHOPIFY_GRAPHQL.raw({ row, record: checked(restAsGraphql, record) }, job),
    currency: record.currency,
  }),
};

/** WooCommerce's format. Older versions of its API use other names, and give times only in the shop's zone. */
const WOOCOMMERCE: Format = {
  name: 'WooCommerce REST JSON',
  raw({ row, record }, job) {
    const order = checked(wooOrderSchema, {
      billing: record.billing_address,
      shipping: record.shipping_address,
      number: record.order_number,
      date_paid_gmt: record.date_paid,
      ...record,
      id: typeof record.id === 'string' ? Number(record.id) : record.id,
    });
    // The schema forgives a broken list, so that a live order is never hidden. An import says so instead.
    if (order.line_items.length < Object.keys(record.line_items ?? []).length)
      throw new Unreadable('line_items: expected a list of objects');

    const raw = rawWooOrder(order, job.options.mapping?.statuses);
    const status = raw.status === 'pending' ? 'pending' : wooStatusOf(order.status, row, job);
    return {
      ...raw,
      status,
      isUntracked: status === 'shipped' || undefined,
      placedAt: raw.placedAt ?? record.date_created ?? record.created_at,
      updatedAt: raw.updatedAt ?? record.date_modified ?? record.updated_at,
    };
  },
};

const mapped = (mapping: Mapping): Format => ({
  name: 'JSON, by the given mapping',
  raw({ row, record }, job) {
    const timeZone = assumeTimeZone(job);
    const raw = rawOrderOf(record, { ...mapping, statuses: {} }, timeZone, Number.POSITIVE_INFINITY);
    const isPaidUnknown = (mapping.paid && raw.paid === undefined) || undefined;
    return { ...raw, status: statusOf(raw.status, row, job), isPaidUnknown };
  },
});

function formatOf(record: JsonObject): Format {
  const has = (...names: string[]) => names.some((name) => name in record);

  if (has('financial_status', 'admin_graphql_api_id')) return SHOPIFY_REST;
  if (has('status')) return has('line_items', 'order_key', 'date_created_gmt') ? WOOCOMMERCE : OWN;
  if (has('line_items', 'total_price', 'fulfillment_status')) return SHOPIFY_REST;

  const isGraphql =
    String(record.id).startsWith('gid://shopify/Order/') ||
    has(
      'lineItems',
      'totalPriceSet',
      'currentTotalPriceSet',
      'displayFinancialStatus',
      'displayFulfillmentStatus',
    );
  return isGraphql ? SHOPIFY_GRAPHQL : OWN;
}

function unwrapped(record: JsonObject): JsonObject {
  if ('id' in record) return record;
  return ENVELOPES.map((path) => valueAt(record, path)).find(isJsonObject) ?? record;
}

/** The raw order in a record of any known format. Throws `Unreadable`. */
export function rawOrderIn({ row, record: whole }: JsonRow, job: Job): JsonObject {
  const { mapping } = job.options;
  const record = mapping?.id ? whole : unwrapped(whole);
  const format = mapping?.id ? mapped({ ...mapping, id: mapping.id }) : formatOf(record);

  job.findings.formats.add(format.name);
  return Object(withoutBlanks(format.raw({ row, record }, job)));
}
