import { currencyOf } from '../currencies.ts';
import type { XmlVisitor } from './archive.ts';
import type { Look } from './cells.ts';

/** The ids of the date formats that a workbook need not spell out. The higher ones are East Asian. */
const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);

const isBuiltInTime = (id: number) =>
  (id >= 18 && id <= 21) || id === 32 || id === 33 || (id >= 45 && id <= 47);

/** Excel's own limit. */
const MAX_FORMAT_LENGTH = 255;

/** A format that hides the cents does not mean that nobody paid them. */
const MIN_DECIMALS = 2;

function builtInLook(id: number): Look {
  if (isBuiltInDate(id)) return { kind: 'date' };
  if (isBuiltInTime(id)) return { kind: 'time' };
  const isAmount = (id >= 1 && id <= 8) || (id >= 37 && id <= 44);
  return isAmount ? { kind: 'rounded', decimals: MIN_DECIMALS } : { kind: 'plain' };
}

/** As in `[$€-407]`, `"CHF"` or a bare `£`. */
function currencyIn(format: string): string | undefined {
  const signs = [...format.matchAll(/\[\$([^\]-]*)|"([^"]*)"|(\p{Sc})/gu)];
  return signs.map(([, coded, literal, bare]) => currencyOf(coded ?? literal ?? bare ?? '')).find(Boolean);
}

function lookOf(format: string): Look {
  const codes = format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  if (/[dy]/i.test(codes)) return { kind: 'date' };
  if (/:(?:mm|ss)/i.test(codes)) return { kind: 'time' };

  // `"A-"0000` shows 42 as A-0042, and that is the number on the customer's receipt.
  const currency = currencyIn(format);
  const [, literal = '', zeros = ''] = /^((?:"[^"]*"|\\.)*)(0+)$/.exec(format) ?? [];
  if (zeros.length > 1 || (literal && !currency))
    return { kind: 'padded', prefix: literal.replace(/["\\]/g, ''), digits: zeros.length };

  if (!currency && (!/[0#]/.test(codes) || /[%/:]|e[+-]/i.test(codes))) return { kind: 'plain' };
  const [, fraction = ''] = /\.([0#?]+)/.exec(codes) ?? [];
  return { kind: 'rounded', decimals: Math.max(fraction.length, MIN_DECIMALS), currency };
}

/** Fills `looks` in the order by which cells refer to them. */
export function styleVisitor(looks: Look[]): XmlVisitor {
  const spelled = new Map<number, Look>();
  let isForCells = false;

  return {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);
      if (name === 'numFmt') spelled.set(id, lookOf(formatCode.slice(0, MAX_FORMAT_LENGTH)));
      if (name === 'cellXfs') isForCells = true;
      if (name === 'xf' && isForCells) looks.push(spelled.get(id) ?? builtInLook(id));
    },
    close(name) {
      if (name === 'cellXfs') isForCells = false;
    },
  };
}
