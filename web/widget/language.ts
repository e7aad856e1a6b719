import { type Translated, WIDGET_LANGUAGES, type WidgetLanguage } from '../../server/protocol/widget.ts';

export function languageOf(locale: string): WidgetLanguage {
  const [code] = locale.toLowerCase().split(/[-_]/);
  if (code !== 'zh') return WIDGET_LANGUAGES.find((language) => language === code) ?? 'en';
  return /^zh[-_](hant|tw|hk|mo)/i.test(locale) ? 'zh-Hant' : 'zh-Hans';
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
