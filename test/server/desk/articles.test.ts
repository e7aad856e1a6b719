import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFiles } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

const returnsWithin = (days) => `# Return policy\n\nYou can return an item within ${days} days.`;
const PATH = '/articles/help%2Freturns.md';

async function shopWithArticle() {
  const folder = scratchFiles({ 'help/returns.md': returnsWithin(30) });
  const env = { HOLDLINE_KNOWLEDGE_DIR: folder };
  return { shop: await openShop({ env }), env, file: join(folder, 'help/returns.md') };
}

const answerOf = async (shop) => (await (await shop.guest()).ask('What is your return policy?')).text;

test("an edit counts at once and after a restart, leaves the shop's file alone, and can be undone", async () => {
  const { shop, env, file } = await shopWithArticle();
  const { version } = await shop.api(PATH);

  expect(await shop.call(`PUT ${PATH}`, { text: returnsWithin(60), version })).toMatchObject({
    title: 'Return policy',
    origin: 'edited',
    isStale: false,
  });
  expect(await answerOf(shop)).toContain('60 days');
  expect(readFileSync(file, 'utf8')).toContain('30 days');

  await shop.stop();
  writeFileSync(file, returnsWithin(14));
  const again = await openShop({ env, dataDir: shop.dataDir });
  expect(await answerOf(again)).toContain('60 days');
  expect((await again.api('/articles?q=POLICY')).articles).toMatchObject([{ isStale: true }]);

  await again.call(`POST ${PATH}/restore`);
  expect(await answerOf(again)).toContain('14 days');
});

test('of two people who save the same version, the second is told', async () => {
  const { shop } = await shopWithArticle();
  const { version } = await shop.api(PATH);
  const saves = await Promise.all(
    [45, 60].map((days) => shop.call(`PUT ${PATH}`, { text: returnsWithin(days), version })),
  );

  expect(saves.map(({ httpStatus }) => httpStatus).sort()).toEqual([200, 409]);
  expect((await shop.call(`PUT ${PATH}`, { text: returnsWithin(7), version: null })).httpStatus).toBe(409);
});

test('a withdrawn article is not found, and an added one needs no folder', async () => {
  const { shop } = await shopWithArticle();
  await shop.call(`DELETE ${PATH}`);
  expect((await shop.api('/passages?q=return+policy')).passages).toEqual([]);
  expect(await shop.api(PATH)).toMatchObject({ origin: 'withdrawn', text: returnsWithin(30) });

  const bare = await openShop();
  await bare.call('PUT /articles/returns.md', { text: returnsWithin(90), version: null });
  expect((await bare.api('/passages?q=return+policy')).passages).toMatchObject([
    { file: 'returns.md', fits: true },
  ]);
  await bare.call('DELETE /articles/returns.md');
  expect((await bare.api('/articles')).articles).toEqual([]);
});

test('a name outside the folder, another format or an empty text is refused with its cause', async () => {
  const { shop } = await shopWithArticle();
  const refusal = async (name, text) => (await shop.call(`PUT /articles/${name}`, { text })).error.message;

  for (const name of ['..%2Fsecret.md', '%2Fetc%2Fa.md', 'a.pdf', 'a', '..%5Ca.md'])
    expect(await refusal(name, 'Text.')).toContain('Name the article');
  expect(await refusal('a.md', '# Only a heading')).toContain('no text');
  expect(await refusal('a.md', 'x'.repeat(3_000_000))).toContain('over the limit of 2 MB');
  expect((await shop.api('/articles/..%2Fholdline.yaml')).httpStatus).toBe(404);
});

test('an article that a colleague has withdrawn is not published again by an older edit', async () => {
  const { shop } = await shopWithArticle();
  await shop.call('PUT /articles/added.md', { text: returnsWithin(7), version: null });

  for (const path of [PATH, '/articles/added.md']) {
    const { version } = await shop.api(path);
    await shop.call(`DELETE ${path}`);
    const refused = await shop.call(`PUT ${path}`, { text: returnsWithin(60), version });
    expect(refused.error).toMatchObject({ code: 'conflict', message: expect.stringContaining('withdrawn') });
  }
  expect((await shop.api('/passages?q=return+policy')).passages).toEqual([]);

  const { version } = await shop.api(PATH);
  expect(await shop.call(`PUT ${PATH}`, { text: returnsWithin(60), version })).toMatchObject({
    origin: 'edited',
  });
});
