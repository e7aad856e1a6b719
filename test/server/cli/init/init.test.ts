import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { Prompter } from '../../../../server/cli/init/prompter.ts';
import { readDotEnv } from '../../../../server/settings/dot-env.ts';
import { runCommand } from '../../../support/command.ts';
import { startFake } from '../../../support/fake-server.ts';
import { orderPart, replies, startModel } from '../../../support/model.ts';
import { needs } from '../../../support/programs.ts';
import { scratchFile, scratchFiles, scratchFolder } from '../../../support/scratch.ts';
import { workbook } from '../../../tools/import/workbook.ts';
import { startShopDatabase } from '../../../tools/shops/fakes/mongodb.ts';
import { startShopify } from '../../../tools/shops/fakes/shopify.ts';
import { ORDERS } from '../../../tools/shops/orders.ts';

const ARTICLE = '# Gift wrapping\n\nWe wrap any gift in paper for 3 euros.\n';
const exportOf = (status, date = '2026-04-03') =>
  `Order number,Email,Status,Date,Total\nB-7001,ana@example.com,${status},${date},20.00\n`;

async function init(args, { env = {}, folder = scratchFolder(), typed = '' } = {}) {
  const result = await runCommand(['init', ...args], env, folder, typed);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return { ...result, folder, read, settings: () => parse(read('holdline.yaml')) };
}

test('bare --yes sets up an empty folder, and a second run changes nothing', async () => {
  const { code, stdout, folder, read } = await init(['--yes']);

  expect(code).toBe(0);
  expect(stdout).toMatch(/admin@example.com with the password \S+.*<script src=.*npx holdline serve\n$/s);
  expect((await runCommand(['staff', 'list'], {}, folder)).stdout).toMatch(/^admin +admin@example.com/);

  const before = read('holdline.yaml');
  const again = await init(['--yes', '--name', 'Other'], { folder });
  expect([again.code, read('holdline.yaml')]).toEqual([1, before]);
  expect(again.stderr).toContain('overwrites nothing');
});

test("piped answers settle an ambiguous export, and end in answers from the shop's own order and article", async () => {
  const given = scratchFiles({ 'my orders.csv': exportOf('shipped', '03/04/2026'), 'gifts.md': ARTICLE });
  const answers = ['Ana: #1', 'English', 'berlin', `'${given}/my orders.csv'`, 'day first', 'eur', given];
  const typed = [...answers, '', 'shop.example/cart', 'Ana@Shop.example', 'Ana Ruiz', ''].join('\r\n');

  const { code, stdout, folder, settings } = await init([], { typed });

  expect(code).toBe(0);
  expect(stdout).toMatch(/ana@example.com asks: Where is my order\? B-7001\n.*B-7001.*shipped/i);
  expect(stdout).toMatch(/A visitor asks: Gift wrapping\n.*for 3 euros/s);
  expect(settings()).toEqual({
    shop: { name: 'Ana: #1', language: 'en', timeZone: 'Europe/Berlin' },
    allowedOrigins: ['https://shop.example', 'https://www.shop.example'],
  });
  expect(readdirSync(join(folder, 'knowledge'))).toEqual(['gifts.md']);
  expect(stdout).toMatch(/SMTP_URL.*\n.*newer orders.*holdline import FILE/);
  expect((await runCommand(['staff', 'list'], {}, folder)).stdout).toContain('Ana Ruiz');
  const { stdout: shown } = await runCommand(['doctor'], {}, folder);
  expect(shown).toMatch(/placedAt: 2026-04-02T22:00/);
  expect(shown).toContain('currency: EUR');
});

