import { z } from 'zod';
import { byForm } from '../../../../tools/forms.ts';
import type { Input } from '../engine/node.ts';
import type { templateSchemas, Variables } from './templates.ts';

const UNIT_MS = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION_HINT = 'expected a length of time such as 30s, 10m, 2h or 3d';

export const duration = z
  .string(DURATION_HINT)
  .toLowerCase()
  .transform((text, context) => {
    const [, amount, unit] = /^(\d{1,6}(?:\.\d+)?) ?(ms|s|m|h|d)$/.exec(text) ?? [];
    const milliseconds = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
    if (!(milliseconds > 0)) context.addIssue(DURATION_HINT);
    return milliseconds;
  });

export const name = z.string().regex(/^[a-z][\w-]*$/i, 'expected a name made of letters, digits and _');

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A schema for one wording, or one for each language. A language that is missing gets the first. */
export function translated<T>(one: z.ZodType<T>, languages: string[]): z.ZodType<(tag: string) => T> {
  const each = z
    .partialRecord(z.enum(languages), one)
    .refine((wordings) => Object.keys(wordings).length > 0, 'expected at least one language')
    .transform((wordings) => (tag: string) => (wordings[tag] ?? Object.values(wordings)[0]) as T);

  return byForm((value) => (isMapping(value) ? each : one.transform((wording) => () => wording)));
}

/** A schema for any YAML value, in which each string is a template. */
export function data({
  valueOrText,
}: ReturnType<typeof templateSchemas>): z.ZodType<Input<Variables, unknown>> {
  const any: z.ZodType<Input<Variables, unknown>> = byForm((value): z.ZodType<Input<Variables, unknown>> => {
    if (typeof value === 'string') return valueOrText;
    if (Array.isArray(value))
      return z.array(any).transform((items) => (scope, run) => items.map((item) => item(scope, run)));
    if (isMapping(value)) return mapping(any);
    return z.unknown().transform(() => () => value);
  });
  return any;
}

export function readAll<T>(fields: Record<string, Input<Variables, T>>): Input<Variables, Record<string, T>> {
  return (scope, run) =>
    Object.fromEntries(Object.entries(fields).map(([key, read]) => [key, read(scope, run)]));
}

export function mapping<T>(
  field: z.ZodType<Input<Variables, T>>,
): z.ZodType<Input<Variables, Record<string, T>>> {
  return z.record(z.string(), field).transform(readAll);
}
