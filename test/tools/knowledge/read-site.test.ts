import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readSite } from '../../../tools/knowledge/sites/read-site.ts';
import { links, page, RETURNS, SHIPPING, startSite, urlset } from '../../support/help-site.ts';

const pathOf = (url) => url.replace(/^http:\/\/[^/]+/, '');
const pathsOf = ({ pages }) => pages.map(({ url }) => pathOf(url)).sort();
const causesOf = ({ leftOut }) => Object.fromEntries(leftOut.map(({ url, cause }) => [pathOf(url), cause]));
const redirect = (location, status = 301) => ({ status, headers: { location } });
const about = (subject, head) =>
  page(subject, `<p>Everything that there is to know about ${subject}.</p>`, head);

test('follows links under the path, and says why each other page is no article', async () => {
  const other = await startSite();
  const pages = {
    '/help/returns': RETURNS,
    '/help/returns?sort=new': RETURNS,
    '/help/print/returns': page(
      'Return policy',
      '<p>Print: return an item within 30 days.</p>',
      '<link rel="canonical" href="/help/returns">',
    ),
    '/help/draft': about('drafts', '<meta name="robots" content="noindex">'),
    '/help/hidden': { body: about('hiding'), headers: { 'x-robots-tag': 'noindex' } },
    '/help/other-bot': { body: about('bots'), headers: { 'x-robots-tag': 'otherbot: noindex' } },
    '/help/app':
      '<body><div id="root"></div><noscript>Enable JavaScript to use this app.</noscript><script src="a.js"></script>',
    '/help/account': page(
      'Sign in',
      '<p>Sign in to read the rest of this article.</p><input type="password">',
    ),
    '/help/short': page('退貨', '<p>三十天內可退。</p>'),
    '/help/teasers': page(
      'Orders',
      ['returns', 'short']
        .map((to) => `<h2><a href="${to}">On ${to}</a></h2><p>Learn all about this in a few steps.</p>`)
        .join(''),
    ),
    '/help/away': redirect(`${other.url}/away`),
    '/help/staff/pay': about('pay'),
    '/help/staff/public': about('jobs'),
    '/help/sneak': redirect('/help/staff/pay'),
  };
  const site = await startSite({
    ...pages,
    '/robots.txt':
      'User-agent: *\nDisallow: /\n\nUser-agent: holdline\nDisallow: /help/staff/\nAllow: /help/staff/public$',
    '/help': links(
      ...Object.keys(pages),
      '/help/returns?utm_source=x#top',
      '/helpers',
      `${other.url}/help/a`,
    ),
  });
  const reading = await readSite(`${site.url}/help`);

  expect(pathsOf(reading)).toEqual(['/help/other-bot', '/help/returns', '/help/short', '/help/staff/public']);
  expect(reading.pages[0].document).toMatchObject({
    title: 'Return policy',
    url: `${site.url}/help/returns`,
    sections: [{ text: 'You can return an item within 30 days.' }],
  });
  expect(causesOf(reading)).toEqual({
    '/help': 'it is only a list of links',
    '/help/returns?sort=new': `it repeats ${site.url}/help/returns`,
    '/help/print/returns': `it repeats ${site.url}/help/returns`,
    '/help/teasers': 'it is only a list of links',
    '/help/draft': 'it is marked noindex',
    '/help/hidden': 'it is marked noindex',
    '/help/app': 'it needs JavaScript to show its text',
    '/help/account': 'it asks visitors to sign in',
    '/help/away': `it redirects to ${new URL(other.url).host}`,
    '/help/staff/pay': 'robots.txt does not allow it',
    '/help/sneak': 'robots.txt does not allow it',
  });
  expect(site.asked.filter((path) => /pay|products|helpers|utm/.test(path))).toEqual([]);
  expect(other.asked).toEqual([]);
});

test('takes the sitemaps that robots.txt names, through an index and gzip, on this host only', async () => {
  const other = await startSite();
  const site = await startSite({
    '/pages/faq': about('questions'),
    '/pages/faq/returns': RETURNS,
    '/products/pot': about('pots'),
  });
  const entries = ['/pages/faq/returns', '/products/pot'].map((path) => site.url + path);
  const maps = [`${site.url}/a.xml.gz`, `${other.url}/b.xml`].map(
    (url) => `<sitemap><loc>${url}</loc></sitemap>`,
  );
  Object.assign(site.pages, {
    '/robots.txt': `Sitemap: ${site.url}/index.xml\nSitemap: ${other.url}/c.xml`,
    '/index.xml': `<sitemapindex>${maps.join('')}</sitemapindex>`,
    '/a.xml.gz': {
      body: gzipSync(urlset(...entries, `${other.url}/pages/faq/x`)),
      headers: { 'content-type': 'application/gzip' },
    },
  });

  expect(pathsOf(await readSite(`${site.url}/pages/faq`))).toEqual(['/pages/faq', '/pages/faq/returns']);
  const whole = await readSite(`${site.url}/index.xml`);
  expect(pathsOf(whole)).toEqual(['/pages/faq/returns', '/products/pot']);
  expect(whole.notes.join()).toContain('lists other hosts');
  expect(other.asked).toEqual([]);
});

