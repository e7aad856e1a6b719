/** Validates the settings that a page gives, which the loader has no room to do. The service validates its own. */
import { WIDGET_LANGUAGES } from '../../../server/protocol/widget.ts';
import type { Settings } from '../bridge.ts';

type Fits = (value: unknown) => boolean;
type Rule = [expected: string, fits: Fits];

const isText: Fits = (value) => typeof value === 'string';
const isTexts: Fits = (value) => Array.isArray(value) && value.every(isText);

const oneOf = (...allowed: unknown[]): Rule => [allowed.join(' or '), (value) => allowed.includes(value)];

const translated = (expected: string, fits: Fits): Rule => [
  `${expected}, or that for each of ${WIDGET_LANGUAGES.join(', ')}`,
  (value) =>
    fits(value) ||
    (typeof value === 'object' &&
      Object.entries(value ?? {}).every(
        ([key, each]) => WIDGET_LANGUAGES.some((language) => language === key) && fits(each),
      )),
];

const RULES: Record<string, Rule> = {
  position: oneOf('right', 'left'),
  theme: oneOf('auto', 'light', 'dark'),
  title: translated('a text', isText),
  greeting: translated('a text', isText),
  suggestions: translated('a list of texts', isTexts),
};

/** The settings that the loader handles itself, or that only the service gives. */
const UNCHECKED = ['color', 'locale', 'identity', 'takesFiles', 'reworded'];

function problemWith(name: string, value: unknown): string | undefined {
  if (value === undefined || UNCHECKED.includes(name)) return undefined;
  const [expected, fits] = RULES[name] ?? [];
  if (!fits) return 'is no setting';
  return fits(value) ? undefined : `must be ${expected}`;
}

/** The settings without the invalid ones, each of which is reported on the browser's console. */
export function checked(settings: Settings): Settings {
  const usable = Object.entries(settings).filter(([name, value]) => {
    const fault = problemWith(name, value);
    if (fault) console.error(`Holdline: "${name}" ${fault}.`);
    return !fault;
  });
  return Object.fromEntries(usable) as Settings;
}
