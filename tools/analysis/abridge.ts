/** How much of a table a model is shown. The admin gets the whole result. */
const SHOWN = { rows: 50, length: 8_000, cellLength: 300 };

export function abridge<Cell>(rows: (Cell | string)[][]): (Cell | string)[][] {
  const short = (cell: Cell | string) =>
    typeof cell === 'string' && cell.length > SHOWN.cellLength
      ? `${cell.slice(0, SHOWN.cellLength).toWellFormed()}…`
      : cell;

  let length = 0;
  return rows
    .slice(0, SHOWN.rows)
    .map((row) => row.map(short))
    .filter((row) => {
      length += JSON.stringify(row).length;
      return length <= SHOWN.length;
    });
}
