/** Reads paths and addresses in the forms that people type, paste and drag into a terminal. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tryOr } from '../../../fallbacks/try-or.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1'];

/** Hosts that seldom have a certificate: addresses, names of one word, and names under `localhost` or `local`. */
const LOCAL_HOST = /^([\d.]+|[^.]+|.*\.local(host)?)$/;

export const unquoted = (text: string) => text.replace(/^(?:& )?["'“‘<](.*)["'”’>]$/s, '$1');

/** Whether an answer puts a question off. */
export const isNone = (answer: string) => /^(later|none|no|n|skip|-)$/i.test(answer);

/** The absolute path of the file or folder that an answer names; undefined if there is none. */
export function existingPath(answer: string): string | undefined {
  const bare = unquoted(answer);
  const readings = [
    answer,
    bare,
    // A terminal escapes a dragged path for the shell, inside single quotes or with none.
    bare.replaceAll("'\\''", "'"),
    bare.replace(/\\(.)/g, '$1'),
    tryOr(() => fileURLToPath(bare), bare),
  ];
  return readings
    .filter(Boolean)
    .map((path) => resolve(path.replace(/^~(?=$|[/\\])/, homedir)))
    .find(existsSync);
}

/** As `existingPath`, but throws if there is none. */
export function pathOf(answer: string): string {
  const path = existingPath(answer);
  if (!path) throw new Error(`There is no file or folder ${unquoted(answer)}.`);
  return path;
}

/** The web address in an answer, which may lack its scheme. Throws if it is none, or holds a password. */
export function addressOf(answer: string): URL {
  const bare = unquoted(answer);
  const hasScheme = bare.includes('://');
  const url = tryOr(() => new URL(hasScheme ? bare : `http://${bare}`), undefined);
  if (url?.username || url?.password) throw new Error('Give the address without a user name or password.');

  const isPlausible = url && (hasScheme || url.port || /^localhost$|\w\.\w/.test(url.hostname));
  if (
    !isPlausible ||
    !/^https?:$/.test(url.protocol) ||
    /^[./\\~]|\*/.test(bare) ||
    /^0\.0\.(?!0\.0)/.test(url.host)
  )
    throw new Error(`${bare} is not a web address, such as shop.example or localhost:8080.`);

  return hasScheme || LOCAL_HOST.test(url.hostname) ? url : new URL(`https://${bare}`);
}

/** A site's origin, and its twin that browsers count as another: with or without `www`, or this machine's other name. */
export function originsOf({ origin, protocol, hostname, port }: URL): string[] {
  const on = (name: string) => `${protocol}//${name}${port && `:${port}`}`;
  if (LOOPBACK_NAMES.includes(hostname)) return [...new Set([origin, ...LOOPBACK_NAMES.map(on)])];
  if (hostname.startsWith('www.')) return [origin, on(hostname.slice('www.'.length))];
  return hostname.split('.').length === 2 && !LOCAL_HOST.test(hostname)
    ? [origin, on(`www.${hostname}`)]
    : [origin];
}

/** A shop's address without a query, which may hold a token. */
export function shopAddressOf(answer: string): string {
  const { origin, pathname } = addressOf(answer);
  return origin + pathname.replace(/\/(wp-(json|admin)\b.*)?$/, '');
}

/** A Shopify shop's origin, from its short name, its address, or that of a page of its admin. */
export function shopifyAddressOf(answer: string): string {
  const { origin, hostname, pathname } = addressOf(
    /^[\w-]+$/.test(answer) ? `${answer}.myshopify.com` : answer,
  );
  if (hostname !== 'admin.shopify.com') return origin;

  const [, store] = /^\/store\/([\w-]+)/.exec(pathname) ?? [];
  if (!store) throw new Error("That address names no shop. Copy it from a page of your shop's admin.");
  return `https://${store}.myshopify.com`;
}
