/** Parses what a site sends, in the background thread. */

import { DomUtils, Parser } from 'htmlparser2';
import { decode } from '../../decode.ts';
import { articleEncodingOf, guessNoteOf } from '../documents/article-text.ts';
import type { Document } from '../documents/document.ts';
import { readHtml } from '../documents/html.ts';
import { parseHtml } from '../documents/html-lines.ts';
import { isSameHost, isUnder, pageAddress } from './address.ts';
import { contentOf } from './chrome.ts';

/** A page with fewer letters than this, outside its links and headings, says nothing of its own. */
const MIN_LETTERS = 10;

/** The share of a page's letters in links from which it is a list of links. */
const LIST_SHARE = 0.6;

/** A page with more letters than this is an article, even if it has a sign-in form or asks for JavaScript. */
const NOTICE_LETTERS = 300;

/** The most addresses that a page or sitemap hands to the event loop. It is more than a crawl lets wait. */
const MAX_ADDRESSES = 5_001;

/** The most text in a page. Each is a row that nodes send to each other, 200 at a time. */
const MAX_CHARACTERS = 100_000;

const SITEMAP = /^\s*(?:<[?!][^>]*>\s*)*<(?:\w+:)?(urlset|sitemapindex)\b/;

export interface Body {
  url: string;
  bytes: Uint8Array;
  contentType: string;
  /** The lines of the X-Robots-Tag header. */
  robotsTag: string;
  /** If given, a sitemap's pages count only under the path of one of these addresses. */
  under?: string[];
}

export interface Sitemap {
  kind: 'urlset' | 'sitemapindex';
  /** Those on the sitemap's own host. */
  entries: string[];
  listsOtherHosts: boolean;
}

export interface Page {
  kind: 'article' | 'list' | 'empty' | 'script' | 'sign-in' | 'noindex';
  document: Document;
  canonical?: string;
  links: string[];
  /** The links that are outside the site's chrome. */
  contentLinks: string[];
}

type Element = ReturnType<typeof DomUtils.findAll>[number];

/** The letters and digits of a text. They are counted in bytes, since a Chinese character says as much as three. */
const lettersIn = (text: string) => Buffer.byteLength(text.replace(/[^\p{L}\p{N}]+/gu, ''));

