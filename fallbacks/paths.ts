/** The value at a path such as `buyer.emails.0`. A name that itself holds dots, as a column's may, comes first. */
export function valueAt(record: unknown, path: string): unknown {
  if (typeof record !== 'object' || record === null) return undefined;
  if (Object.hasOwn(record, path)) return Object(record)[path];

  const dot = path.indexOf('.');
  return dot === -1 ? undefined : valueAt(valueAt(record, path.slice(0, dot)), path.slice(dot + 1));
}
