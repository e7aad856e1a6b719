import { tryOr } from '../../../fallbacks/try-or.ts';

function writingOf(locale: string): string | undefined {
  const full = tryOr(() => new Intl.Locale(locale.replace('_', '-')).maximize(), undefined);
  return full && `${full.language}-${full.script}`;
}

/** The language pack for a locale: `zh-TW` finds `zh-Hant`, and `en-GB` finds `en`. */
export function closestLanguage<Tagged extends { tag: string }>(
  locale: string | undefined,
  languages: Tagged[],
): Tagged | undefined {
  const exact = languages.find(({ tag }) => tag === locale);
  if (exact || !locale) return exact;

  const wanted = writingOf(locale);
  return languages.find(({ tag }) => writingOf(tag) === wanted);
}
