/** The settings that may change while the service runs: how the shop presents itself, and what it allows. */
import { z } from 'zod';
import { SETTING_KEYS, type SettingValues } from '../protocol/settings.ts';
import { writtenHours } from './hours.ts';
import { shopSchema } from './schema.ts';
import type { YamlSection } from './yaml-file.ts';

export type ShopSettings = ReturnType<typeof shopSettingsOf>;

interface Beside {
  sentences: YamlSection | undefined;
  /** The folder of the shop's own language packs. Every version of the settings has the same object. */
  packFolder: { path: string } | undefined;
}

/** A setting that fits its schema, but not another setting or the language packs. */
export class WrongSetting extends Error {
  readonly key: string;

  constructor(key: string, message: string) {
    super(message);
    this.key = key;
  }
}

export function shopSettingsOf(file: z.output<typeof shopSchema>, beside: Beside) {
  // The time zone is the deployment's: stored orders and reports have been read in it.
  const { timeZone, ...shop } = file.shop;
  const { filesMaxMb: _space, ...widget } = file.widget;
  const { notify: _address, deadlineMs: _deadline, ...changes } = file.changes;
  return {
    ...shop,
    ...beside,
    replies: file.replies,
    widget,
    changes,
    desk: { ...file.desk, timeZone: file.desk.timeZone ?? timeZone },
  };
}

type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const fieldOf = (table: unknown, name: string) =>
  isTable(table) && Object.hasOwn(table, name) ? table[name] : undefined;

/** The settings as a file would say them, with every default written out. */
function written({ packFolder: _folder, sentences, replies, widget, changes, desk, ...shop }: ShopSettings) {
  const hours = desk.hours && writtenHours(desk.hours);
  return { shop, replies, widget, changes, desk: { ...desk, hours }, sentences: sentences?.value };
}

function leavesOf(key: string, value: unknown): [string, unknown][] {
  if (isTable(value))
    return Object.entries(value).flatMap(([name, inner]) => leavesOf(`${key}.${name}`, inner));
  return value == null ? [] : [[key, value]];
}

/** The value of every key that the console edits. Sentences that are not reworded are left out. */
export function valuesOf(shop: ShopSettings): SettingValues {
  const file = written(shop);
  return Object.fromEntries([
    ...SETTING_KEYS.map((key) => [key, key.split('.').reduce<unknown>(fieldOf, file) ?? null]),
    ...leavesOf('sentences', file.sentences),
  ]);
}

/** A copy of a table with the value at a path replaced, or removed if it is null. */
function withValue(table: unknown, [name = '', ...rest]: string[], value: unknown): Table {
  const { [name]: _replaced, ...others } = isTable(table) ? table : {};
  const inner = rest.length > 0 ? withValue(fieldOf(table, name), rest, value) : value;
  return inner === null ? others : { ...others, [name]: inner };
}

/** The settings with some values laid over them, parsed as the file is. Throws a `ZodError` for a wrong value. */
export function withValues(base: ShopSettings, values: SettingValues, timeZone: string): ShopSettings {
  const { sentences, ...sections } = Object.entries(values).reduce(
    (file, [key, value]) => withValue(file, key.split('.'), value),
    withValue(written(base), ['shop', 'timeZone'], timeZone),
  );

  return shopSettingsOf(shopSchema.parse(sections), {
    packFolder: base.packFolder,
    // The same section keeps its compiled sentences.
    sentences:
      sentences === base.sentences?.value
        ? base.sentences
        : {
            value: sentences,
            parse: <T>(schema: z.ZodType<T>) =>
              z.object({ sentences: schema }).parse({ sentences }).sentences as T,
          },
  });
}
