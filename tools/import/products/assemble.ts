/** Makes one product of the rows that have its handle. */
import Big from 'big.js';
import { decimalOf } from '../../money.ts';
import type { Product, Variant } from '../../products/product.ts';
import { currencyOf, isCurrencySign } from '../../tables/currencies.ts';
import type { Notation } from '../../tables/notation.ts';
import { quoted } from '../../tables/quoted.ts';
import type { Cell } from '../../tables/table.ts';
import { distinct, folded } from '../../tables/words.ts';
import { foldCase } from '../../unicode.ts';
import type { Job } from '../job.ts';
import type { AtRow, Group } from '../row-groups.ts';
import { Unreadable } from '../skipped.ts';
import { identifierOf } from '../table/identifiers.ts';
import type { ProductField, ProductHeader } from './header.ts';

export type ProductLine = Partial<Record<ProductField, Cell>> & {
  /** Why the row cannot be trusted. Its whole product is then skipped. */
  fault?: string;
};

/** A product whose SKUs are still as the file has them: perhaps empty, or repeated. */
export type Listing = Omit<Product, 'variants'> & { variants: Partial<Variant>[] };

interface Context {
  job: Job;
  header: ProductHeader;
  notation: Notation;
}

const OPTIONS = ['option1', 'option2', 'option3'] as const;

/** The value that Shopify gives the one option of a product without options. */
const NO_OPTION = 'defaulttitle';

/** True and false as Shopify writes them, and as a spreadsheet saves them again in other languages. */
const TRUE = ['true', 'yes', 'y', '1', 'wahr', 'vrai', 'verdadero'];
const FALSE = ['false', 'no', 'n', '0', 'falsch', 'faux', 'falso'];

const wordIn = (cell: Cell | undefined) => folded(String(cell ?? ''));

/** The value that a product's rows give for one of its own fields. Throws `Unreadable` if they differ. */
function statedIn(group: Group<ProductLine>, field: ProductField, { header }: Context): string | undefined {
  const stated = group.flatMap(({ content }) => content[field]?.toString() ?? []);
  const [first, other] = distinct(stated, String);
  if (other === undefined) return first;
  throw new Unreadable(
    `the product has both ${quoted(first)} and ${quoted(other)} as its ${header.fields.get(field)?.title}`,
  );
}

