import type { z } from 'zod';
import { checked } from '../checked.ts';
import type { Findings } from '../findings.ts';
import type { JsonObject } from './lines.ts';

/** Reads a record that is in one of Holdline's shapes already, and notes the fields that are no part of it. */
export function inOwnShape<T>(
  record: JsonObject,
  schema: z.ZodType<T>,
  fields: string[],
  findings: Findings,
): T {
  const known = Object.fromEntries(Object.entries(record).filter(([name]) => fields.includes(name)));
  const kept = checked(schema, known);

  for (const name of droppedFrom(record, kept, [])) findings.addUnused(name);
  return kept;
}

/** The paths of the fields inside a value that parsing has dropped, such as `variants.size`. */
function droppedFrom(given: unknown, kept: unknown, path: string[]): string[] {
  if (typeof given !== 'object' || given === null || typeof kept !== 'object' || kept === null) return [];
  // A list of options is read as an object, so the two have no names in common.
  if (Array.isArray(given) !== Array.isArray(kept)) return [];

  return Object.entries(given).flatMap(([name, value]) => {
    const inner = Array.isArray(given) ? path : [...path, name];
    if (name in kept) return droppedFrom(value, Object(kept)[name], inner);
    return value === null || value === '' ? [] : inner.join('.');
  });
}
