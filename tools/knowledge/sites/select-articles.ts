/** Decides which of a crawl's pages are articles, in the background thread. */
import { createHash } from 'node:crypto';
import type { Document } from '../documents/document.ts';
import { shapeOf } from './address.ts';
import { repetitionCutter } from './chrome.ts';
import { type Crawled, failed, gone, isPage, locked, type Miss, type Visit } from './outcome.ts';
import type { Page } from './parsing.ts';

/** How many pages may differ only in their numbers before they count as generated. */
const MAX_ALIKE = 5;

/** From this length, a start page that is served at every address is taken for the site itself, and not a notice. */
const SITE_CHARACTERS = 1_000;

const NOT_ARTICLES: Record<Exclude<Page['kind'], 'article'>, Miss> = {
  list: gone('it is only a list of links'),
  noindex: gone('it is marked noindex'),
  empty: failed('it has no text of its own'),
  script: failed('it needs JavaScript to show its text'),
  'sign-in': locked('it asks visitors to sign in'),
};

const SAME_EVERYWHERE = 'it shows the same page at every address, as a site under maintenance does';

export interface SitePage {
  url: string;
  document: Document;
}

export interface Selection {
  pages: SitePage[];
  /** Why each other address gave no article. */
  misses: Map<string, Miss>;
}

type PageVisit = Visit & { found: Page };

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64url');

const wordsOf = ({ title, sections }: Document) =>
  [title, ...sections.flatMap(({ heading, text }) => [heading, text])].join('\n');

/** A key that is the same for pages that differ only in numbers, ids, and mentions of their own path. */
function likenessOf({ asked, found }: PageVisit): string {
  const { pathname } = new URL(asked);
  const words = wordsOf(found.document).split(/\s+/);
  const isOwnPath = (word: string) => word.includes('/') && word.includes(pathname);
  // Chinese has no spaces, so only the Latin run around a digit is left out.
  const stable = words.filter((word) => !isOwnPath(word)).join(' ');
  return hashOf(stable.replace(/[\w:.-]+/g, (run) => (/\d/.test(run) ? '' : run)));
}

function groupsOf(visits: PageVisit[], keyOf: (visit: PageVisit) => string): PageVisit[][] {
  const groups = new Map<string, PageVisit[]>();
  for (const one of visits) {
    const key = keyOf(one);
    groups.get(key)?.push(one) ?? groups.set(key, [one]);
  }
  return [...groups.values()];
}

const hasPage = (one: Visit): one is PageVisit => isPage(one.found);

interface Task {
  crawled: Crawled;
  /** The title of each page in the last copy, by its address. */
  known: Map<string, string | undefined>;
}

