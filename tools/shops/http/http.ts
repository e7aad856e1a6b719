import { createHash } from 'node:crypto';
import { type HttpRequest, hasStatus, sendWhenAllowed } from '../../../fallbacks/http.ts';
import { patiently, polledFeed } from '../../../fallbacks/polled-feed.ts';
import type { Edit } from '../../orders/edit.ts';
import { type ChangeKind, emailKey, type Order, orderKey } from '../../orders/order.ts';
import { orderReader } from '../../orders/reader.ts';
import {
  type NumberQuery,
  type OrderQuery,
  type Primary,
  spellingsOf,
  UNLIKELY_NUMBER,
} from '../../orders/store.ts';
import { fillRequest } from '../../template.ts';
import { answerTo, MAX_REPLY_BYTES } from '../api.ts';
import type { Connection } from '../connection.ts';
import { draftOf } from '../mapped.ts';
import { pagesOf } from './pages.ts';
import type { HttpSettings, ReadRoute } from './settings.ts';

const MAX_LOOK_UP_PAGES = 10;

/** An API may also turn down a number that is not of its form. That must not count as an outage. */
const NO_SUCH = [400, 404, 410, 422];

/** Any API, by the routes and the mapping in the settings. */
export function httpOrders(
  settings: HttpSettings,
  { name, write, pollEveryMs, timeZone, log }: Connection,
): Primary {
  const { list, changed, mapping } = settings;
  const read = orderReader(log);
  const orderOf = (record: object) => read(draftOf(record, mapping, timeZone), record);

  const send = (request: HttpRequest, signal: AbortSignal) =>
    sendWhenAllowed(
      { ...request, headers: { accept: 'application/json', ...settings.headers, ...request.headers } },
      { maxBytes: MAX_REPLY_BYTES, signal },
    );

  async function find(route: ReadRoute, values: object, signal: AbortSignal) {
    const found: { record: object; order: Order }[] = [];
    let pagesLeft = MAX_LOOK_UP_PAGES;
    try {
      for await (const records of pagesOf(route, values, (request) => send(request, signal))) {
        for (const record of records) {
          const order = orderOf(record);
          if (order) found.push({ record, order });
        }
        if (--pagesLeft === 0) break;
      }
    } catch (error) {
      if (!hasStatus(error, ...NO_SUCH)) throw error;
    }
    return { found, isPartial: pagesLeft === 0 };
  }

  async function numbered(query: NumberQuery, signal: AbortSignal) {
    // Dots alone are no part of an address, and no order's number.
    for (const orderId of spellingsOf(query).filter((spelling) => /[^.]/.test(spelling))) {
      const { found } = await find(settings.order, { orderId }, signal);
      const matches = found.filter(({ order }) => orderKey(order.id) === query.key);
      if (matches.length > 0) return matches;
    }
    return [];
  }

  async function search(query: OrderQuery, signal: AbortSignal) {
    if (query.kind === 'order')
      return { candidates: (await numbered(query, signal)).map(({ order }) => ({ record: order })) };

    const { customerId, email } = query;
    const results = await Promise.all([
      ...(customerId && settings.byCustomerId ? [find(settings.byCustomerId, { customerId }, signal)] : []),
      ...(email && settings.byEmail ? [find(settings.byEmail, { email: emailKey(email) }, signal)] : []),
    ]);
    const orders = new Map(results.flatMap(({ found }) => found.map(({ order }) => [order.id, order])));
    return {
      candidates: [...orders.values()].map((record) => ({ record })),
      isPartial: results.length === 0 || results.some(({ isPartial }) => isPartial),
    };
  }

  async function* changes(route: ReadRoute, values: object, signal: AbortSignal) {
    const fetchPage = (request: HttpRequest) => patiently((deadline) => send(request, deadline), signal);
    for await (const records of pagesOf(route, values, fetchPage)) {
      const orders = records.flatMap((record) => orderOf(record) ?? []);
      yield orders.map((record) => ({ ref: orderKey(record.id), record, followed: changed !== undefined }));
    }
  }

  async function sendEdit(
    { id: orderId }: Order,
    record: object,
    { address, mark }: Edit,
    signal: AbortSignal,
  ) {
    const route = address ? settings.changeAddress : settings.cancel;
    if (!route) return { refusal: 'the settings have no route for that' };

    const request = fillRequest(route, { orderId, record, address, reason: mark?.reason });
    const headers = { 'idempotency-key': mark?.id ?? '', ...request.headers };
    return answerTo(send({ ...request, method: request.method ?? 'POST', headers }, signal));
  }

  const writes = [settings.cancel && 'cancel_order', settings.changeAddress && 'change_address'];
  return {
    name,
    search,
    writes: write ? writes.filter((kind): kind is ChangeKind => kind !== undefined) : [],
    feed:
      list &&
      polledFeed({
        identity: `${name}:${createHash('sha256')
          .update(JSON.stringify([list.url, mapping]))
          .digest('hex')}`,
        scan: (signal) => changes(list, {}, signal),
        changedSince:
          changed && ((since, signal) => changes(changed, { since: since.toISOString() }, signal)),
        pollEveryMs,
      }),

    async open(query, signal) {
      return (await numbered(query, signal)).map(({ record, order }) => ({
        order,
        send: (edit, sending) => sendEdit(order, record, edit, sending),
      }));
    },

    async ping(signal) {
      await find(settings.order, { orderId: UNLIKELY_NUMBER }, signal);
    },

    async advise() {
      return [
        !list &&
          'There is no list route, so the backup has only the orders that were looked up or imported with --backup.',
        !settings.byEmail &&
          !settings.byCustomerId &&
          'Without byEmail or byCustomerId, customers cannot list their orders.',
      ].filter((advice) => advice !== false);
    },

    close() {},
  };
}
