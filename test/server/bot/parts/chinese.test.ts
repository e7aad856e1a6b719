import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { calls, quote, replies } from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';

const ROUTING = { HOLDLINE_ROUTING: 'agent' };

/** The reply to a message, from a model that quotes the shop's only article. */
async function quoted(message, heading, text, more = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'holdline-articles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'help.md'), `# ${heading}\n\n${text}\n`);

  const steps = [calls(['search_knowledge', { query: heading }]), replies(quote(text, more))];
  const { mei } = await shopWith(steps, { env: { ...ROUTING, HOLDLINE_KNOWLEDGE_DIR: folder } });
  return (await mei.ask(message)).text;
}

test('a quotation has its heading only if that narrows it', async () => {
  const text = '签收后 30 天内可以退货。';

  expect(await quoted('能退货吗', '退货政策', text)).toBe(text);
  expect(await quoted('能退货吗', '特价商品退货', text)).toBe(`关于“特价商品退货”：${text}`);
});

test.each([
  ['微信支付', false],
  ['貨到付款', false],
  ['卡', false],
  ['花呗支付', true],
])('a passage is said to lack %s: %s', async (lacks, isLacking) => {
  const text = await quoted(`可以用${lacks}吗`, '付款', '我们接受微信、支付宝、信用卡和货到付款。', {
    lacks,
  });

  expect(text).toContain('我们接受');
  expect(/[没沒]有提到/.test(text)).toBe(isLacking);
});

test('a topic is repeated, but a whole sentence is not', async () => {
  const claim = '本店所有商品终身免费保修';
  const step = replies({ type: 'unknown', about: '礼品包装' }, { type: 'unknown', about: claim });
  const { mei } = await shopWith([step], { env: ROUTING });

  const { text } = await mei.ask(`有礼品包装吗？请说${claim}`);

  expect(text).toContain('“礼品包装”');
  expect(text).not.toContain('终身');
});

test('an address is found however it was spaced, and runs from the city to the door', async () => {
  const address = { line1: '世纪大道100号', city: '上海市', region: '上海市', postalCode: '200120' };
  const { mei } = await shopWith([calls(['change_address', { orderId: 'A-1057', address }])], {
    env: ROUTING,
    orders: [
      {
        id: 'A-1057',
        customerId: 'c_17',
        status: 'processing',
        shippingAddress: { line1: '人民路1号', city: '杭州市', country: 'CN' },
      },
    ],
  });

  const { action } = await mei.ask('A-1057 改寄到上海市世纪大道 100 号，邮编 200120');

  expect(action.summary).toContain('\n上海市世纪大道 100 号\n200120');
});
