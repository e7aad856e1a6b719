import type { z } from 'zod';

/** A list of a thousand wrong values would otherwise give a longer complaint than itself. */
const MAX_NAMED = 20;

/** What a schema found wrong, in one line that names each field: `items.0.price: expected …`. */
export function problemsOf({ issues }: z.ZodError): string {
  const named = issues
    .slice(0, MAX_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  const more = issues.length - named.length;
  return [...named, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
