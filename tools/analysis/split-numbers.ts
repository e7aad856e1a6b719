import type { Cell } from '../tables/table.ts';
import { unitOf } from './cell-kind.ts';

/** Joins neighbours that make one number, from the first cell on, until `excess` cells are gone. */
function joined(cells: Cell[], excess: number, join: (earlier: Cell, later: Cell) => string): Cell[] {
  const result: Cell[] = [];
  let left = excess;
  for (const cell of cells) {
    const whole = join(result.at(-1) ?? '', cell);
    if (left > 0 && cell !== '' && result.at(-1) && unitOf(whole) !== undefined) {
      result[result.length - 1] = whole;
      left--;
    } else result.push(cell);
  }
  return result;
}

/** Mends a row that unquoted commas in numbers made wider than `width`; undefined unless there is just one way. */
export function withNumbersRejoined(cells: Cell[], width: number): Cell[] | undefined {
  const excess = cells.length - width;
  const forwards = joined(cells, excess, (left, right) => `${left},${right}`);
  const backwards = joined(cells.toReversed(), excess, (right, left) => `${left},${right}`).reverse();
  return forwards.length === width && forwards.every((cell, at) => cell === backwards[at])
    ? forwards
    : undefined;
}
