import type { z } from 'zod';
import { problemsOf } from '../problems.ts';
import { Unreadable } from './skipped.ts';

/** Parses a value with a schema. Throws `Unreadable`, naming each field that does not fit. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Unreadable(problemsOf(parsed.error));
  return parsed.data;
}
