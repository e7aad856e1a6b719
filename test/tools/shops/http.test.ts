import { describe, expect, test } from 'vitest';
import { pagesOf } from '../../../tools/shops/http/pages.ts';
import { codeIn, confirm, listed } from '../../support/changes.ts';
import { blocksOf } from '../../support/guides.ts';
import { startSmtp } from '../../support/smtp.ts';
import { everyApi, primaryOf, shopOn } from './connected.ts';
import { startApi } from './fakes/http.ts';
import { MEI, manyOrders, ORDERS } from './orders.ts';
import { lookupOf } from './suite.ts';

const ONLY_BY_NUMBER = { list: undefined, changed: undefined, byEmail: undefined, byCustomerId: undefined };

describe('an HTTP API', () => {
  everyApi(startApi);

  test("reads the guide's sample reply", async () => {
    const api = await startApi();
    api.intercept(() => ({ body: JSON.parse(blocksOf('shops/http.md', 'json')[0]) }));

    expect((await lookupOf(primaryOf(api)).find('1001', { customer: MEI })).value).toMatchObject([
      { status: 'shipped', total: '299.00', items: [{ price: '299.00' }], shipments: [{ carrier: 'UPS' }] },
    ]);
  });

  test("follows a customer's list to its end", async () => {
    const api = await startApi();
    api.put(manyOrders(120));

    expect((await lookupOf(primaryOf(api)).list({ id: '31' })).value).toHaveLength(120);
  });

  test('a write carries its key and the reason, and a refusal goes to staff', async () => {
    const api = await startApi();
    const { shop, mei } = await shopOn(api, {
      settings: { changes: { cancel_order: { reasons: ['too slow'] } } },
    });
    api.intercept((request, proceed) =>
      api.isWrite(request) ? { status: 409, body: { message: 'already picked' } } : proceed(),
    );
    const card = await mei.ask('Cancel order A-1057, too slow');

    await confirm(mei, card, 'awaiting_approval');

    expect(api.requests.filter(api.isWrite)).toMatchObject([
      {
        path: '/orders/u1/cancel',
        headers: { 'idempotency-key': card.action.id },
        body: { reason: 'too slow' },
      },
    ]);
    expect((await listed(shop))[0].cause).toMatch(/409: already picked/);
  });
});

describe('a failure that looks like a miss', () => {
  const FAULTS = [
    ["a proxy's 404", { status: 404, body: '<h1>Not Found</h1>' }],
    ['a 200 with errors', { body: { data: null, errors: [{ message: 'timeout' }] } }],
    ['a 200 with an error and an empty list', { body: { data: [], error: 'maintenance' } }],
  ];

  test.each(FAULTS)('%s is an outage, and the backup keeps its copy', async (_title, reply) => {
    const api = await startApi();
    const { shop, mei } = await shopOn(api, { primary: ONLY_BY_NUMBER, isMirrored: false });
    await mei.ask('Where is A-1042?');

    api.intercept(() => reply);

    expect(await mei.ask('Where is A-1042?')).toMatchObject({
      orders: [{ id: 'A-1042' }],
      sources: [{ backup: true }],
    });
    await shop.until('http', 'down');
  });

  test.each(FAULTS)('%s is a miss with trustMisses, but never the end of a scan', async (_title, reply) => {
    const api = await startApi();
    api.settings.orders.primary.trustMisses = true;
    api.intercept(() => reply);
    const primary = primaryOf(api);

    expect((await lookupOf(primary).find('1001', { customer: MEI })).kind).toBe('absent');
    await expect(primary.feed.scan(new AbortController().signal).next()).rejects.toThrow(/answered/);
  });
});

