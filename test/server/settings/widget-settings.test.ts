import { expect, test, vi } from 'vitest';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { parsePayload } from '../../../server/protocol/refusal.ts';
import { fileSchema } from '../../../server/settings/schema.ts';
import { orderSchema } from '../../../tools/orders/order.ts';
import { openShop } from '../../support/shop.ts';

const parse = (widget) => parsePayload(fileSchema({}), { widget }).widget;

test('the loader is served compressed, with the settings that a page needs', async () => {
  const shop = await openShop({
    settings: { widget: { color: '0F766E', position: 'Left', title: { en: 'Help "us"' } } },
  });
  const response = await fetch(`${shop.url}/widget.js`);

  expect(response.headers.get('content-encoding')).toMatch(/gzip|br/);
  expect(JSON.parse(/\}\)\((.*)\);$/.exec(await response.text())[1])).toEqual({
    color: '#0F766E',
    position: 'left',
    title: { en: 'Help "us"' },
    takesFiles: true,
  });
});

test.each([
  [{ color: null }, 'widget.color: expected a colour such as "#0f766e", in quotes'],
  [{ color: 'red;}' }, 'expected a colour'],
  [{ title: { ko: '도움말' } }, /widget\.title.*ko/],
  [{ suggestions: { en: 'Where is my order?' } }, /widget\.suggestions\.en: .*array/],
  [{ locale: 'ko' }, /expected one of en, .*zh-Hans, zh-Hant/],
])('the setting %j is refused with its cause', (widget, cause) => {
  expect(() => parse(widget)).toThrow(cause);
});

test('the customer sees that the backup is being checked, and only then', async () => {
  const shop = await openShop();
  const mei = await shop.signIn();
  const activities = () => mei.received('activity:changed').map(({ activity }) => activity);

  await mei.ask('Where is my order A-1042?');
  expect(activities()).not.toContain('checking_backup');
  vi.spyOn(shop.primary, 'search').mockRejectedValue(new Error('down'));
  await mei.ask('Where is my order A-1042?');
  expect(activities()).toContain('checking_backup');
});

test("an order's tracking link is told, and one that is no web address is dropped", async () => {
  const withLink = (trackingUrl) =>
    orderSchema.parse({ ...sampleOrders().find(({ id }) => id === 'A-1042'), shipments: [{ trackingUrl }] });
  expect(JSON.stringify(withLink('javascript:alert(1)'))).not.toContain('alert');

  const link = 'https://track.example/p/77';
  const shop = await openShop({ orders: [withLink(link)] });
  expect((await (await shop.signIn()).ask('Where is my order A-1042?')).text).toContain(link);
});
