import { expect, test } from 'vitest';
import { confirm, listed, talk } from '../../support/changes.ts';
import { shopOn } from './connected.ts';
import { startWoo } from './fakes/woocommerce.ts';
import { sized, wooProduct } from './fakes/woocommerce-products.ts';
import { orderOf } from './orders.ts';
import { copyIn } from './signed.ts';

// No size has a SKU of its own, so the shop serves each with the product's.
const JACKET = wooProduct(20, 'Rain jacket', {
  sku: 'RJ',
  variations: [sized(21, 'S'), sized(22, 'M'), sized(23, 'L', { stock_status: 'onbackorder' })],
});

const LINE = {
  sku: 'RJ',
  name: 'Rain jacket - S',
  quantity: 1,
  price: '80.00',
  product_id: 20,
  variation_id: 21,
};
const ORDER = orderOf('A-1042', { status: 'shipped', total: '84.00', items: [LINE] });
const RETURN = 'I want to return the jacket from order A-1042 for a refund';

async function open() {
  const woo = await startWoo({ catalogue: [JACKET], keepsPosts: true });
  const { shop, mei } = await shopOn(woo, { stock: [ORDER], settings: { changes: { deadlineMs: 3_000 } } });
  return { woo, shop, mei, record: woo.records.get('A-1042') };
}

test('a customer finds a product, returns it once, and is answered from the backup with the shop down', async () => {
  const { woo, shop, mei, record } = await open();
  const stock = await mei.ask('Is the rain jacket in stock?');
  expect(stock.text).toMatch(/in stock in S and M, both at \$80\.00.*\(L\) can be ordered/s);
  expect(stock.sources).toMatchObject([{ name: 'woocommerce', backup: false }]);

  const card = await mei.ask(RETURN);
  expect((await confirm(mei, card)).text).toMatch(/return from order A-1042 is registered/);

  expect(record).toMatchObject({ status: 'completed', total: '84.00', notes: [{ customer_note: false }] });
  expect(record.notes[0].note).toMatch(/1 × Rain jacket - S \(RJ\).*Refund due: 80\.00 USD/s);
  expect(record.notes[0].note).toContain(card.action.id);
  expect(await listed(shop)).toMatchObject([
    {
      stage: 'done',
      needsFollowUp: true,
      cause: expect.stringMatching(/only a note/),
      change: { kind: 'return_items' },
    },
  ]);

  expect((await mei.ask(RETURN)).action).toBeUndefined();

  // Two polls that start after the write: the first of them has been stored.
  const polls = () =>
    woo.requests.filter(({ path, query }) => path.endsWith('orders') && query.status === 'trash').length;
  await expect.poll(polls).toBeGreaterThan(polls() + 1);
  woo.cut();

  expect(await mei.ask('Where is A-1042?')).toMatchObject({
    orders: [{ status: 'return_requested' }],
    sources: [{ backup: true }],
  });
  expect(await mei.ask('How much is the rain jacket?')).toMatchObject({
    text: expect.stringContaining('$80.00'),
    sources: [{ backup: true }],
  });
  expect((await mei.ask(RETURN)).action).toBeUndefined();
  expect(record.notes).toHaveLength(1);
});

test('an exchange whose reply is lost is noted once, and a card from another chat is then rejected', async () => {
  const { woo, shop, mei, record } = await open();
  const elsewhere = await shop.signIn({ sub: '17' });
  const other = await elsewhere.ask(RETURN);
  woo.intercept(async (request, proceed) => {
    const reply = await proceed();
    return request.method === 'POST' ? undefined : reply;
  });

  await confirm(mei, await talk(mei, 'I want to exchange the jacket from order A-1042 for size M'));
  await confirm(elsewhere, other, 'rejected');

  expect(record.notes).toMatchObject([
    { note: expect.stringMatching(/for Rain jacket: M\n.*for you to send/s) },
  ]);
});

test('a note that never arrives goes to staff, and is not sent again', async () => {
  const { woo, shop, mei } = await open();
  woo.intercept((request, proceed) => (request.method === 'POST' ? undefined : proceed()));

  await confirm(mei, await mei.ask(RETURN), 'awaiting_approval');

  expect(await listed(shop)).toMatchObject([
    { stage: 'with_staff', cause: expect.stringMatching(/cannot tell whether/) },
  ]);
  expect(woo.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

test('products that keep failing come from the backup, and orders still from the shop', async () => {
  const { woo, shop, mei } = await open();
  const price = () => mei.ask('How much is the rain jacket?');
  await expect.poll(() => copyIn(shop, '20', 'backup-products.db')).toBeDefined();
  // The probe of orders fails too, or it would hide a breaker that had opened.
  const isProbe = ({ query }) => query.per_page === '1';
  let isBroken = true;
  woo.intercept((request, proceed) =>
    isBroken && (request.path.includes('products') || isProbe(request)) ? undefined : proceed(),
  );

  for (let asked = 0; asked < 3; asked++) expect((await price()).sources).toMatchObject([{ backup: true }]);
  expect((await mei.ask('Where is A-1042?')).sources).toMatchObject([{ backup: false }]);
  expect((await shop.status()).sources).toContainEqual(
    expect.objectContaining({ name: 'woocommerce products', role: 'products', state: 'down' }),
  );

  isBroken = false;
  await expect
    .poll(async () => (await price()).sources, { interval: 300 })
    .toMatchObject([{ backup: false }]);
});

test('a customer whose payment failed learns that the order is unpaid', async () => {
  const { mei, record } = await open();
  Object.assign(record, { status: 'failed', date_paid_gmt: null });
  expect((await mei.ask('Where is A-1042?')).text).toMatch(/pending.*I see no payment recorded\./s);

  record.date_paid_gmt = record.date_created_gmt;
  expect((await mei.ask('Where is A-1042?')).text).not.toMatch(/no payment/);
});
