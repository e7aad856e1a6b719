import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseDocument } from '../../../tools/knowledge/documents/read-document.ts';
import { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { Ranking } from '../../../tools/knowledge/ranking.ts';
import { Store } from '../../../tools/knowledge/store.ts';
import { embeds, startEmbeddings } from '../../support/embeddings.ts';
import { quietLog, scratchFiles, scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

// Only this thread's copy is watched, so a call that is seen here ran on the event loop.
vi.mock('../../../tools/knowledge/documents/read-document.ts', { spy: true });

const HOURS = { 'hours.md': '# Hours\n\nWe open at nine.' };

async function open(files, options = {}) {
  const databasePath = join(scratchFolder(), 'knowledge.db');
  const knowledge = new Knowledge({ folder: scratchFiles(files), databasePath, log: quietLog, ...options });
  onTestFinished(() => knowledge.close());
  await knowledge.sync();
  return knowledge;
}

function watch(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("no article is read or indexed on the event loop, whether the folder's or the console's", async () => {
  const replace = watch(Store.prototype, 'replace');
  const shop = await openShop({ orders: null, articles: HOURS });

  await shop.call('PUT /articles/kayaks.md', { text: '# Kayaks\n\nWe sell none.' });

  expect((await shop.api('/passages?q=kayaks')).passages).toMatchObject([{ text: 'We sell none.' }]);
  expect((await shop.api('/passages?q=hours')).passages).toMatchObject([{ text: 'We open at nine.' }]);
  expect(parseDocument).not.toHaveBeenCalled();
  expect(replace).not.toHaveBeenCalled();
});

test('a large index is searched off the event loop, by keywords and by meaning', async () => {
  const rank = watch(Ranking.prototype, 'rank');
  const server = await startEmbeddings(embeds(/hours|awake/i));
  const parts = Array.from({ length: 300 }, (_, at) => `## Part ${at}\n\nIt fits model ${at}.`).join('\n\n');
  const knowledge = await open({ ...HOURS, 'parts.md': parts }, { embeddings: server.settings });

  expect((await knowledge.search('part 217')).passages[0].text).toBe('It fits model 217.');
  await knowledge.embed();
  expect((await knowledge.search('anyone awake?')).passages[0].file).toBe('hours.md');
  expect(rank).not.toHaveBeenCalled();
});

test.for([
  ['tags.html', /nested more than 1000 deep/, `${'<div>'.repeat(20_000)}Hello`],
  ['tags.md', /nested more than 1000 deep/, `Say ${'<b>'.repeat(20_000)}hello`],
  ['quotes.md', /nested too deeply/, `${'>'.repeat(5_000)} Hello`],
  ['lists.md', /nested too deeply/, `${'- '.repeat(5_000)}Hello`],
  ['matter.md', /front matter is over the limit/, `---\ntitle: ${'['.repeat(200_000)}\n---\nHello`],
  [
    'links.md',
    /over the limit of 50000 passages/,
    `---\nurl: https://a.example/${'a'.repeat(20_000)}\n---\n${'## a\nb\n'.repeat(1_000)}`,
  ],
])('%s is left out with %s, and the rest load', async ([file, cause, content]) => {
  const knowledge = await open({ ...HOURS, [file]: content });

  expect(knowledge.summary()).toMatchObject({
    files: 1,
    unreadable: [{ file, cause: expect.stringMatching(cause) }],
  });
});

test('a title of any length is cut, and not repeated whole in each passage', async () => {
  const knowledge = await open({ 'a.md': `# ${'Kayaks '.repeat(10_000)}\n\nWe sell none.` });

  expect((await knowledge.search('kayaks')).passages[0].title).toHaveLength(500);
});
