/** Request templates from the settings, with `{placeholders}` that code fills. No value can escape its placeholder. */
import { z } from 'zod';
import { checkHeader, type HttpRequest } from '../fallbacks/clients/http.ts';
import { valueAt } from '../fallbacks/paths.ts';

const PLACEHOLDER = /\{([a-z_][\w.]*)\}/gi;
const ONLY_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`, 'i');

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

/** The names of the placeholders in a text, or anywhere inside a value. */
export function placeholdersIn(template: unknown): string[] {
  if (typeof template === 'string') return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return typeof template === 'object' && template !== null
    ? Object.values(template).flatMap(placeholdersIn)
    : [];
}

/** A schema refinement: every placeholder must be one of `known`, or a path inside one. */
export function onlyPlaceholders(known: string[], template: unknown, context: z.RefinementCtx): void {
  const isKnown = (name: string) => known.some((one) => name === one || name.startsWith(`${one}.`));
  for (const name of placeholdersIn(template).filter((one) => !isKnown(one)))
    context.addIssue(`nothing fills {${name}}; there is ${known.map((one) => `{${one}}`).join(', ')}`);
}

/** Encodes a value for a URL. Throws for `.` and `..`, which encoding leaves alone and which would change the path. */
export function urlPart(value: unknown): string {
  const text = String(value ?? '');
  if (/^\.{1,2}$/.test(text)) throw new Error(`"${text}" cannot be part of an address`);
  return encodeURIComponent(text);
}

export function fillText(
  template: string,
  values: object,
  format: (value: unknown, place: string) => string = String,
): string {
  return template.replace(PLACEHOLDER, (_, name: string) => format(valueAt(values, name) ?? '', name));
}

function fillUrl(template: string, values: object): string {
  return template.replace(PLACEHOLDER, (_, name: string, at: number) => {
    const part = urlPart(valueAt(values, name));
    // `/orders/` is another route than `/orders/7`.
    if (part === '' && !template.slice(0, at).includes('?')) throw new Error(`${name} is missing`);
    return part;
  });
}

/** Fills the placeholders anywhere in a value. A text that is only a placeholder takes the type of its value. */
export function fillValue(template: unknown, values: object): unknown {
  if (typeof template === 'string') {
    const name = ONLY_PLACEHOLDER.exec(template)?.[1];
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
