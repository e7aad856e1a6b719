import { expect, test } from 'vitest';
import { MEI, SAM } from '../../support/customer.ts';
import { calls, courtesy, replies } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';

const LAST_INSTRUCTION = 'Never promise a delivery day.';

/** What a provider can cache: the tools, then the system prompt up to the end of the shop's instructions. */
function prefixOf({ tools, messages: [system] }) {
  expect(system.content).toContain(LAST_INSTRUCTION);
  return JSON.stringify(tools) + system.content.split(LAST_INSTRUCTION)[0];
}

test.each([
  ['signed-in customers', (shop) => [shop.signIn(MEI), shop.signIn(SAM, { timeZone: 'Asia/Tokyo' })]],
  ['guests', (shop) => [shop.guest(), shop.guest({ timeZone: 'Asia/Tokyo', locale: 'zh-TW' })]],
])('every prompt for %s starts with the same bytes', async (_kind, connect) => {
  const { shop, model } = await shopWith([], {
    settings: { shop: { instructions: LAST_INSTRUCTION } },
    articles: { 'returns.md': '# Returns\n\nYou may return an item within 30 days.' },
  });
  const questions = ['Where is A-1042? mei@example.com', 'And can I return it?', '有蓝色的水壶吗？'];

  for (const customer of await Promise.all(connect(shop))) {
    for (const question of questions) {
      model.script(calls(['search_knowledge', { query: question }]), replies(courtesy('sorry')));
      await customer.ask(question);
    }
  }

  expect(model.requests).toHaveLength(12);
  expect(new Set(model.requests.map(prefixOf)).size).toBe(1);
});
