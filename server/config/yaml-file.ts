import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { readText } from './text-file.ts';

const QUOTING_HINT =
  'Indent with plain spaces, and put text in quotes if it starts with {{ or holds ": " or " #".';

/** Reads a YAML file through a schema. Each complaint names the file, the line and the cause. */
export function readYamlFile<T>(path: string, schema: z.ZodType<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false });
  const at = (offset: number) => `${path}, line ${lineCounter.linePos(offset).line}`;

  const [syntaxError] = document.errors;
  if (syntaxError) throw new Error(`${at(syntaxError.pos[0])}: ${syntaxError.message}. ${QUOTING_HINT}`);

  const parsed = schema.safeParse(document.toJS());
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

  const complaints = parsed.error.issues.map((issue) => {
    const exactPath =
      issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const field = issue.path.length > 0 ? `${issue.path.join('.')}: ` : '';
    return `${at(offsetOf(exactPath))}: ${field}${issue.message}`;
  });
  throw new Error(complaints.join('\n'));
}