function figureIn(
  { row, content }: AtRow<ProductLine>,
  field: 'price' | 'stock',
  { header, notation }: Context,
) {
  const cell = content[field];
  if (cell === undefined) return undefined;

  // Shopify puts an apostrophe before a minus sign, so that no spreadsheet takes it for a formula.
  const { decimal, units } = notation.number(typeof cell === 'string' ? cell.replace(/^'/, '') : cell);
  const fits =
    field === 'price'
      ? Number(decimal) >= 0 && units.every(isCurrencySign)
      : Number.isInteger(Number(decimal)) && units.length === 0;
  if (decimal && fits) return { decimal, currency: units.map(currencyOf).find(Boolean) };

  const expected = field === 'price' ? 'an amount, such as 29.00' : 'a whole number';
  throw new Unreadable(
    `${header.fields.get(field)?.title} on row ${row} is ${quoted(cell)}: expected ${expected}`,
  );
}

/** A variant's stock. One that is not tracked, or is sold on when it has run out, is for sale whatever its figure. */
function stockIn(
  line: AtRow<ProductLine>,
  context: Context,
): Pick<Variant, 'stock' | 'available' | 'isStockUnknown'> {
  const { tracker, policy } = line.content;
  const isUntracked = context.header.fields.has('tracker') && tracker === undefined;
  if (isUntracked || ['continue', ...TRUE].includes(wordIn(policy))) return { available: true };

  const stock = figureIn(line, 'stock', context);
  if (!stock && tracker !== undefined) {
    const column = context.header.fields.get('stock')?.title ?? 'Variant Inventory Qty';
    context.job.findings.warn(
      line.row,
      `its stock is tracked, but the file gives no "${column}", so the bot cannot say whether it is in stock.`,
    );
    return { isStockUnknown: true };
  }
  return stock ? { stock: Math.max(0, Number(stock.decimal)) } : {};
}

function skuIn({ row, content: { sku } }: AtRow<ProductLine>, { job }: Context): string | undefined {
  if (sku === undefined) return undefined;
  if (identifierOf(sku) !== undefined) return String(sku).replace(/^'/, '');
  job.findings.warnWith(row, 'a spreadsheet has rounded or lost its SKU, which was left out', quoted(sku));
  return undefined;
}

function variantIn(
  line: AtRow<ProductLine>,
  names: (string | undefined)[],
  context: Context,
): Partial<Variant> {
  const options = OPTIONS.flatMap((option, index) => {
    const value = line.content[`${option}Value`];
    return value === undefined || wordIn(value) === NO_OPTION
      ? []
      : [[names[index] ?? option, String(value)]];
  });
  const price = figureIn(line, 'price', context);

  return {
    sku: skuIn(line, context),
    options: options.length > 0 ? Object.fromEntries(options) : undefined,
    price: price && decimalOf(Big(price.decimal)),
    ...stockIn(line, context),
  };
}

/** The rows that each state a variant. Any other only adds an image, and a variant's second row is skipped. */
function variantLines(group: Group<ProductLine>): {
  lines: AtRow<ProductLine>[];
  repeats: [number, number][];
} {
  const lines = new Map<string, AtRow<ProductLine>>();
  const repeats: [number, number][] = [];

  for (const line of group) {
    const { sku, price, option1Value, option2Value, option3Value } = line.content;
    const marks = [option1Value, option2Value, option3Value, sku];
    if (price === undefined && marks.every((cell) => cell === undefined)) continue;

    // Where the option columns have been trimmed away, only the price may tell two variants apart.
    const key = foldCase([...marks, option1Value ?? sku ?? price].join('\n'));
    const first = lines.get(key);
    if (first) repeats.push([line.row, first.row]);
    else lines.set(key, line);
  }
  return { lines: [...lines.values()], repeats };
}

/** Why customers cannot see a product; undefined if they can. */
function withdrawalIn(group: Group<ProductLine>, context: Context): string | undefined {
  const status = statedIn(group, 'status', context);
  if (status && wordIn(status) !== 'active') return `its status is ${quoted(status)}`;
  const isUnpublished = FALSE.includes(wordIn(statedIn(group, 'published', context)));
  return isUnpublished ? 'it is not published on the online store' : undefined;
}

/** The product that a group of rows describes. Throws `Unreadable`, also for one that customers cannot see. */
export function assembleProduct(group: Group<ProductLine>, context: Context): Listing {
  const { job, header } = context;
  const fault = group.find(({ content }) => content.fault)?.content.fault;
  if (fault) throw new Unreadable(fault);

  const id = String(group[0].content.handle);
  const withdrawal = withdrawalIn(group, context);
  if (withdrawal) {
    job.withdrawn.push(id);
    throw new Unreadable(`not for sale: ${withdrawal}`);
  }

  const name = statedIn(group, 'title', context);
  if (!name) throw new Unreadable(`no row of ${quoted(id)} has a title`);

  const names = OPTIONS.map((option) => statedIn(group, `${option}Name`, context));
  const { lines, repeats } = variantLines(group);
  const shown = lines.map((line) => figureIn(line, 'price', context)?.currency).find(Boolean);
  const product = {
    id,
    name,
    description: statedIn(group, 'body', context),
    currency: header.fields.get('price')?.currency ?? shown,
    variants: lines.length > 0 ? lines.map((line) => variantIn(line, names, context)) : [{}],
  };

  for (const [row, first] of repeats) job.skipped.add(row, `the same variant as row ${first}`);
  return product;
}
