import type { z } from 'zod';

/** What a schema found wrong, in one line that names each field: `items.0.price: expected …`. */
export function problemsOf(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
