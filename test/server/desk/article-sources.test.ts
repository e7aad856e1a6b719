import { describe, expect, test } from 'vitest';
import { readUploaded } from '../../../server/desk/article-upload.ts';
import { differencesOf } from '../../../server/protocol/translation-check.ts';
import { movableClock } from '../../support/clock.ts';
import { links, page, RETURNS, SHIPPING, startSite } from '../../support/help-site.ts';
import { says, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';

const helpPages = () => ({
  '/help/': links('returns', 'shipping'),
  '/help/returns': RETURNS,
  '/help/shipping': SHIPPING,
});
const ask = async (shop, text = 'What is your return policy?') => (await shop.guest()).ask(text);
const titlesOf = async (shop) => (await shop.api('/articles')).articles.map(({ title }) => title);
const siteOf = async (shop) => (await shop.api('/sites')).sites[0];

async function settled(shop) {
  await expect
    .poll(() => siteOf(shop), { interval: 10 })
    .toMatchObject({ isReading: false, triedAt: expect.any(String) });
  return siteOf(shop);
}

async function readAgain(shop) {
  await shop.call(`POST /sites/${encodeURIComponent((await siteOf(shop)).address)}/read`);
  return settled(shop);
}

describe('a help site', () => {
  test('is cited by its pages, keeps its copy through every kind of outage, and loses a page that is gone', async () => {
    const site = await startSite(helpPages());
    const settings = { knowledge: { sites: [`${site.url}/help/`] } };
    const shop = await openShop({ settings, orders: null });
    await settled(shop);
    expect((await ask(shop)).citations).toMatchObject([{ url: `${site.url}/help/returns` }]);

    let requests = 0;
    const notice = (path, head = '') =>
      page('Back soon', `<p>We are improving ${path} for you. Request a${requests++}.</p>`, head);
    const outages = {
      'answered 503': (path) => ({ status: path === '/robots.txt' ? 404 : 503 }),
      'same page at every address': notice,
      'same page': (path) => notice(path, '<meta name="robots" content="noindex">'),
      'every address': (path) =>
        path.startsWith('/help') ? { status: 302, headers: { location: '/soon' } } : notice('it'),
      maintenance: (path) => (path.includes('holdline') ? { status: 404 } : notice(path)),
      'at every': () => page('Back soon', '<p>We are sorry for the wait.</p>'.repeat(50)),
      'sign in': () => page('Sign in', '<input type="password">'),
      'answered 404': () => ({ status: 404 }),
    };
    for (const [cause, otherwise] of Object.entries(outages)) {
      Object.assign(site, { pages: {}, otherwise });
      expect(await readAgain(shop), cause).toMatchObject({
        articles: 2,
        trouble: expect.stringContaining(cause),
      });
    }

    site.pages = {
      ...helpPages(),
      '/help/returns': { status: 500 },
      '/help/shipping': SHIPPING.replace('two', 'three'),
    };
    expect((await readAgain(shop)).leftOut[0]).toEqual({
      url: `${site.url}/help/returns`,
      cause: 'it answered 500',
      isKept: true,
    });
    expect((await shop.api('/passages?q=parcels')).passages[0].text).toContain('three working days');

    // The site answers an unknown address with 200, and nothing links to the page any longer.
    site.pages = { '/help/': links('returns'), '/help/returns': RETURNS };
    site.otherwise = () => page('Not found', '<p>We could not find the page that you wanted.</p>');
    await readAgain(shop);
    expect(await titlesOf(shop)).toEqual(['Return policy']);

    await shop.stop();
    site.stop();
    const again = await openShop({ settings, orders: null, dataDir: shop.dataDir });
    await readAgain(again);
    expect((await again.status()).knowledge.sites).toMatchObject([
      { articles: 1, trouble: expect.any(String) },
    ]);
    expect((await ask(again)).text).toContain('30 days');
  });

  test('loses a page that stays private or leaves its path, and keeps a withdrawn page out when it moves', async () => {
    const about = (subject) => page(subject, `<p>All that there is to know about ${subject}.</p>`);
    const redirect = (status, location) => ({ status, headers: { location } });
    const names = ['pots', 'soil', 'seeds', 'bulbs', 'tools', 'moss', 'ferns'];
    const site = await startSite({
      ...Object.fromEntries(names.map((name) => [`/help/${name}`, about(name)])),
      '/help/': links(...names),
    });
    const shop = await openShop({ settings: { knowledge: { sites: [`${site.url}/help/`] } }, orders: null });
    const served = async () =>
      (await shop.api('/articles')).articles.filter(({ passages }) => passages > 0).map(({ title }) => title);
    await settled(shop);
    for (const name of ['moss', 'ferns'])
      await shop.call(`DELETE /articles/${encodeURIComponent(`${new URL(site.url).host}/help/${name}`)}`);

    Object.assign(site.pages, {
      '/help/': links(...names, 'new-ferns'),
      '/help/soil': { status: 403 },
      '/help/seeds': page('Sign in', '<input type="password">'),
      '/help/bulbs': redirect(302, '/login'),
      '/login': page('Welcome', '<p>Continue with the account of your company.</p>'),
      '/help/tools': redirect(301, '/blog/sale'),
      '/blog/sale': about('the sale'),
      '/help/moss': redirect(301, '/help/new-moss'),
      '/help/new-moss': about('green moss'),
      '/help/ferns': { status: 404 },
      '/help/new-ferns': about('ferns'),
    });
    await readAgain(shop);
    expect(await served()).toEqual(['bulbs', 'pots', 'seeds', 'soil']);
    await readAgain(shop);
    expect(await served()).toEqual(['pots']);
  });

  test('does not delay the start or the stop while it hangs', async () => {
    const site = await startSite({ '/robots.txt': { isFrozen: true } });
    const shop = await openShop({ settings: { knowledge: { sites: [site.url] } }, orders: null });

    expect(await siteOf(shop)).toMatchObject({ isReading: true, triedAt: null });
    await shop.stop();
  }, 5_000);

  test('is added by an admin, read again on schedule, and removed with its articles', async () => {
    const [site, clock] = [await startSite(helpPages()), movableClock()];
    const shop = await openShop({
      settings: { knowledge: { allowPrivateSites: true, readEveryMs: 60_000 } },
      orders: null,
      clock,
    });
    const { address } = await shop.call('POST /sites', { address: `${site.url}/help/` });
    await settled(shop);
    expect(await titlesOf(shop)).toEqual(['Return policy', 'Shipping']);

    delete site.pages['/help/shipping'];
    clock.advance(61_000);
    await expect.poll(() => titlesOf(shop)).toEqual(['Return policy']);

    await shop.call(`DELETE /sites/${encodeURIComponent(address)}`);
    expect((await shop.api('/passages?q=return')).passages).toEqual([]);
  });

  test('on a private network is refused in the console', async () => {
    const [site, shop] = [await startSite(helpPages()), await openShop({ orders: null })];
    const { error } = await shop.call('POST /sites', { address: site.url });

    expect(error.message).toContain('knowledge.allowPrivateSites');
    expect([site.asked, await siteOf(shop)]).toEqual([[], undefined]);
    expect((await shop.call('POST /sites', { address: 'help.shop.example' })).httpStatus).toBe(400);
  });
});

test('an upload is shown before it is served, and can be replaced and removed, with no folder', async () => {
  const shop = await openShop({ orders: null });
  const sheet = (days) => `Question,Answer\nWhat is your return policy?,Return an item within ${days} days.`;

  expect(await shop.call('POST /articles/faq.csv/preview', sheet(30))).toEqual({
    title: 'faq',
    passages: 1,
    excerpts: [{ title: 'What is your return policy?', text: 'Return an item within 30 days.' }],
  });
  expect(await titlesOf(shop)).toEqual([]);
  expect((await shop.call('PUT /articles/a.md/upload', '# Only a heading')).error.message).toContain(
    'no text',
  );

  await shop.call('PUT /articles/faq.csv/upload', sheet(30));
  expect((await shop.call('POST /articles/faq.csv/preview', sheet(60))).replaces).toBe('uploaded');
  await shop.call('PUT /articles/faq.csv/upload', sheet(60));
  expect((await ask(shop)).text).toContain('60 days');

  await shop.call('DELETE /articles/faq.csv');
  expect(await titlesOf(shop)).toEqual([]);
  expect((await shop.call('POST /articles/faq.csv/translations/de')).error.message).toContain('No model');
});

test("an upload neither undoes a withdrawal nor a colleague's save, and a guessed encoding is shown", async () => {
  const polish = Buffer.from('# Zwroty\n\nZwrot kosztuje 15 z\xb3 netto.', 'latin1');
  const guess = expect.stringMatching(/was read as windows-125\d, which gives "z."/);
  const shop = await openShop({ articles: { 'old.md': 'Zebras are free.', 'pl.md': polish }, orders: null });
  const zebras = async () => (await shop.api('/passages?q=zebras')).passages.map(({ text }) => text);

  expect((await shop.status()).knowledge.guessed).toEqual([{ file: 'pl.md', what: guess }]);
  expect((await readUploaded('pl.md', polish)).found.guess).toEqual(guess);

  const { version: stale } = await shop.call('POST /articles/old.md/preview', 'Zebras cost $5.');
  await shop.call('DELETE /articles/old.md');
  const upload = (version) => shop.call(`PUT /articles/old.md/upload?version=${version}`, 'Zebras cost $5.');
  expect([await upload(stale), await upload('')]).toMatchObject([{ httpStatus: 409 }, { httpStatus: 409 }]);

  await upload((await shop.call('POST /articles/old.md/preview', 'Zebras cost $5.')).version);
  expect(await zebras()).toEqual(['Zebras cost $5.']);
  await shop.call('DELETE /articles/old.md');
  expect(await zebras()).toEqual([]);
});

describe('a translation', () => {
  test('is served only once it is published, and only while its original is served unchanged', async () => {
    const german = (days) => `# Rückgabe\n\nSie können Artikel innerhalb von ${days} Tagen zurückgeben.`;
    const original = (days) =>
      `---\nurl: https://shop.example/returns\n---\n# Returns\n\nReturn an item within ${days} days.`;
    const model = await startModel(says(german(13)));
    const shop = await openShop({
      articles: { 'returns.md': original(30) },
      orders: null,
      env: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'any' },
    });
    const found = async () =>
      (await shop.api('/passages?q=zurückgeben')).passages.filter(({ file }) => file !== 'returns.md');

    const { version, differences } = await shop.call('POST /articles/returns.md/translations/de');
    expect(differences).toEqual([{ kind: 'figure', missing: ['30'], added: ['13'] }]);
    expect(await found()).toEqual([]);

    const published = await shop.call('PUT /articles/returns.md/translations/de', {
      text: german(30),
      version,
    });
    expect(published.translation).toEqual({ original: 'returns.md', language: 'de', isOutdated: false });
    expect(await found()).toMatchObject([{ file: 'returns.de.md', url: 'https://shop.example/returns' }]);

    await shop.call('PUT /articles/returns.md', { text: original(60) });
    expect((await shop.api('/articles/returns.de.md')).translation.isOutdated).toBe(true);
    expect(await found()).toEqual([]);

    const reread = await shop.api('/articles/returns.md/translations');
    await shop.call('PUT /articles/returns.md/translations/de', {
      text: german(60),
      version: reread.version,
    });
    expect(await found()).toHaveLength(1);
    await shop.call('DELETE /articles/returns.md');
    expect(await found()).toEqual([]);
  });

  test.each([
    ['Over $1,000.50 it is 10% off.', 'Ab 1.000,5 $ gibt es 10 % Rabatt.', []],
    ['See https://a.example/x. Use SAVE10 in 30 days.', '請見https://a.example/x。３０天內使用SAVE10。', []],
    ['It costs $4.50.', 'Es kostet 450 €.', [{ kind: 'figure', missing: ['$', '4.5'], added: ['450', '€'] }]],
    ['Use FREESHIP.', 'Usa ENVIO.', [{ kind: 'code', missing: ['FREESHIP'], added: ['ENVIO'] }]],
    [
      'Mail help@a.example',
      'An hilfe@a.example',
      [{ kind: 'link', missing: ['help@a.example'], added: ['hilfe@a.example'] }],
    ],
    ['# A\n3\n# B\n5', '# A\n5\n# B\n3', [{ kind: 'figure', missing: ['3', '5'], added: ['5', '3'] }]],
    ['# A\na\n# B\nb', '# A\na b', [{ kind: 'headings', missing: [], added: [] }]],
  ])('of %j as %j is compared', (original, translation, differences) => {
    expect(differencesOf(original, translation)).toEqual(differences);
  });
});
