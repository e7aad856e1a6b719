import { causeOf } from '../../../fallbacks/cause.ts';
import { parseInBackground } from '../background.ts';
import { MEGABYTE } from './limits.ts';
import { DISALLOWED, failed, gone, locked, type Visit } from './outcome.ts';
import type { SiteClient } from './site-client.ts';

function missOf(status: number) {
  if ([401, 403].includes(status)) return locked;
  return [404, 410].includes(status) ? gone : failed;
}

/** Fetches and parses one address. It never rejects. */
export async function visit(
  client: SiteClient,
  asked: string,
  maxBytes: number,
  signal: AbortSignal,
  under?: string[],
): Promise<Visit> {
  try {
    const fetched = await client.get(asked, maxBytes);
    const { url, isTemporary } = fetched;
    const way = { asked, url, isTemporary };
    // A sign-in is often on another host, or at a path that robots.txt forbids.
    const ended = isTemporary ? locked : gone;
    if (fetched.kind === 'elsewhere') return { ...way, found: ended(`it redirects to ${new URL(url).host}`) };
    if (fetched.kind === 'disallowed') return { ...way, found: ended(DISALLOWED) };

    const { status, headers, bytes, isCut } = fetched;
    if (status >= 300) return { ...way, status, found: missOf(status)(`it answered ${status}`) };
    if (isCut) return { ...way, found: failed(`it is over the limit of ${maxBytes / MEGABYTE} MB`) };

    const contentType = headers['content-type']?.join() ?? '';
    const robotsTag = headers['x-robots-tag']?.join('\n') ?? '';
    const found = await parseInBackground({ url, bytes, contentType, robotsTag, under }, signal);
    return { ...way, found: found ?? gone('it is not a web page. If it is an article, upload it') };
  } catch (error) {
    return { asked, url: asked, isTemporary: false, found: failed(causeOf(error)) };
  }
}
