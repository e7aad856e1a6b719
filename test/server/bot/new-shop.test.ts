import { expect, test } from 'vitest';
import { createLog } from '../../../server/settings/log.ts';
import { openShop } from '../../support/shop.ts';

const articles = {
  'returns.md': '# Returns\n\nUnlit candles can be returned within 45 days of delivery.\n',
  'cancelling.md': '# Cancelling an order\n\nYou can cancel an order that has not shipped yet.\n',
  'shipping.html':
    '<h1>Shipping costs</h1><table><tr><th>Method</th><th>Cost</th></tr><tr><td>Standard</td><td>$6</td></tr></table>',
};

test('a shop with no sign-in, mail or model gives guests its policy, and staff a plain brief', async () => {
  const shop = await openShop({
    articles,
    env: { HOLDLINE_IDENTITY_SECRET: undefined },
    settings: { shop: { name: 'Wick & Wax' } },
  });
  const ask = async (text) => (await shop.guest()).ask(text);

  expect(await (await fetch(`${shop.url}/widget.js`)).text()).toContain('"title":"Wick & Wax"');
  for (const text of ['Can I send back a candle I havent lit?', 'Can I return one unlit candle?'])
    expect((await ask(text)).text, text).toMatch(/45 days of delivery\.$/);
  expect((await ask('Can I cancel an order that has not shipped?')).text).toMatch(/not shipped yet\.$/);

  const asker = await shop.guest();
  await asker.ask('Can I send back a candle I havent lit?');
  expect(await shop.turnsOf(asker)).toMatchObject([{ intent: 'policy_question' }]);

  const refused = await ask('I would like to return the wick trimmer');
  expect(refused.text).toMatch(/45 days.*Our team can help/s);
  expect(refused.text).not.toContain('sign in');
  expect(refused.choices).toMatchObject([{ text: 'Talk to a person' }]);

  const guest = await shop.guest();
  expect((await guest.ask('How much is shipping?')).text).toContain('Method: Standard · Cost: $6');
  await guest.ask('Where is A-1042?');
  await guest.ask('mei@example.com');
  const { summary, tried } = await shop.api(`/conversations/${guest.conversationId}/brief`, {});
  expect(summary.text).toMatch(/^A guest wrote “How much is shipping\?”, then “Where is A-1042\?”\./);
  expect(tried).toContain('Looked up order A-1042: found');
  expect(tried.join()).not.toContain('product');
});

test('the log is words in a terminal, and JSON elsewhere', () => {
  const [inTerminal, inFile] = [true, false].map((isTTY) => {
    const lines = [];
    createLog('warn', { isTTY, write: (line) => lines.push(line) }).warn({ source: 'smtp' }, 'it is down');
    return lines.join('');
  });

  expect(inTerminal).toMatch(/^\S+ warn: it is down \(source: smtp\)\n$/);
  expect(JSON.parse(inFile)).toMatchObject({ level: 'warn', source: 'smtp' });
});