export function selectArticles({ crawled, known }: Task): Selection {
  const { visits, probe, endless } = crawled;
  const misses = new Map<string, Miss>();
  let left = visits.filter(hasPage);
  const leaveOut = (some: Visit[], missOf: (one: Visit) => Miss) => {
    for (const one of some) misses.set(one.asked, missOf(one));
    left = left.filter(({ asked }) => !misses.has(asked));
  };
  /** Keeps the best address of each group: one that is canonical, not redirected, and short. */
  const leaveOutCopies = (keyOf: (one: PageVisit) => string) => {
    const rank = ({ asked, url, found }: PageVisit) =>
      Number((found.canonical ?? url) !== url) * 1e5 + Number(asked !== url) * 1e4 + url.length;
    const copies = new Map<Visit, Miss>();
    for (const group of groupsOf(left, keyOf)) {
      const [best, ...rest] = group.sort((one, other) => rank(one) - rank(other));
      for (const one of rest) copies.set(one, gone(`it repeats ${best?.url}`));
    }
    for (const [{ asked }, miss] of copies) misses.set(asked, miss);
    left = left.filter((one) => !copies.has(one));
  };

  for (const { asked, found } of visits) if (found.kind === 'miss') misses.set(asked, found);

  const likenesses = new Map(left.map((one) => [one, likenessOf(one)]));
  const likeness = (one: PageVisit) => likenesses.get(one) ?? '';
  const hasNewTitle = ({ asked, found }: PageVisit) =>
    known.has(asked) && known.get(asked) !== found.document.title;
  const titles = new Set(known.values());
  const isWholeSite = ({ asked, found: { document } }: PageVisit) =>
    asked === visits[0]?.asked &&
    wordsOf(document).length >= SITE_CHARACTERS &&
    (known.size === 0 || titles.has(document.title));
  const mayBeNotice = (one: PageVisit) =>
    ['article', 'list', 'noindex'].includes(one.found.kind) && !isWholeSite(one);

  // What an address that cannot exist shows is the site's "not found" page, unless it hides most of the site.
  const unknown = hasPage(probe) && likenessOf(probe);
  const isRedirected = ({ asked, url }: Visit) => asked !== url;
  const standIns = left.filter(
    (one) => likeness(one) === unknown && mayBeNotice(one) && (isRedirected(one) || !isRedirected(probe)),
  );
  const showsOthers = left.some((one) => likeness(one) !== unknown && one.found.kind === 'article');
  const hidden = standIns.filter(({ asked }) => known.has(asked)).length;
  const isNotFound = showsOthers && hidden <= Math.max(1, known.size / 2);
  leaveOut(standIns, () =>
    isNotFound ? gone('it shows what an unknown address shows') : failed(SAME_EVERYWHERE),
  );

  // Articles that differed and are now all one new page are hidden behind it, even where the probe is not.
  for (const group of groupsOf(left.filter(mayBeNotice), likeness))
    if (group.filter(hasNewTitle).length > 1 && !titles.has(group[0]?.found.document.title))
      leaveOut(group, () => failed(SAME_EVERYWHERE));

  // So is a single article behind a temporary redirect to a new page.
  const detours = new Set(
    left.filter((one) => one.isTemporary && hasNewTitle(one) && !known.has(one.url)).map(({ url }) => url),
  );
  leaveOut(
    left.filter((one) => detours.has(one.url) && mayBeNotice(one)),
    ({ url }) => failed(`it redirects to ${url} for now`),
  );

  for (const { asked, found } of left)
    if (found.kind !== 'article') misses.set(asked, NOT_ARTICLES[found.kind]);
  const generated = groupsOf(left, (one) => `${shapeOf(one.url)} ${likeness(one)}`).filter(
    (group) => new Set(group.map(({ found }) => wordsOf(found.document))).size > MAX_ALIKE,
  );
  leaveOut(
    [...generated.flat(), ...left.filter(({ asked }) => endless.has(asked))].filter(
      ({ asked }) => !misses.has(asked),
    ),
    () => gone('it is one of a series that the site generates, such as a calendar'),
  );

  leaveOutCopies(({ found }) => hashOf(wordsOf(found.document)));
  // Some sites give every page their home page's canonical link, so the title must agree too.
  leaveOutCopies(({ url, found }) => `${found.canonical ?? url} ${found.document.title}`);
  leaveOutCopies(({ url, found: { document } }) => {
    const headings = document.sections.map(({ heading }) => heading);
    const opening = document.sections[0]?.text.slice(0, 40);
    return `${new URL(url).pathname} ${document.title} ${headings} ${opening}`;
  });

  const cut = repetitionCutter(left.map(({ found }) => found.document));
  const pages = new Map<string, SitePage>();
  for (const { asked, url, found } of left) {
    const document = cut(found.document);
    if (document.sections.length === 0) misses.set(asked, NOT_ARTICLES.empty);
    else pages.set(url, { url, document });
    if (asked !== url && !misses.has(asked)) misses.set(asked, gone(`it has moved to ${url}`));
  }
  return { pages: [...pages.values()], misses };
}
