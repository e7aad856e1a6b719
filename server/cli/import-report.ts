/** What `holdline import` prints. The result goes to standard output, and all else to standard error. */
import { once } from 'node:events';
import type { Findings } from '../../tools/import/findings.ts';
import type { Job } from '../../tools/import/job.ts';
import type { SkippedRows } from '../../tools/import/skipped.ts';

const SKIPPED_SHOWN = 20;
const PROGRESS_STEP = 10_000;
const LOG_PROGRESS_EVERY_MS = 5_000;
const CLEAR_LINE = '\r\u001b[K';

/** Rewrites one line on a terminal, and adds one now and then to a log. */
export function progressMeter() {
  const { stderr } = process;
  let loggedAtMs = Number.NEGATIVE_INFINITY;

  return {
    show(counted: string, count: number): void {
      if (count % PROGRESS_STEP !== 0) return;
      const text = `${count.toLocaleString('en')} ${counted}…`;

      if (stderr.isTTY) stderr.write(CLEAR_LINE + text);
      else if (performance.now() - loggedAtMs >= LOG_PROGRESS_EVERY_MS) {
        stderr.write(`${text}\n`);
        loggedAtMs = performance.now();
      }
    },
    clear(): void {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}

/** The lines that say how the file was read. A dry run adds which column became which field, a platform's unused ones, and a sample. */
export function understanding(findings: Findings, dryRun?: { sample?: object }): string[] {
  const { formats, columns, surplus, conventions } = findings;
  const unused = [...findings.unused].filter((name) => dryRun || !surplus.has(name));
  const width = Math.max(0, ...[...columns.keys()].map((field) => field.length));

  return [
    ...[...formats].map((format) => `Read as: ${format}`),
    ...(dryRun ? [...columns].map(([field, titles]) => `  ${field.padEnd(width)}  ←  ${titles}`) : []),
    ...(unused.length > 0 ? [`Left out, as no field takes them: ${unused.join(', ')}`] : []),
    ...conventions,
    ...(dryRun?.sample ? [`One as understood: ${JSON.stringify(dryRun.sample, null, 2)}`] : []),
    ...findings.warnings(),
  ];
}

export function firstSkipped(skipped: SkippedRows): string[] {
  const lines: string[] = [];
  for (const { row, reason } of skipped) {
    if (lines.length === SKIPPED_SHOWN)
      return [...lines, `...and ${skipped.count - SKIPPED_SHOWN} more; --json lists them all.`];
    lines.push(`Row ${row} skipped: ${reason}`);
  }
  return lines;
}

/** Prints the result as JSON, piece by piece, because every row of a large file may have been skipped. */
export async function printJson(summary: object, { skipped, findings }: Job): Promise<void> {
  const print = (text: string) => process.stdout.write(text) || once(process.stdout, 'drain');
  const warnings = findings.warnings();
  const known = JSON.stringify({ ...summary, ...(warnings.length > 0 && { warnings }) });

  await print(`${known.slice(0, -1)},"skipped":[`);
  let separator = '';
  for (const row of skipped) {
    await print(separator + JSON.stringify(row));
    separator = ',';
  }
  await print(']}\n');
}
