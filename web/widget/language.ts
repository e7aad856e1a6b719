import { type Translated, WIDGET_LANGUAGES, type WidgetLanguage } from '../../server/protocol/widget.ts';

export function languageOf(locale: string): WidgetLanguage {
  if (/^zh.(hant|tw|hk|mo)/i.test(locale)) return 'zh-Hant';
  // Simplified is listed first, so it takes any other Chinese.
  return (
    WIDGET_LANGUAGES.find((language) => RegExp(`^${language.slice(0, 2)}([-_]|$)`, 'i').test(locale)) ?? 'en'
  );
}

/** The page's language, or the browser's if that is a variant of it, which also says how dates are written. */
export function visitorLocale(): string {
  const { lang } = document.documentElement;
  return navigator.language.startsWith(lang) ? navigator.language : lang;
}

export function translate<Value extends string | string[]>(
  setting: Translated<Value> | undefined,
  language: WidgetLanguage,
): Value | undefined {
  const isForEveryone = typeof setting === 'string' || Array.isArray(setting);
  return isForEveryone ? (setting as Value) : setting?.[language];
}
