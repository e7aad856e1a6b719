import { isMap, isNode, isScalar } from 'yaml';
import { z } from 'zod';
import { readYamlDocument, type YamlDocument } from './yaml-document.ts';

const MAX_COMPLAINTS = 50;

/** Reads a YAML file through a schema. Each complaint names the file, the line and the cause. */
export const readYamlFile = <T>(path: string, schema: z.ZodType<T>): T =>
  parseYaml(readYamlDocument(path), schema);

/** A section of a file whose schema belongs to a higher layer. `parse` complains as `readYamlFile` does. */
export interface YamlSection {
  /** The section as it was written. */
  value: unknown;
  parse<T>(schema: z.ZodType<T>): T;
}

export function sectionOf(file: YamlDocument, name: string, value: unknown): YamlSection {
  return {
    value,
    parse: <T>(schema: z.ZodType<T>) => parseYaml(file, z.object({ [name]: schema }))[name] as T,
  };
}

export function parseYaml<T>({ document, value, at }: YamlDocument, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;

  /** Where a field's name stands or, for a missing field, the nearest thing around it. */
  const offsetOf = (fieldPath: PropertyKey[]): number => {
    if (fieldPath.length === 0) return 0;
    const parent = document.getIn(fieldPath.slice(0, -1), true);
    const pair =
      isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === fieldPath.at(-1));
    const node = pair ? pair.key : document.getIn(fieldPath, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(fieldPath.slice(0, -1));
  };

  const complaints = parsed.error.issues.slice(0, MAX_COMPLAINTS).map((issue) => {
    const exactPath =
      issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const field = issue.path.length > 0 ? `${issue.path.join('.')}: ` : '';
    return `${at(offsetOf(exactPath))}: ${field}${issue.message}`;
  });
  throw new Error(complaints.join('\n'));
}
