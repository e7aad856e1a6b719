import { statSync } from 'node:fs';
import { fromWallClock } from '../../tools/calendar.ts';
import { type ImportOptions, importMappingSchema } from '../../tools/import/job.ts';
import { currencyOf } from '../../tools/tables/currencies.ts';
import { parseDate } from '../../tools/tables/dates.ts';
import { timeZoneOf } from '../settings/schema.ts';
import type { Settings } from '../settings/settings.ts';
import { readYamlFile } from '../settings/yaml-file.ts';

export interface ImportFlags extends Partial<Omit<ImportOptions, 'mapping' | 'onProgress'>> {
  mapping?: string;
  products?: boolean;
  backup?: boolean;
  asOf?: string;
  /** Leaves the orders that are stored already as they are. */
  onlyNew?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

function wrong(flag: string, expected: string): never {
  throw new Error(`${flag}: expected ${expected}.`);
}

/** Turns the command's flags into import options. Throws a message that names any flag that is wrong. */
export function optionsOf(flags: ImportFlags, settings: Settings): ImportOptions {
  const { timeZone = settings.timeZone, currency, mapping, dateOrder, decimal, encoding, sheet } = flags;
  if (flags.asOf && !flags.backup) wrong('--as-of', '--backup with it');

  return {
    timeZone: timeZoneOf(timeZone) ?? wrong('--time-zone', 'a time zone such as Europe/Berlin'),
    currency: currency && (currencyOf(currency) ?? wrong('--currency', 'a three-letter code, such as USD')),
    mapping: mapping ? readYamlFile(mapping, importMappingSchema) : undefined,
    dateOrder,
    decimal,
    encoding,
    sheet,
  };
}

/** When a file's orders were true. Never in the future, where they would outrank every later copy. */
export function asOfMsOf(file: string, asOf: string | undefined, timeZone: string): number {
  const nowMs = Date.now();
  if (!asOf) return Math.min(nowMs, statSync(file, { throwIfNoEntry: false })?.mtime.getTime() ?? nowMs);

  const { wallMs, offsetMs } = parseDate(asOf) ?? {};
  if (typeof wallMs !== 'number') wrong('--as-of', 'a time such as 2026-09-15T02:00Z');

  const asOfMs = offsetMs === undefined ? fromWallClock(wallMs, timeZone).getTime() : wallMs - offsetMs;
  return asOfMs <= nowMs ? asOfMs : wrong('--as-of', 'a time that has passed');
}
