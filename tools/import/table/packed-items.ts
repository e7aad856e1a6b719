/** The ways in which WooCommerce and its export plugins fit whole items into one cell. */
import { decodeHTMLStrict } from 'entities/decode';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { isJsonObject, type JsonObject } from '../json/lines.ts';
import { Unreadable } from '../skipped.ts';
import type { Values } from './vocabulary.ts';

/** A number inside a packed cell. A plugin wrote it, so it has a decimal point whatever the other cells have. */
const numeric = (value: unknown) =>
  /^-?\d{1,15}(\.\d+)?$/.test(String(value)) ? Number(value) : textual(value);

const textual = (value: unknown) =>
  value == null || value === '' ? undefined : decodeHTMLStrict(String(value));

function itemOf({ name, sku, quantity, qty, total, price }: JsonObject): Values {
  return {
    'items.sku': textual(sku),
    'items.name': textual(name),
    'items.quantity': numeric(quantity ?? qty),
    'items.price': numeric(price),
    'items.total': numeric(total),
  };
}

/** Reads `name:Red Hat|sku:003|quantity:1|total:100.00`, with a semicolon before any further item. */
function fromPairs(cell: string): JsonObject[] | undefined {
  const [, firstKey] = /^(id|name|product_id|sku):/i.exec(cell) ?? [];
  if (!firstKey) return undefined;

  return cell.split(new RegExp(`; ?(?=${firstKey}:)`)).map((item) => {
    const pairs = item.split(/\|(?= ?[\w -]{1,40}:)/).map((pair) => {
      const colon = pair.indexOf(':');
      return [pair.slice(0, colon).trim().toLowerCase(), pair.slice(colon + 1).trim()];
    });
    // An item's own fields come before its options, which may have the same names.
    return Object.fromEntries(pairs.reverse());
  });
}

/** Reads `2× Hoodie, 1× Cap`, as WooCommerce Analytics lists items. */
function fromList(cell: string): JsonObject[] | undefined {
  const items = cell.split(/, (?=-?\d{1,9} ?[×x] )/).map((item) => /^(-?\d{1,9}) ?[×x] (.+)$/s.exec(item));
  if (items.some((item) => item?.[1]?.startsWith('-'))) throw new Unreadable('a refund, and no order');
  return items.every(Boolean) ? items.map((item) => ({ quantity: item?.[1], name: item?.[2] })) : undefined;
}

function fromJson(cell: string): JsonObject[] | undefined {
  const items = tryOr(() => [JSON.parse(cell)].flat(), undefined);
  return items?.every(isJsonObject) ? items : undefined;
}

/** The items packed into a cell; undefined if it is in no known form. */
export function unpackItems(cell: string): Values[] | undefined {
  return (fromPairs(cell) ?? fromList(cell) ?? fromJson(cell))?.map(itemOf);
}
