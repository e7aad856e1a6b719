import type { z } from 'zod';
import { problemsOf } from '../../tools/problems.ts';

/** Checks a command's flags. The error names each wrong one as it is typed, such as `--seed`. */
export function parseFlags<T>(schema: z.ZodType<T>, flags: object): T {
  const parsed = schema.safeParse(flags);
  if (parsed.success) return parsed.data;
  for (const { path } of parsed.error.issues) path[0] = `--${String(path[0])}`;
  throw new Error(problemsOf(parsed.error));
}
