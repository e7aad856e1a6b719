import type { XmlVisitor } from './archive.ts';
import type { Look } from './cells.ts';

/** The ids of the date formats that a workbook need not spell out. The higher ones are East Asian. */
const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);

/** Excel's own limit. */
const MAX_FORMAT_LENGTH = 255;

function lookOf(format: string): Look {
  if (/[dy]/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''))) return { kind: 'date' };

  // `"A-"0000` shows 42 as A-0042, and that is the number on the customer's receipt.
  const [, literal = '', zeros = ''] = /^((?:"[^"]*"|\\.)*)(0+)$/.exec(format) ?? [];
  if (!literal && zeros.length < 2) return { kind: 'plain' };
  return { kind: 'padded', prefix: literal.replace(/["\\]/g, ''), digits: zeros.length };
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
      if (name === 'xf' && isForCells)
        looks.push(spelled.get(id) ?? { kind: isBuiltInDate(id) ? 'date' : 'plain' });
    },
    close(name) {
      if (name === 'cellXfs') isForCells = false;
    },
  };
}