test.each([
  [['--time-zone', 'Mars'], /--time-zone: Mars is not a time zone/],
  [['--time-zone', 'Eastern'], /Did you mean America\/New_York\?/],
  [['--language', 'Klingon'], /--language: .*Choose one of de, en/],
  [['--orders', 'gone.csv'], /--orders: There is no file gone.csv/],
  [['--orders', 'shopify'], /--shop-url: An answer is needed/],
  [['--orders', 'woocommerce', '--shop-url', '127.0.0.1:1'], /in the environment, as WOO_KEY/],
  [['--articles', 'faq.md'], /--articles: There is no file or folder faq.md/],
  [['--articles', '.'], /private files/],
  [['--site', 'file:///tmp/index.html'], /opened as a file/],
  [['--admin', 'me'], /--admin: me is not an email/],
])('%j fails with its cause, and leaves the folder empty', async (flags, cause) => {
  const { code, stderr, folder } = await init(['--yes', ...flags]);

  expect([code, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toMatch(cause);
});

const sheetOf = (...ids) => [['Order', 'Status', 'Item'], ...ids.map((id) => [id, 'shipped', 'Tea'])];

test.each([
  ['Its decimal mark', 'o.csv', 'Order;Status;Total;Currency\nB-1;shipped;1.234;EUR\n', ',', 1],
  ['Its encoding', 'o.csv', Buffer.from('Order;Status;Item\nB-1;shipped;Größe Käse\n', 'latin1'), '', 1],
  ['The sheet', 'o.xlsx', workbook({ May: sheetOf('B-1'), June: sheetOf('B-2', 'B-3') }), 'June', 2],
])('an export in doubt gets the question "%s"', async (question, name, content, answer, count) => {
  const { stdout } = await init(['--orders', scratchFile(name, content)], { typed: `\n\n\n${answer}\n` });

  expect(stdout).toMatch(new RegExp(`^${question}.*\\n  Orders found: ${count}\\.`, 'm'));
});

test("a platform's unused columns go unlisted, and the sample question is a real one", async () => {
  const orders = scratchFile(
    'orders.csv',
    'Name,Email,Financial Status,Fulfillment Status,Lineitem name,Lineitem quantity,Risk Level\n' +
      '#1,ana@example.com,paid,fulfilled,Tea,1,Low\n',
  );
  const articles = scratchFiles({
    'a.md': '# Help Center\n\nChoose a topic above.\n',
    'b.md': '# FAQ\n\n## Is the wax vegan?\n\nYes, it is made of soy.\n',
  });

  const { stdout, stderr } = await init(['--yes', '--orders', orders, '--articles', articles]);

  expect(stderr).toContain('Shopify export');
  expect(stdout + stderr).not.toContain('Risk Level');
  expect(stdout).toContain('A visitor asks: Is the wax vegan?');
});

test('--yes names the flag that an ambiguous export needs', async () => {
  const { code, stderr } = await init([
    '-y',
    '--orders',
    scratchFile('o.csv', exportOf('shipped', '03/04/2026')),
  ]);

  expect(code).toBe(1);
  expect(stderr).toContain('--date-order dmy');
});

test('a pipe that ends, or stays silent, fails at the question that it left open', async () => {
  const { code, stderr, folder } = await init([], { typed: 'Fernway\n' });
  expect([code, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toMatch(/No answer came to "Its main language.*--yes/);

  const quiet = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const silent = new Prompter(new PassThrough(), 5).ask('Name').finally(() => quiet.mockRestore());
  await expect(silent).rejects.toThrow('No answer came to "Name"');
});

test('secrets go from the environment to .env alone, beside what was there, and stay out of git', async () => {
  const [shopify, model] = [await startShopify(), await startModel(replies(orderPart('A-1042')))];
  await shopify.put(ORDERS);
  model.probe = replies(orderPart('PROBE-1'));
  const secrets = {
    SHOPIFY_CLIENT_ID: 'your-client-id',
    SHOPIFY_CLIENT_SECRET: 'shh',
    MODEL_API_KEY: `k#'$ \\n1`,
  };
  const folder = scratchFiles({ '.env': 'MINE=1', '.gitignore': 'notes' });
  const server = `${model.url.replace('http://', '')}/chat/completions`;

  const { code, stdout, stderr, read, settings } = await init(
    [
      '-y',
      '--orders',
      'Shopify',
      '--shop-url',
      `${shopify.url}/admin`,
      '--model',
      server,
      '--model-name',
      'small',
    ],
    { env: secrets, folder },
  );

  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/asks: Where is my order\? \S+\n/);
  expect(settings().models).toEqual([{ model: 'small', baseUrl: model.url, apiKeyEnv: 'MODEL_API_KEY' }]);
  for (const secret of Object.values(secrets))
    expect(stdout + stderr + read('holdline.yaml')).not.toContain(secret);
  expect(readDotEnv(join(folder, '.env'))).toEqual({ MINE: '1', ...secrets });
  expect(statSync(join(folder, '.env')).mode & 0o777).toBe(0o600);
  expect(shopify.requests.filter(shopify.isWrite)).toEqual([]);
  expect(execFileSync('sh', ['-c', 'git init -q && git status -s'], { cwd: folder, encoding: 'utf8' })).toBe(
    '?? .gitignore\n?? holdline.yaml\n',
  );
  expect(read('.gitignore')).toMatch(/^notes\n/);
  expect((await runCommand(['doctor'], {}, folder)).code).toBe(0);
});

test("OpenAI's variables are tried, and saved", async () => {
  const model = await startModel();
  const env = { OPENAI_API_KEY: 'sk-1', OPENAI_BASE_URL: model.url };

  const { stdout, folder } = await init(['--yes'], { env });

  expect(stdout).toContain('The model answered a sample turn.');
  expect(readDotEnv(join(folder, '.env'))).toEqual(env);
});

test('a run that ended before its last step is repeated, and leaves orders, articles and accounts as they are', async () => {
  const given = scratchFiles({ 'orders.csv': exportOf('shipped'), 'gifts.md': ARTICLE });
  const flags = ['--yes', '--orders', join(given, 'orders.csv'), '--articles', join(given, 'gifts.md')];
  const { folder, read } = await init(flags);
  rmSync(join(folder, 'holdline.yaml'));
  writeFileSync(join(given, 'orders.csv'), exportOf('cancelled'));
  writeFileSync(join(folder, 'knowledge/gifts.md'), ARTICLE.replace('3', '5'));
  const ignored = read('.gitignore');

  const { code, stdout } = await init(flags, { folder });

  expect([code, read('.gitignore')]).toEqual([0, ignored]);
  expect(stdout).toMatch(/B-7001.*shipped.*for 5 euros.*has an account already/is);
});

test("a help site's address is read, saved and answered from", async () => {
  const page = (body) => ({
    body: `<!doctype html><html lang="en"><body><main>${body}</main></body></html>`,
  });
  const pages = {
    '/help': page('<a href="/help/gifts">Gift wrapping</a>'),
    '/help/gifts': page(
      '<h1>Gift wrapping</h1><p>We wrap any gift in recycled paper for 3 euros, and add a card.</p>',
    ),
  };
  const site = await startFake(({ path }) => pages[path] ?? { status: 404, body: 'Not found' });

  const { stdout, stderr, settings } = await init([
    '--yes',
    '--articles',
    `${site.url.replace('http://', '')}/help`,
  ]);

  expect(stdout, stderr).toMatch(/A visitor asks: Gift wrapping\n.*for 3 euros/s);
  expect(settings().knowledge).toEqual({ sites: [`${site.url}/help`] });
});

needs('mongod')('with MongoDB', () => {
  test("a collection of the shop's own layout is connected through a mapping", async () => {
    const shop = await startShopDatabase();
    await shop.put(ORDERS);
    const { collection, mapping } = shop.settings.orders.primary;
    const flags = ['--collection', collection, '--mapping', scratchFile('map.yaml', stringify(mapping))];

    const { stdout, stderr, read } = await init(['--yes', '--orders', 'mongodb', ...flags], {
      env: shop.env,
    });

    expect(stdout, stderr).toMatch(
      /Connected, and read order (\S+)\..*asks: Where is my order\? \S+\n +Order/s,
    );
    expect(read('holdline.yaml')).not.toContain('mongodb://');
  });
});