describe('an HTTP API with no list', () => {
  const open = async (options) => {
    const api = await startApi();
    return { api, ...(await shopOn(api, { primary: ONLY_BY_NUMBER, isMirrored: false, ...options })) };
  };

  test('the backup keeps the orders that it has seen, each with its own age', async () => {
    const { api, shop, mei } = await open();
    const seen = [await mei.ask('Where is A-1042?'), await mei.ask('Where is A-1057?')];
    expect((await shop.status()).backup.orders).toBe(2);

    api.cut();

    const [first, second] = [await mei.ask('Where is A-1042?'), await mei.ask('Where is A-1057?')];
    expect([first.orders, second.orders]).toEqual(seen.map(({ orders }) => orders));
    const times = [first.sources[0].asOf, seen[0].at, second.sources[0].asOf, seen[1].at];
    expect(times).toEqual(times.toSorted());
    expect((await mei.ask('Where is A-0961?')).text).toMatch(/can't confirm/);
  });

  test('one that no longer finds any order that it has shown is down, until an admin accepts that', async () => {
    const { api, shop, mei } = await open();
    for (const id of ['A-1042', 'A-1057']) await mei.ask(`Where is ${id}?`);
    for (const { id } of ORDERS) api.remove(id);

    expect(await mei.ask('Where is A-1042?')).toMatchObject({
      orders: [{ id: 'A-1042' }],
      sources: [{ backup: true }],
    });
    await shop.until('http', 'down');

    await shop.call('POST /loss/accept');
    await shop.until('http', 'up');
    expect((await mei.ask('Where is A-1042?')).text).toMatch(/couldn't find/);
  });

  test('the backup learns of a change and of a deletion', async () => {
    const { api, mei } = await open();
    await mei.ask('Where is A-1042?');
    await confirm(mei, await mei.ask('Cancel order A-1057'));
    api.remove('A-1042');
    await mei.ask('Where is A-1042?');

    api.cut();

    expect((await mei.ask('Where is A-1057?')).orders).toMatchObject([{ status: 'cancelled' }]);
    expect((await mei.ask('Where is A-1042?')).orders).toBeUndefined();
  });

  test('the bot does not claim that a customer has no orders, and a guest still gets a code', async () => {
    const smtp = await startSmtp();
    const { shop, mei } = await open({ env: { SMTP_URL: smtp.url } });
    expect((await mei.ask('Show my order history')).text).toMatch(/Send me an order's number/);

    await (await shop.guest()).ask('Cancel order A-1057, my email is mei@example.com');

    expect(await codeIn(smtp)).toHaveLength(6);
  });
});

describe('paging', () => {
  async function read(route, answer) {
    const records = [];
    const fetchPage = async ({ url }) => {
      const { body, link = '' } = answer(new URL(url).searchParams);
      return { body, headers: new Headers({ link }) };
    };
    for await (const page of pagesOf({ headers: {}, firstPage: 1, ...route }, {}, fetchPage))
      records.push(...page);
    return records.map(({ id }) => id);
  }
  const from = (start) => [{ id: 1 }, { id: 2 }, { id: 3 }].slice(Number(start), Number(start) + 2);
  const url = 'http://127.0.0.1/orders';

  test.each([
    ['offset', { url: `${url}?at={offset}` }, (query) => ({ body: from(query.get('at')) })],
    [
      'cursor',
      { url: `${url}?at={cursor}`, path: 'a', next: 'n' },
      (query) => ({ body: { a: from(query.get('at')), n: query.get('at') ? null : 2 } }),
    ],
    [
      'Link header',
      { url },
      (query) => ({
        body: from(query.get('at')),
        link: query.size ? `<${url}>; rel="prev"` : `<${url}>; rel="first", <${url}?at=2>; rel="next"`,
      }),
    ],
  ])('by %s', async (_title, route, answer) => {
    expect(await read(route, answer)).toEqual([1, 2, 3]);
  });

  test('an API that ignores the page, or points to another host, is not followed', async () => {
    await expect(read({ url: `${url}?page={page}` }, () => ({ body: from(0) }))).rejects.toThrow(
      /same page twice/,
    );
    await expect(
      read({ url }, () => ({ body: from(0), link: '<http://127.0.0.2/orders>; rel=next' })),
    ).rejects.toThrow(/another host/);
  });
});
