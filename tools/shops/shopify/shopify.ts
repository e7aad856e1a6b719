import { polledFeed, withRetries } from '../../../fallbacks/polled-feed.ts';
import { emailKey, type Order, orderKey } from '../../orders/order.ts';
import { orderReader } from '../../orders/reader.ts';
import type { OrderQuery, Primary } from '../../orders/store.ts';
import type { Connection } from '../connection.ts';
import { ShopifyClient } from './client.ts';
import { rawShopifyOrder, type ShopifyOrder } from './order.ts';
import { OrderPages } from './pages.ts';
import type { ShopifySettings } from './settings.ts';
import { sendToShopify } from './writes.ts';

const SCAN_PAGE = 50;
const LOOK_UP_PAGE = 10;
const MAX_LOOK_UP_PAGES = 10;

/** How far back an app sees without `read_all_orders`: 60 days, less a margin for the time between two scans. */
const IN_SIGHT_MS = 58 * 86_400_000;

const quoted = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

function filterOf(query: OrderQuery): string {
  if (query.kind === 'order') return `name:${quoted(query.key)} OR name:${quoted(`#${query.key}`)}`;

  const { customerId = '', email } = query;
  const filters = [
    /^\d+$/.test(customerId) && `customer_id:${customerId}`,
    email && `email:${quoted(emailKey(email))}`,
  ];
  return filters.filter(Boolean).join(' OR ');
}

export function shopify(
  settings: ShopifySettings,
  { name, write, pollEveryMs, timeZone, log }: Connection,
): Primary {
  const client = new ShopifyClient(settings);
  const pages = new OrderPages(client);
  const read = orderReader(log);
  const covers = ({ placedAt = '' }: Order) =>
    pages.seesAll || Date.parse(placedAt) > Date.now() - IN_SIGHT_MS;

  /** Searches for orders, in a bounded number of pages: a filter that Shopify does not understand matches them all. */
  async function find(query: OrderQuery, signal: AbortSignal) {
    const request = {
      filter: filterOf(query),
      first: LOOK_UP_PAGE,
      sortKey: 'CREATED_AT',
      reverse: true,
    } as const;
    const found: { node: ShopifyOrder; order: Order }[] = [];
    const isMatch = (order: Order) => query.kind === 'order' && orderKey(order.id) === query.key;
    let after: string | undefined;

    for (let page = 0; request.filter && page < MAX_LOOK_UP_PAGES && (page === 0 || after); page++) {
      const { nodes, next } = await pages.read({ ...request, after }, signal);
      for (const node of nodes) {
        const order = read(rawShopifyOrder(node, timeZone));
        if (order && (query.kind === 'customer' || isMatch(order))) found.push({ node, order });
      }
      after = found.some(({ order }) => isMatch(order)) ? undefined : next;
    }
    return { found, isPartial: !pages.seesAll || after !== undefined };
  }

  async function* changes(filter: string | undefined, signal: AbortSignal) {
    let after: string | undefined;
    do {
      await client.giveWay(signal);
      const request = { filter, first: SCAN_PAGE, after, sortKey: 'UPDATED_AT' } as const;
      const { nodes, next } = await withRetries((deadline) => pages.read(request, deadline), signal);
      yield nodes.map((node) => {
        const record = read(rawShopifyOrder(node, timeZone));
        return { ref: node.id ?? node.name, record, followed: record !== undefined && covers(record) };
      });
      after = next;
    } while (after);
  }

  return {
    name,
    traits: { tellsPaid: true },
    writes: write ? ['cancel_order', 'change_address'] : [],
    feed: polledFeed({
      identity: `${name}:${settings.shop}`,
      scan: (signal) => changes(undefined, signal),
      changedSince: (since, signal) =>
        changes(`updated_at:>=${quoted(since.toISOString().replace(/\.\d+/, ''))}`, signal),
      covers,
      pollEveryMs,
    }),

    async search(query, signal) {
      const { found, isPartial } = await find(query, signal);
      return { candidates: found.map(({ order }) => ({ record: order })), isPartial };
    },

    async open(query, signal) {
      const { found } = await find(query, signal);
      return found.map(({ node, order }) => ({
        order,
        send: (edit, sending) => sendToShopify(client, node, edit, sending),
      }));
    },

    async ping(signal) {
      await pages.readScopes(signal);
      await pages.read({ first: 1, sortKey: 'CREATED_AT', reverse: true }, signal);
    },

    async advise() {
      return [
        !pages.seesAll &&
          'Shopify shows only the last 60 days. Give the app read_all_orders, or load older orders with: holdline import FILE --backup',
        !pages.allows('customers') &&
          'Without read_customers, customers are matched to their orders by email alone. Give the app that scope.',
        write &&
          !pages.allows('orders', ['write']) &&
          'write is on, but the app lacks write_orders, so changes go to staff.',
      ].filter((advice) => advice !== false);
    },

    close() {},
  };
}
