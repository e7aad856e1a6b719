import { importOrders, NO_CURRENCY } from '../../../tools/import/import-orders.ts';
import { Job } from '../../../tools/import/job.ts';
import { currencyOf } from '../../../tools/tables/currencies.ts';
import { DATE_ORDER } from '../../../tools/tables/dates.ts';
import { DECIMAL_MARK } from '../../../tools/tables/numbers.ts';
import type { Settings } from '../../settings/settings.ts';
import { type ImportFlags, optionsOf } from '../import-flags.ts';
import { type Interview, tell } from './interview.ts';
import { isNone, pathOf, unquoted } from './typed.ts';

/** An export of orders, with the flags under which `holdline import` reads it. */
export interface Export {
  path: string;
  flags: ImportFlags;
}

/** Takes a choice by its name or by words of its description, such as `dmy` or "day first". */
function oneOf<Choice extends string>(choices: Record<Choice, string>, answer: string): Choice {
  const all = Object.keys(choices) as Choice[];
  const given = answer.toLowerCase();
  const [choice, another] = all.filter((one) => one === given || ` ${choices[one]} `.includes(` ${given} `));
  if (!choice || another) throw new Error(`Choose one of ${all.join(', ')}.`);
  return choice;
}

function currencyIn(answer: string): ImportFlags {
  const currency = currencyOf(answer);
  if (!currency && !isNone(answer)) throw new Error('Give a three-letter code, such as USD.');
  return { currency };
}

/** For each flag that settles a doubt about a file, the question that stands in for it. */
const DOUBTS: Record<string, { text: string; parse(answer: string): ImportFlags }> = {
  'date-order': {
    text: 'Its dates begin with the day (dmy), the month (mdy) or the year (ymd)',
    parse: (answer) => ({ dateOrder: oneOf(DATE_ORDER.choices, answer) }),
  },
  decimal: {
    text: 'Its decimal mark (point or comma)',
    parse: (answer) => ({
      decimal: oneOf(DECIMAL_MARK.choices, { '.': 'point', ',': 'comma' }[answer] ?? answer),
    }),
  },
  sheet: { text: 'The sheet that holds the orders', parse: (answer) => ({ sheet: unquoted(answer) }) },
  encoding: { text: 'Its encoding', parse: (encoding) => ({ encoding }) },
  mapping: { text: 'A YAML file that maps its columns', parse: (answer) => ({ mapping: pathOf(answer) }) },
  currency: { text: 'Its currency, such as USD', parse: currencyIn },
};

/** Reads the whole file and stores nothing. Throws if it is refused, or holds no order. */
async function dryRun({ path, flags }: Export, settings: Settings) {
  const job = new Job(path, optionsOf(flags, settings));
  try {
    const { orders, totals } = await importOrders(job, async () => {});
    const [first] = job.skipped;
    if (orders === 0)
      throw new Error(
        `No order could be read from ${path}.${first ? ` Row ${first.row}: ${first.reason}.` : ''}`,
      );
    return { orders, lacksCurrency: NO_CURRENCY in totals, warnings: job.findings.warnings() };
  } finally {
    job.close();
  }
}

/** Tries an export, and asks about whatever it leaves in doubt. Throws if it cannot be read. */
export async function readExport(path: string, interview: Interview, settings: Settings): Promise<Export> {
  const flags: ImportFlags = {};
  const open = new Map(Object.entries(DOUBTS));
  for (const [flag, { parse }] of open) {
    const given = interview.take(flag);
    if (!given) continue;
    Object.assign(flags, parse(given));
    open.delete(flag);
  }

  /** Asks about the flag that a reader's message names, as each doubt names its own. Gives whether it is now set. */
  async function settle(message: string, usual?: string): Promise<boolean> {
    const [flag, doubt] = [...open].find(([name]) => message.includes(` --${name}`)) ?? [];
    if (!flag || !doubt || !interview.asks) return false;

    open.delete(flag);
    tell(message);
    const answered = await interview.ask({ flag, text: doubt.text, usual }, (answer) =>
      answer === usual || isNone(answer) ? undefined : doubt.parse(answer),
    );
    Object.assign(flags, answered);
    return answered !== undefined;
  }

  for (;;) {
    const read = await dryRun({ path, flags }, settings).catch(async (error: Error) => {
      if (!(await settle(error.message, error.message.includes(' --mapping') ? 'none' : undefined)))
        throw error;
    });
    if (!read) continue;

    const guess = read.warnings.find((warning) => warning.includes(' --encoding'));
    if (guess && (await settle(guess, 'as read'))) continue;
    if (read.lacksCurrency) await settle('Some totals have no currency, which --currency names.', 'none');

    tell(`Orders found: ${read.orders}.`);
    return { path, flags };
  }
}
