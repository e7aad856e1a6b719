import { polledFeed, withRetries } from '../../../fallbacks/polled-feed.ts';
import type { Edit } from '../../orders/edit.ts';
import type { Order } from '../../orders/order.ts';
import { orderReader } from '../../orders/reader.ts';
import type { NumberQuery, OrderQuery, Primary } from '../../orders/store.ts';
import { answerTo, candidatesIn, firstMatch, nameParts } from '../api.ts';
import type { Connection } from '../connection.ts';
import { PER_PAGE, WooClient, type WooSettings } from './client.ts';
import { isWooOrder, metaOf, PAID_TOTAL_KEY, rawWooOrder, type WooOrder } from './order.ts';
import { addressToSend } from './readdress.ts';

const MAX_LOOK_UP_PAGES = 5;

/** Whether a text is a WooCommerce id. 0 is not: it stands for every guest. */
const isId = (text = '') => /^[1-9]\d{0,14}$/.test(text);

/** The fields to send for an edit. Those left out, such as the phone number, stay as they are. */
function fieldsOf({ address }: Edit, old: Order, record: WooOrder): object {
  if (!address) return { status: 'cancelled' };

  const { name, line1, line2 = '', city = '', region = '', postalCode = '', country } = address;
  const [first_name, last_name] = name && name !== old.shippingAddress?.name ? nameParts(name) : [];
  const isFirstSincePaid = record.date_paid_gmt && metaOf(record, PAID_TOTAL_KEY) === undefined;
  return {
    meta_data: isFirstSincePaid ? [{ key: PAID_TOTAL_KEY, value: record.total }] : undefined,
    shipping: {
      first_name,
      last_name,
      address_1: line1,
      address_2: line2,
      city,
      state: region,
      postcode: postalCode,
      country,
    },
  };
}

export function woocommerce(settings: WooSettings, { name, write, pollEveryMs, log }: Connection): Primary {
  const client = new WooClient(settings);
  const read = orderReader(log);
  const orderOf = (given: WooOrder) =>
    isWooOrder(given.status) ? read(rawWooOrder(given, settings.statuses)) : undefined;

  /** Lists orders by a filter. `search` matches any part of a name, address or item, so the caller compares exactly. */
  async function find(filter: Record<string, string>, signal: AbortSignal) {
    const found: { record: WooOrder; order: Order }[] = [];
    let isPartial = true;

    for (let page = 1; isPartial && page <= MAX_LOOK_UP_PAGES; page++) {
      const { orders, hasMore } = await client.page({ ...filter, page }, signal);
      for (const given of orders) {
        const order = orderOf(given);
        if (order) found.push({ record: given, order });
      }
      isPartial = hasMore;
    }
    return { found, isPartial };
  }

  /** Finds an order by its number, which is its id unless a plugin numbers the orders. */
  function numbered(query: NumberQuery, signal: AbortSignal) {
    const ways = isId(query.key) ? ['include', 'search'] : ['search'];
    return firstMatch(query, ways, (filter) => find({ [filter]: query.key }, signal));
  }

  async function search(query: OrderQuery, signal: AbortSignal) {
    if (query.kind === 'order') return candidatesIn([await numbered(query, signal)]);

    const { customerId = '', email } = query;
    const results = await Promise.all([
      ...(isId(customerId) ? [find({ customer: customerId }, signal)] : []),
      ...(email ? [find({ search: email }, signal)] : []),
    ]);
    return candidatesIn(results);
  }

  /** Yields the matching orders by id, so that a new order comes last and moves no other to an earlier page. */
  async function* changes(filter: Record<string, string | boolean>, signal: AbortSignal) {
    let lastTotal = 0;
    for (let page = 1; ; page++) {
      const parameters = { ...filter, page, orderby: 'id', order: 'asc' };
      const { orders, total, hasMore } = await withRetries(
        (deadline) => client.page(parameters, deadline),
        signal,
      );
      yield orders.map((given) => ({ ref: String(given.id), record: orderOf(given), followed: true }));

      // A deletion does move them, and an order that slipped by would be taken for deleted itself.
      const slipped = page > 1 && total < lastTotal ? Math.ceil((lastTotal - total) / PER_PAGE) : 0;
      lastTotal = total;
      if (slipped > 0) page = Math.max(0, page - slipped - 1);
      else if (!hasMore) return;
    }
  }

  return {
    name,
    search,
    traits: { tellsPaid: true, neverDelivers: true },
    writes: write ? ['cancel_order', 'change_address'] : [],
    feed: polledFeed({
      identity: `${name}:${settings.url}:${JSON.stringify(settings.statuses)}`,
      scan: (signal) => changes({}, signal),
      maySkip: true,
      async *changedSince(since, signal) {
        const filter = { modified_after: since.toISOString().slice(0, 19), dates_are_gmt: true };
        // Those in the bin are listed only on request. First, so that one that is restored meanwhile stays.
        yield* changes({ ...filter, status: 'trash' }, signal);
        yield* changes(filter, signal);
      },
      pollEveryMs,
    }),

    async open(query, signal) {
      return (await numbered(query, signal)).found.map(({ record, order }) => ({
        order,
        async prepare(edit, preparing) {
          if (!edit.address) return { edit };
          const checked = await addressToSend(
            client,
            record,
            [order.shippingAddress ?? {}, edit.address],
            preparing,
          );
          return 'why' in checked ? checked : { edit: { ...edit, ...checked } };
        },
        send: (edit, sending) => answerTo(client.update(record, fieldsOf(edit, order, record), sending)),
      }));
    },

    async ping(signal) {
      await client.page({ per_page: 1 }, signal);
    },

    close() {},
  };
}
