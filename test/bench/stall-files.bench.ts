/** The worst that a shop's files can do to the service: articles, uploads, imports, and replies from its API. */
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { PHOTO, pageOf, pdfOf, upload } from '../support/files.ts';
import { ask, replies } from '../support/model.ts';
import { runProcess } from '../support/process.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';
import { report } from './measure.ts';
import { longestHoldMs, reportStall } from './stall.ts';

const MEGABYTE = 2 ** 20;

/** The slow inputs take seconds, which evens out the noise that more runs would. */
const ONCE = 1;

const listOf = (count, make) => Array.from({ length: Math.round(count) }, (_, at) => make(at));
const filled = (bytes, unit) => unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));

/** Rarely, so that asking costs little beside the work that is waited for. */
async function until(condition) {
  while (!(await condition())) await wait(100);
}

async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

const WORDS = listOf(90, (at) => `part${at}`).join(' ');

test.for([
  [
    '48,000 headings',
    (share) => listOf(48_000 * share, (at) => `## Question ${at}\n\nIt fits model ${at}.\n`).join(''),
  ],
  ['2 MB of brackets', (share) => filled(2 * MEGABYTE * share, '[')],
])('an article of %s, saved in the console', async ([name, textOf]) => {
  const shop = await openShop();

  await reportStall(
    `An article of ${name}`,
    async (share) => {
      await shop.call('DELETE /articles/long.md');
      const body = JSON.stringify({ text: textOf(share) });
      return async () =>
        expect((await shop.call('PUT /articles/long.md', body)).passages).toBeGreaterThan(100);
    },
    ONCE,
  );
});

test('a long PDF in the folder', async () => {
  const folder = scratchFolder();
  const shop = await openShop({ env: { HOLDLINE_KNOWLEDGE_DIR: folder } });
  const passages = async () => (await shop.status()).knowledge.passages;
  const page = pageOf(
    WORDS.repeat(8)
      .match(/.{1,100}/g)
      .slice(0, 48),
  );

  /** Each size gives another number of passages, by which its arrival shows. */
  function preparePdf(pages) {
    const path = scratchFile('manual.pdf', pdfOf(listOf(pages, () => page)));
    return async () => {
      const before = await passages();
      renameSync(path, join(folder, 'manual.pdf'));
      await until(async () => (await passages()) !== before);
      expect(await passages()).toBeGreaterThan(pages);
    };
  }
  let runs = 0;
  await reportStall(
    'A PDF of 2,000 pages',
    async (share) => {
      await preparePdf(1 + (runs++ % 2))();
      return preparePdf(2_000 * share);
    },
    ONCE,
  );
});

test('a search for words that every passage of a large index has', async () => {
  const text = filled(2 * MEGABYTE, `${WORDS}\n\n`);
  const shop = await openShop({ articles: Object.fromEntries(listOf(5, (at) => [`${at}.txt`, text])) });
  await until(async () => (await shop.status()).knowledge.files === 5);

  const search = async () => expect((await shop.api(`/passages?q=${WORDS}`)).passages).not.toEqual([]);
  report('A search for the commonest words of 10 MB, longest hold', [await longestHoldMs(search)], 1, 100);
});

test("a customer's upload that is costly to tell the type of", async () => {
  const shop = await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } });
  const { resumeToken } = await shop.guest();
  const emptyZipEntry = Buffer.from(`504b0304${'00'.repeat(22)}0100000061`, 'hex');

  await reportStall('An upload of 10 MB of empty zip entries', (share) => {
    const body = Buffer.alloc(10 * MEGABYTE * share, emptyZipEntry);
    return async () =>
      expect((await upload(shop, resumeToken, body)).error.code).toBe('file_type_not_allowed');
  });
});

test('four large photos, shown to a model', async () => {
  let received = 0;
  // The usual scripted model would parse the request, on the loop that is being measured.
  const url = await serve(async (request, response) => {
    let bytes = 0;
    for await (const { length } of request) bytes += length;
    received = Math.max(received, bytes);
    await replies(ask('anything_else'))(response);
  });
  const shop = await openShop({ model: { url }, env: { OPENAI_VISION: 'on', HOLDLINE_RATE_LIMITS: 'off' } });

  await reportStall('Four photos of 5 MB for a model', async (share) => {
    const guest = await shop.guest();
    const photo = Buffer.alloc(5_000_000 * share, PHOTO);
    received = 0;

    return async () => {
      const files = [];
      for (const name of 'abcd') files.push((await upload(shop, guest.resumeToken, photo, name)).file.id);
      const { id } = await guest.socket.emitWithAck('message:send', {
        clientId: 'photos',
        text: 'Look',
        files,
      });
      await guest.replyTo(id);
      expect(received).toBeGreaterThan(4 * photo.length);
    };
  });
});

test("an analyst's upload", async () => {
  const shop = await openShop();

  await reportStall(
    'A table of 20 MB for the analyst',
    (share) => {
      const row = `2026-09-15,12.50,${'a long remark '.repeat(14)}\n`;
      const body = Buffer.from(`day,amount,remark\n${filled(19.9 * MEGABYTE * share, row)}`);
      const headers = { authorization: 'Bearer a-key-for-tests' };
      return async () =>
        expect(
          (await fetch(`${shop.url}/api/v1/uploads/sales.csv`, { method: 'PUT', headers, body })).ok,
        ).toBe(true);
    },
    ONCE,
  );
});

const item = (at) => ({ sku: `P-${at}`, name: 'Tent peg', quantity: 1, price: '2.00' });

test.for([
  ['30,000 orders', 30_000, 2, []],
  ['30,000 orders into the backup', 30_000, 2, ['--backup']],
  ['20 orders of 1 MB', 20, 15_000, []],
])('an import of %s beside the service', async ([name, count, lines, flags]) => {
  const shop = await openShop();
  const copied = async () => (await shop.status()).backup.orders;
  const items = listOf(lines, item);
  let next = 0;

  await reportStall(
    `An import of ${name}`,
    async (share) => {
      const orders = listOf(count * share, () =>
        JSON.stringify({ id: `N-${next++}`, status: 'shipped', items }),
      );
      const file = scratchFile('orders.jsonl', orders.join('\n'));
      const total = (await copied()) + orders.length;

      return async () => {
        const { code } = await runProcess(['import', file, ...flags], { HOLDLINE_DATA_DIR: shop.dataDir });
        expect(code).toBe(0);
        await until(async () => (await copied()) >= total);
      };
    },
    ONCE,
  );
});

test("a reply of 30 MB from the shop's API", async () => {
  let reply = '{}';
  const url = await serve((request, response) =>
    response.setHeader('content-type', 'application/json').end(request.url === '/N-1007' ? reply : '[]'),
  );
  const mapping = { id: 'number', email: 'email', items: { path: 'lines', name: 'name', price: 'price' } };
  const primary = { type: 'http', order: { url: `${url}/{orderId}` }, mapping };
  const orders = { primary, hedgeMs: 60_000, deadlineMs: 60_000 };
  const shop = await openShop({ orders: null, settings: { orders }, env: { HOLDLINE_RATE_LIMITS: 'off' } });
  const mei = await shop.signIn();
  const lines = listOf(16, item);

  await reportStall(
    'A reply of 30 MB',
    (share) => {
      reply = Buffer.from(
        JSON.stringify(
          listOf(28_000 * share, (at) => ({ number: `N-${at}`, email: 'mei@example.com', lines })),
        ),
      );
      return async () =>
        expect((await mei.ask('Where is my order N-1007?')).orders).toMatchObject([{ id: 'N-1007' }]);
    },
    ONCE,
  );
});
