/** The one rule for every link that the widget shows. */

export interface SafeLink {
  href: string;
  label: string;
  /** The host that the link leads to, unless the label is the URL itself. */
  host?: string;
}

/** Matches text that reads as a URL: a scheme, or two words joined by a dot, in any script. */
const LIKE_AN_ADDRESS = /:\/\/|[\p{L}\p{N}][.。․]\p{L}/u;
const INVISIBLE = /[\p{Cf}\p{M}]/gu;

/** A link that is safe to show; undefined unless `address` is http(s). A label that reads as a URL is replaced. */
export function safeLink(address: string, label = ''): SafeLink | undefined {
  const url = parseUrl(address);
  // `https://shop.example@elsewhere.example` leads elsewhere.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;

  const { href, host } = url;
  const seen = label.normalize('NFKC').replace(INVISIBLE, '').trim();
  if (seen && !LIKE_AN_ADDRESS.test(seen)) return { href, label, host };
  return { href, label: href === `${url.origin}/` ? url.origin : href };
}

function parseUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}
