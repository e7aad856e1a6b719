import type { Breach } from './check/check.ts';
import type { Summary } from './figures.ts';

/** Lays rows out as text, with the first column aligned left and the others right. */
function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  const width = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => cell[column === 0 ? 'padEnd' : 'padStart'](width(column));
  return cells.map((row) => row.map(pad).join('  ')).join('\n');
}

export function reportOf({ runs, total, exercised, delays }: Summary): string {
  const counts = table([
    ['Seed', 'Sent', 'Answered', 'Lost', 'Doubled', 'Wrong', 'Leaked'],
    ...runs.map(Object.values),
    ...(runs.length > 1 ? [['All', ...Object.values(total)]] : []),
  ]);
  const waits = table([
    ['Waited during', 'Messages', 'Median ms', '95% ms', 'Longest ms'],
    ...delays.map(({ during, ...figures }) => [during.replaceAll('_', ' '), ...Object.values(figures)]),
  ]);
  const happenings = table([
    ['Faults', exercised.faults],
    ['Messages sent again', exercised.resent],
    ['Answers from the backup', exercised.fromBackup],
    ['Times the model misbehaved', exercised.modelMischief],
    ['Changes made', exercised.changesDone],
    ['Changes rejected after consent', exercised.changesRejected],
    ['Changes declined', exercised.changesDeclined],
    ['Takeovers by staff', exercised.takeovers],
  ]);
  return [counts, waits, happenings].join('\n\n');
}

export function describeBreach({ seed, promise, customer, kind, detail }: Breach): string {
  return `seed ${seed}, promise ${promise}, customer ${customer}, ${kind}: ${detail}`;
}
