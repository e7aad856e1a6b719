/** The addresses of a site's pages: their one spelling, and which of them belong to the help centre. */
import { z } from 'zod';

const MAX_LENGTH = 1_000;

/** Parameters that say where a visitor came from, and never choose the page. */
const TRACKING = /^(utm_.*|gclid|fbclid|msclkid|mc_[ce]id|_g[al]|_pos|_sid|_ss|phpsessid|jsessionid)$/i;

const NOT_A_PAGE =
  /\.(png|jpe?g|gif|webp|avif|svg|ico|css|m?js|json|atom|rss|woff2?|ttf|mp[34]|webm|mov|zip|exe|dmg)$/i;

const PAGE_EXTENSION = /(\/(index|default))?\.(html?|php|aspx?)$/i;

/** A link as an HTTP(S) address with no fragment or tracking; undefined if it is none, or holds a password. */
export function pageAddress(link: string, base?: string): string | undefined {
  const url = URL.parse(link.trim(), base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;

  url.hash = '';
  // The query is cut as text, since `searchParams` would spell the rest of it anew.
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => !TRACKING.test(pair.split('=')[0] ?? '')).join('&');
  return url.href.length <= MAX_LENGTH ? url.href : undefined;
}

/** The address of a help centre or its sitemap, as a setting or an admin gives it. */
export const siteAddress = z.string().transform((given, { issues }) => {
  const address = pageAddress(given);
  if (address) return address;

  const message = 'expected an address such as https://help.shop.example, with no password in it';
  issues.push({ code: 'custom', message, input: given });
  return z.NEVER;
});

export const isSameHost = (one: string, other: string) => new URL(one).host === new URL(other).host;

export const mayBePage = (address: string) => !NOT_A_PAGE.test(new URL(address).pathname);

/** Whether a page is at or under the path of `start`. Both `/help.html` and `/help/index.html` stand for `/help`. */
export function isUnder(start: string, address: string): boolean {
  const [top, path] = [new URL(start).pathname, new URL(address).pathname];
  const folder = top.replace(PAGE_EXTENSION, '').replace(/\/$/, '');
  return path === top || `${path}/`.startsWith(`${folder}/`);
}

/** An address without its numbers and its parameters' values. Pages that a site generates without end share one. */
export function shapeOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  const names = new Set(pathname.replace(/\d+/g, '0').split('/'));
  return `${[...names].join('/')}?${[...new Set(searchParams.keys())].sort()}`;
}

/** The name of a page's article: its address without the scheme. */
export const articleNameOf = (address: string) => address.replace(/^https?:\/\//, '');
