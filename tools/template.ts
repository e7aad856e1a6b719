/** Requests that the settings write out, with `{places}` that code fills. No value can leave its place. */
import { z } from 'zod';
import { checkHeader, type HttpRequest } from '../fallbacks/clients/http.ts';
import { valueAt } from '../fallbacks/paths.ts';

const PLACE = /\{([a-z_][\w.]*)\}/gi;
const WHOLE_PLACE = new RegExp(`^${PLACE.source}$`, 'i');

export function hasFixedHost(url: string): boolean {
  const origin = /^https?:\/\/[^/\\?#{}@]+(?=[/?#]|$)/.exec(url)?.[0];
  return origin !== undefined && URL.canParse(origin);
}

export const FIXED_HOST_HINT = 'expected an http or https address whose host is written out';

export const urlTemplate = z.string().trim().refine(hasFixedHost, FIXED_HOST_HINT);

export const headersSchema = z.record(z.string().regex(/^[\w-]+$/), z.coerce.string()).default({});

export const requestShape = {
  url: urlTemplate,
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']))
    .optional(),
  headers: headersSchema,
  body: z.json().optional(),
};

type RequestTemplate = z.output<z.ZodObject<typeof requestShape>>;

/** The names of the places in a text, or anywhere inside a value. */
export function placesIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(PLACE)].map(([, name = '']) => name);
  return typeof template === 'object' && template !== null ? Object.values(template).flatMap(placesIn) : [];
}

/** A check for a schema: every place must be one of these, or lie inside one. */
export function onlyPlaces(known: string[], template: unknown, context: z.RefinementCtx): void {
  const isKnown = (name: string) => known.some((one) => name === one || name.startsWith(`${one}.`));
  for (const name of placesIn(template).filter((one) => !isKnown(one)))
    context.addIssue(`nothing fills {${name}}; there is ${known.map((one) => `{${one}}`).join(', ')}`);
}

/** Percent-encoding leaves dots alone, and `..` would climb out of its place in a path. */
export function urlPart(value: unknown): string {
  const text = String(value ?? '');
  if (/^\.{1,2}$/.test(text)) throw new Error(`"${text}" cannot be part of an address`);
  return encodeURIComponent(text);
}

export function fillText(template: string, values: object): string {
  return template.replace(PLACE, (_, name: string) => String(valueAt(values, name) ?? ''));
}

function fillUrl(template: string, values: object): string {
  return template.replace(PLACE, (_, name: string, at: number) => {
    const part = urlPart(valueAt(values, name));
    // `/orders/` is another route than `/orders/7`.
    if (part === '' && !template.slice(0, at).includes('?')) throw new Error(`${name} is missing`);
    return part;
  });
}

/** A text that is one place and nothing else takes its value's type. */
export function fillValue(template: unknown, values: object): unknown {
  if (typeof template === 'string') {
    const name = WHOLE_PLACE.exec(template)?.[1];
    return name === undefined ? fillText(template, values) : valueAt(values, name);
  }
  if (typeof template !== 'object' || template === null) return template;
  if (Array.isArray(template)) return template.map((entry) => fillValue(entry, values));
  return Object.fromEntries(
    Object.entries(template).map(([name, entry]) => [name, fillValue(entry, values)]),
  );
}

export function fillRequest({ url, method, headers, body }: RequestTemplate, values: object): HttpRequest {
  return {
    url: fillUrl(url, values),
    method,
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, text]) => [name, checkHeader(name, fillText(text, values))]),
    ),
    body: fillValue(body, values),
  };
}
