/** Which columns of a header hold which fields, by their names and by the shop's mapping. */
import type { Field } from '../../shops/mapping.ts';
import { quoted } from '../findings.ts';
import type { ImportMapping } from '../job.ts';
import { type Column, Columns } from './columns.ts';
import type { Cell } from './table.ts';
import { type FieldName, OWN, type Platform, SHOPIFY, VAGUE_IDS, WOOCOMMERCE } from './vocabulary.ts';

export interface Source extends Omit<Field, 'paths'> {
  columns: Column[];
  /** Read where `columns` are empty. */
  otherwise?: Column[];
}

export type Sources = Map<FieldName, Source>;

export interface Layout {
  platform: Platform;
  columns: Columns;
  fields: Sources;
  /** Items side by side, as in "Item Name #1" and "Item Name #2". */
  numberedItems: Sources[];
  /** Cells that each hold whole items, as WooCommerce's plugins pack them. */
  packedItems: Column[];
}

export const isItemField = (field: string) => field.startsWith('items.');

const PACKED = /^(lineitem\d+|orderitem\d+|lineitems|orderitems|products)$/;

const numberIn = ({ name }: Column) => Number(name.replace(/\D/g, ''));

const entriesOf = ({ vocabulary }: Platform) => Object.entries(vocabulary) as [FieldName, string[]][];

function recognisedFields(columns: Columns, platform: Platform): Sources {
  const fields: Sources = new Map();
  const isPresent = (joined: string) => joined.split('+').every((name) => columns.has(name));
  const columnsOf = (joined: string) => joined.split('+').flatMap((name) => columns.named(name) ?? []);

  for (const [field, names] of entriesOf(platform)) {
    const [best, next] = names.filter(isPresent);
    // An export fills `order_id` where it has no `order_number`. In a shop's own sheet, nothing says that.
    const hasStandIn =
      next && platform !== OWN && /^(id|email|shippingAddress\.(region|country|name))$/.test(field);
    if (best)
      fields.set(field, { columns: columnsOf(best), otherwise: hasStandIn ? columnsOf(next) : undefined });
  }

  // On its own, "State" may as well be the order's, and "Region" a sales district.
  if (platform === OWN && !fields.has('shippingAddress.line1') && !fields.has('shippingAddress.city'))
    fields.delete('shippingAddress.region');

  const vague = VAGUE_IDS.find(isPresent);
  if (vague && !fields.has('id') && (fields.has('status') || fields.has('total')))
    fields.set('id', { columns: columnsOf(vague) });
  return fields;
}

function numberedItemsOf(columns: Columns, platform: Platform): Sources[] {
  const items = new Map<number, Sources>();
  const numbered = columns.all.filter(({ name }) => /^\D+\d+\D*$/.test(name));

  for (const [field, names] of entriesOf(platform).filter(([name]) => isItemField(name)))
    for (const name of names)
      for (const column of numbered.filter((one) => one.name.replace(/\d+/, '') === name)) {
        const number = numberIn(column);
        const item: Sources = items.get(number) ?? new Map();
        if (!item.has(field)) items.set(number, item.set(field, { columns: [column] }));
      }
  return [...items].sort(([left], [right]) => left - right).map(([, item]) => item);
}

function mappedFields(columns: Columns, { statuses: _notColumns, ...mapping }: ImportMapping): Sources {
  const { items, shippingAddress, shipments, refunds, ...simple } = mapping;
  const grouped = Object.entries({ items, shippingAddress, shipments, refunds }).flatMap(([group, given]) => {
    const { path, ...fields } = given ?? {};
    if (path) columns.faults.push(`a table has no lists. Take "path" out of the mapping's ${group}`);
    return Object.entries(fields).map(([name, field]) => [`${group}.${name}`, field]);
  });

  const sources: Sources = new Map();
  for (const [name, { paths, ...rest }] of [...Object.entries(simple), ...grouped] as [FieldName, Field][]) {
    const found = paths.flatMap((path) => columns.titled(path) ?? []);
    if (found.length === paths.length) sources.set(name, { ...rest, columns: found });
    else
      columns.faults.push(
        `it has no column ${paths.map(quoted).join(' or ')}, which the mapping gives for ${name}`,
      );
  }
  return sources;
}

function packedItemsOf({ all }: Columns): Column[] {
  const packed = all.filter(({ name }) => PACKED.test(name));
  return packed.sort((left, right) => numberIn(left) - numberIn(right));
}

function recognised(columns: Columns): Layout {
  const platform =
    [SHOPIFY, WOOCOMMERCE].find(({ telltales }) => telltales.some((name) => columns.has(name))) ?? OWN;
  return {
    platform,
    columns,
    fields: recognisedFields(columns, platform),
    numberedItems: numberedItemsOf(columns, platform),
    packedItems: platform === WOOCOMMERCE ? packedItemsOf(columns) : [],
  };
}

/** Gives nothing unless the row names an order number and something else. */
export function layoutOf(cells: Cell[], mapping?: ImportMapping): Layout | undefined {
  const columns = new Columns(cells);
  const layout: Layout = mapping?.id
    ? {
        platform: { ...OWN, name: 'The given mapping' },
        columns,
        fields: new Map(),
        numberedItems: [],
        packedItems: [],
      }
    : recognised(columns);

  const mapped = mapping ? mappedFields(columns, mapping) : [];
  const taken = [...mapped].flatMap(([, source]) => source.columns);
  // A column that the mapping explains no longer means what its name suggests.
  for (const [field, source] of layout.fields)
    if (source.columns.some((column) => taken.includes(column))) layout.fields.delete(field);
  for (const [field, source] of mapped) layout.fields.set(field, source);

  return layout.fields.has('id') && (mapping?.id || sizeOf(layout) > 1) ? layout : undefined;
}

export function sizeOf({ fields, numberedItems, packedItems }: Layout): number {
  return fields.size + numberedItems.length + packedItems.length;
}

/** Whether an order takes a row for each item, and not one for all. */
export function hasRowPerItem({ fields, numberedItems, packedItems, platform }: Layout): boolean {
  if (platform === SHOPIFY) return true;
  return [...fields.keys()].some(isItemField) && numberedItems.length + packedItems.length === 0;
}

export function titleOf(field: FieldName, { fields }: Layout): string {
  return fields.get(field)?.columns[0]?.title ?? field;
}