test('takes the pages beside a start that only points at them, and no further', async () => {
  const site = await startSite({
    '/pages/help': links('/policies/returns'),
    '/policies/returns': RETURNS.replace('</p>', ' <a href="/pages/about">Us</a></p>'),
    '/pages/about': about('us'),
    '/products/pot': about('pots'),
  });
  expect(pathsOf(await readSite(`${site.url}/pages/help`))).toEqual(['/policies/returns']);
});

test('names the address to use when the start is on another host, and reads nothing without robots.txt', async () => {
  const other = await startSite();
  const site = await startSite({ '/help': redirect(`${other.url}/hc/en`) });
  expect((await readSite(`${site.url}/help`)).trouble).toContain(`use ${other.url}/hc/en`);

  site.pages = {};
  site.otherwise = (path) => redirect(other.url + path);
  expect((await readSite(`${site.url}/help`)).trouble).toContain(`use ${other.url}/help`);
  expect(other.asked).toEqual([]);

  other.pages = { '/robots.txt': { status: 503 }, '/': RETURNS };
  expect((await readSite(other.url)).trouble).toContain('robots.txt answered 503');
  expect(other.asked).toEqual(['/robots.txt']);
});

test('drops chrome that has no markup, and reads the charset in the header', async () => {
  const wrapped = (text) =>
    `<div>Free seeds with every order!</div><h1>${text}</h1><p>${text} ${text}</p><div>Fern, Leeds</div>`;
  const site = await startSite({
    '/': links('/a', '/b', '/c'),
    '/a': wrapped('Returns are free'),
    '/b': wrapped('Shipping is quick'),
    '/c': {
      body: Buffer.from(wrapped('Wysy\xb3ka jest szybka'), 'latin1'),
      headers: { 'content-type': 'text/html; charset=ISO-8859-2' },
    },
  });
  const { pages } = await readSite(site.url);
  expect(pages.flatMap(({ document }) => document.sections.map(({ text }) => text))).toEqual([
    'Returns are free Returns are free',
    'Shipping is quick Shipping is quick',
    'Wysyłka jest szybka Wysyłka jest szybka',
  ]);
});

test('leaves a calendar without reaching a limit, and keeps none of it', async () => {
  const site = await startSite({ '/': links('/returns', '/events?month=1'), '/returns': RETURNS });
  site.otherwise = (path) => {
    const month = Number(/month=(\d+)/.exec(path)?.[1]);
    const name = new Date(2030, month).toLocaleString('en', { month: 'long' });
    const body = `<p>There are no events planned for ${name}.</p><a href="?month=${month + 1}">Next</a>`;
    return month ? page(name, body) : { status: 404 };
  };
  const reading = await readSite(site.url);

  expect(pathsOf(reading)).toEqual(['/returns']);
  expect(reading.notes).toEqual([]);
});

test('stops at its limits of pages, bytes and time, and says so', async () => {
  const site = await startSite({
    '/': links('/returns', '/bomb', '/shipping'),
    '/returns': RETURNS,
    '/shipping': SHIPPING,
    '/bomb': { body: gzipSync(Buffer.alloc(3 * 2 ** 20, ' ')), headers: { 'content-encoding': 'gzip' } },
  });
  const few = await readSite(site.url, { limits: { pages: 3 } });
  expect(pathsOf(few)).toEqual(['/returns']);
  expect(causesOf(few)['/bomb']).toBe('it is over the limit of 2 MB');
  expect(few.notes).toEqual(['Reached the limit of 3 pages, so some pages were not read.']);

  expect((await readSite(site.url, { limits: { totalBytes: 1 } })).notes.join()).toMatch(/limit of .* MB/);

  site.pages['/'] = { isFrozen: true };
  const late = await readSite(site.url, { limits: { totalMs: 100 } });
  expect(late.trouble).toBe('the reading ran out of time');
});

test('does not take a temporary redirect to a notice for the move of a known page', async () => {
  const site = await startSite({ '/faq': redirect('/soon', 302), '/soon': about('our maintenance') });
  const { pages, leftOut } = await readSite(`${site.url}/faq`, {
    known: new Map([[`${site.url}/faq`, 'Questions']]),
  });

  expect([pages, leftOut]).toMatchObject([[], [{ isGone: false }]]);
});

test.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433'])(
  'does not connect to %s unless it may',
  async (host) => {
    const site = await startSite({ '/': RETURNS });
    const { trouble } = await readSite(site.url.replace('127.0.0.1', host), { mayBePrivate: false });

    expect(trouble).toContain('is on a private network');
    expect(site.asked).toEqual([]);
  },
);
