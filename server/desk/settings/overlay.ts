/** Lays values from the console over the file's settings, with every check that the file gets. */
import { z } from 'zod';
import { packsOf } from '../../language/packs/packs.ts';
import { rewordingsOf } from '../../language/rewording/schema.ts';
import {
  isSettingKey,
  SETTING_KEYS,
  type SettingProblem,
  type SettingValues,
} from '../../protocol/settings.ts';
import type { Settings } from '../../settings/settings.ts';
import { type ShopSettings, WrongSetting, withValues } from '../../settings/shop-settings.ts';

export type FileSettings = Pick<Settings, 'shop' | 'timeZone'>;

const isWithin = (key: string, section: string) => `${key}.`.startsWith(`${section}.`);

function problemsIn(issue: z.core.$ZodIssue): SettingProblem[] {
  const paths =
    issue.code === 'unrecognized_keys' ? issue.keys.map((name) => [...issue.path, name]) : [issue.path];
  return paths.map((path) => {
    const whole = path.join('.');
    const key = SETTING_KEYS.find((known) => isWithin(whole, known)) ?? whole;
    const part = path
      .slice(key.split('.').length)
      .map((step) => (typeof step === 'number' ? `item ${step + 1}` : step));
    return { key, message: part.length > 0 ? `${part.join(', ')}: ${issue.message}` : issue.message };
  });
}

/** The settings with all of the values, or else what is wrong with those. */
export function tryValues(
  file: FileSettings,
  values: SettingValues,
): { shop?: ShopSettings; problems: SettingProblem[] } {
  const unknown = Object.keys(values).filter((key) => !isSettingKey(key));
  if (unknown.length > 0)
    return { problems: unknown.map((key) => ({ key, message: 'this cannot be set in the console' })) };

  try {
    const shop =
      Object.keys(values).length > 0 ? withValues(file.shop(), values, file.timeZone) : file.shop();
    packsOf(shop);
    rewordingsOf(shop);
    return { shop, problems: [] };
  } catch (error) {
    if (error instanceof z.ZodError) return { problems: error.issues.flatMap(problemsIn) };
    if (error instanceof WrongSetting) return { problems: [{ key: error.key, message: error.message }] };
    throw error;
  }
}

export const without = (values: SettingValues, keys: string[]): SettingValues =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));

/** The keys of the values that cause a problem. It may show at a setting of the file's that one of them contradicts. */
function causesOf({ key: at }: SettingProblem, file: FileSettings, values: SettingValues): string[] {
  const keys = Object.keys(values);
  const named = keys.filter((key) => isWithin(key, at) || isWithin(at, key));
  if (named.length > 0) return named;

  const neighbours = keys.filter((key) =>
    isWithin(key, at.split('.', at.startsWith('sentences.') ? 2 : 1).join('.')),
  );
  const isMendedWithout = (key: string) =>
    tryValues(file, without(values, [key])).problems.every((problem) => problem.key !== at);
  const cause = neighbours.find(isMendedWithout);
  if (cause) return [cause];
  return neighbours.length > 0 ? neighbours : keys;
}

export interface Overlaid {
  shop: ShopSettings;
  /** The saved values that are in force. */
  edits: SettingValues;
  setAside: SettingProblem[];
}

/** The settings with every saved value that still fits. The others are set aside, so they never stop a start. */
export function overlay(file: FileSettings, edits: SettingValues): Overlaid {
  const { shop = file.shop(), problems } = tryValues(file, edits);
  if (problems.length === 0 || Object.keys(edits).length === 0) return { shop, edits, setAside: [] };

  const causes = new Map(
    problems.flatMap((problem) =>
      causesOf(problem, file, edits).map((key) => [key, problem.message] as const),
    ),
  );
  const rest = overlay(file, without(edits, [...causes.keys()]));
  return {
    ...rest,
    setAside: [...[...causes].map(([key, message]) => ({ key, message })), ...rest.setAside],
  };
}
