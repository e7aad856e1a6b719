import { currencyOf } from '../currencies.ts';
import type { XmlVisitor } from './archive.ts';
import type { NumberFormat } from './cells.ts';

/** Whether a format id is one of the built-in dates. Those from 27 up are East Asian. */
const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);

const isBuiltInTime = (id: number) =>
  (id >= 18 && id <= 21) || id === 32 || id === 33 || (id >= 45 && id <= 47);

/** Excel's limit on the length of a format code. */
const MAX_FORMAT_LENGTH = 255;

/** Rounding keeps at least the cents, which were paid even if a format hides them. */
const MIN_DECIMALS = 2;

function builtInFormat(id: number): NumberFormat {
  if (isBuiltInDate(id)) return { kind: 'date' };
  if (isBuiltInTime(id)) return { kind: 'time' };
  const isAmount = (id >= 1 && id <= 8) || (id >= 37 && id <= 44);
  return isAmount ? { kind: 'rounded', decimals: MIN_DECIMALS } : { kind: 'plain' };
}

/** The currency that a format code names, as in `[$€-407]`, `"CHF"` or a bare `£`. */
function currencyIn(format: string): string | undefined {
  const signs = [...format.matchAll(/\[\$([^\]-]*)|"([^"]*)"|(\p{Sc})/gu)];
  return signs.map(([, coded, literal, bare]) => currencyOf(coded ?? literal ?? bare ?? '')).find(Boolean);
}

function parseFormat(format: string): NumberFormat {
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

/** Fills `formats` so that the style index of a cell is an index into it. */
export function styleVisitor(formats: NumberFormat[]): XmlVisitor {
  const custom = new Map<number, NumberFormat>();
  let isForCells = false;

  return {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);
      if (name === 'numFmt') custom.set(id, parseFormat(formatCode.slice(0, MAX_FORMAT_LENGTH)));
      if (name === 'cellXfs') isForCells = true;
      if (name === 'xf' && isForCells) formats.push(custom.get(id) ?? builtInFormat(id));
    },
    close(name) {
      if (name === 'cellXfs') isForCells = false;
    },
  };
}
