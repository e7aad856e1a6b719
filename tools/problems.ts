import type { z } from 'zod';

/** The most problems that one message names, so that a long list of wrong values gives a short complaint. */
const MAX_NAMED = 20;

/** What a schema found wrong, in one line that names each field: `items.0.price: expected …`. */
export function problemsOf({ issues }: z.ZodError): string {
  const named = issues
    .slice(0, MAX_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  const more = issues.length - named.length;
  return [...named, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