function entriesOf(xml: string, base: string): string[] {
  const links: string[] = [];
  const open: string[] = [];
  // A sitemap's pictures and videos have a `loc` too, one level deeper.
  const isInEntry = () => open.length === 3 && /(^|:)loc$/.test(open[2] ?? '');
  new Parser(
    {
      onopentagname(name) {
        open.push(name);
        if (isInEntry()) links.push('');
      },
      ontext(text) {
        if (isInEntry()) links[links.length - 1] += text;
      },
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  ).end(xml);
  return links.flatMap((link) => pageAddress(link, base) ?? []);
}

function sitemapOf(kind: Sitemap['kind'], xml: string, { url, under }: Body): Sitemap {
  const all = entriesOf(xml, url);
  const own = all.filter((entry) => isSameHost(entry, url));
  const wanted =
    under && kind === 'urlset' ? own.filter((entry) => under.some((top) => isUnder(top, entry))) : own;
  return { kind, entries: wanted.slice(0, MAX_ADDRESSES), listsOtherHosts: own.length < all.length };
}

/** The rules that a page gives every crawler or Holdline, such as `noindex`. */
function directivesOf(elements: Element[], robotsTag: string): string[] {
  const inTags = elements
    .filter(({ name, attribs }) => name === 'meta' && /^(robots|holdline)$/i.test(attribs.name ?? ''))
    .map(({ attribs }) => attribs.content ?? '');
  const inHeader = robotsTag
    .split('\n')
    .filter((line) => !/^(?!holdline|max-|unavailable_)[\w-]+\s*:/i.test(line));
  return [...inTags, ...inHeader].flatMap(
    (rules) => rules.toLowerCase().match(/(?<!preview:\s?)\b[a-z]+/g) ?? [],
  );
}

interface Content {
  elements: Element[];
  text: string;
  hasScript: boolean;
  /** Whether an element is a link to another page. */
  isLink(element: Element): boolean;
}

function kindOf({ elements, text, hasScript, isLink }: Content): Page['kind'] {
  const lettersOf = (some: Element[]) => lettersIn(DomUtils.textContent(some));
  const links = elements.filter(isLink);
  const headings = elements.filter(({ name }) => /^h[1-4]$/.test(name));
  const [all, linked] = [lettersIn(text), lettersOf(links)];
  const own = all - linked - lettersOf(headings.filter(({ name }) => name === 'h1'));

  // A teaser is another page's title as a link, with a line or two from that page.
  const inLinks = new Set(links.flatMap(({ children }) => DomUtils.findAll(() => true, children)));
  const teasers = headings.filter(
    (one) => inLinks.has(one) || DomUtils.existsOne(isLink, one.children),
  ).length;
  const isOfTeasers = teasers > 1 && teasers > LIST_SHARE * headings.length && own < teasers * NOTICE_LETTERS;
  const isShell = hasScript && headings.length === 0 && all < 2 * MIN_LETTERS;

  if (own < NOTICE_LETTERS && elements.some(({ attribs }) => attribs.type === 'password')) return 'sign-in';
  if (isShell) return 'script';
  if (isOfTeasers || (linked > 0 && (own < MIN_LETTERS || linked > LIST_SHARE * all))) return 'list';
  if (own < MIN_LETTERS) return hasScript ? 'script' : 'empty';
  return own < NOTICE_LETTERS && hasScript && /\bJavaScript\b/i.test(text) ? 'script' : 'article';
}

function pageOf(html: string, { url, robotsTag }: Body, guess?: string): Page {
  const root = parseHtml(html);
  const elements = DomUtils.findAll(() => true, root.children);
  const first = (tag: string, rel?: string) =>
    elements.find(({ name, attribs }) => name === tag && attribs.rel?.toLowerCase() === rel);
  const base = pageAddress(first('base')?.attribs.href ?? '', url) ?? url;
  const canonical = first('link', 'canonical')?.attribs.href;
  const title = DomUtils.textContent(first('title') ?? [])
    .replace(/\s+/g, ' ')
    .trim();

  const directives = directivesOf(elements, robotsTag);
  const forbids = (rule: string) => directives.includes(rule) || directives.includes('none');
  const linksIn = (some: Element[]) => {
    const hrefs = some.flatMap(({ name, attribs }) => (name === 'a' && attribs.href) || []);
    const own = hrefs
      .flatMap((href) => pageAddress(href, base) ?? [])
      .filter((link) => isSameHost(link, url));
    return forbids('nofollow') ? [] : [...new Set(own)].slice(0, MAX_ADDRESSES);
  };

  const content = contentOf(root);
  const shown = DomUtils.findOne(({ name }) => name === 'body', content.children) ?? content;
  const inContent = DomUtils.findAll(() => true, shown.children);
  const text = DomUtils.textContent(shown).replace(shown === root ? title : '', '');
  const isLink = ({ name, attribs: { href } }: Element) =>
    name === 'a' && (pageAddress(href ?? url, base) ?? url) !== url;
  const kind = kindOf({ elements: inContent, text, hasScript: first('script') !== undefined, isLink });
  const read = readHtml(DomUtils.getOuterHTML(content, { encodeEntities: 'utf8' }));
  const sections = read.sections.filter((section) => section.text !== '');
  if (JSON.stringify(sections).length > MAX_CHARACTERS)
    throw new Error(`its text is over the limit of ${MAX_CHARACTERS} characters`);

  return {
    kind: forbids('noindex') && kind !== 'sign-in' ? 'noindex' : kind,
    document: { title: read.title || title || undefined, url, sections, guess },
    canonical: canonical && pageAddress(canonical, base),
    links: linksIn(elements),
    contentLinks: linksIn(inContent),
  };
}

/** A sitemap or a web page; undefined if the body is neither. */
export function parseBody(body: Body): Sitemap | Page | undefined {
  if (!/^$|html|xml|text\/plain|gzip|octet-stream/i.test(body.contentType)) return undefined;

  const encoding = articleEncodingOf(body.bytes, body.contentType);
  const text = decode(body.bytes, encoding);
  const [, root] = SITEMAP.exec(text.slice(0, 2_000)) ?? [];
  if (root === 'urlset' || root === 'sitemapindex') return sitemapOf(root, text, body);
  return /^$|html/i.test(body.contentType)
    ? pageOf(text, body, guessNoteOf(body.bytes, encoding))
    : undefined;
}
