import { z } from 'zod';

export type Variables = Record<string, string | undefined>;

/** Replaces each `${NAME}` in a part of the file, so that the file holds no secret and can be committed. */
export function withVariables<T extends z.ZodType>(variables: Variables, schema: T) {
  const expand = (value: unknown, path: PropertyKey[], context: z.RefinementCtx): unknown => {
    if (typeof value === 'string')
      return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
        if (!variables[name])
          context.addIssue({
            code: 'custom',
            path,
            message: `${name} is not set in the environment or in .env`,
          });
        return variables[name] ?? '';
      });
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((entry, index) => expand(entry, [...path, index], context));
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, expand(entry, [...path, key], context)]),
    );
  };

  return z.preprocess((value, context) => expand(value ?? undefined, [], context), schema);
}
