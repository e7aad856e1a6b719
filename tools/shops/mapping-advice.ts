import { valueAt } from '../../fallbacks/paths.ts';
import { type Mapping, OWN_SHAPE } from './mapping.ts';

/** Fields that nearly every order has, so that a path which no record has is most likely mistyped. */
const USUAL = ['id', 'status', 'email', 'placedAt', 'currency', 'total', 'paid'] as const;

export function mappingAdvice(mapping: Mapping, records: object[]): string[] {
  if (records.length === 0 || mapping === OWN_SHAPE) return [];

  const named = [
    ...USUAL.map((name) => ({ name, paths: mapping[name]?.paths ?? [] })),
    { name: 'items.path', paths: mapping.items?.path ? [mapping.items.path] : [] },
  ];
  const isThere = (path: string) => records.some((record) => valueAt(record, path) !== undefined);
  return named
    .filter(({ paths }) => paths.length > 0 && !paths.some(isThere))
    .map(({ name, paths }) => `mapping.${name} names ${paths.join(', ')}, which no order that was read has.`);
}
