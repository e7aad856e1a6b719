import { tryOr } from '../../../fallbacks/try-or.ts';

const MAX_TAG_LENGTH = 35;

/** Tags that name no one language. */
const UNNAMED = ['und', 'mul', 'zxx'];

let names: Intl.DisplayNames | undefined;

/** A language's name in English; undefined if the tag is not a known one. */
export function nameOfLanguage(tag: string): string | undefined {
  names ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return names.of(tag);
}

/**
 * A model's or a client's language tag, reduced to a known language, script and region; undefined if it names none.
 * The rest of a tag is free text, which must not reach a prompt.
 */
export function knownTag(given: string | undefined): string | undefined {
  if (!given || given.length > MAX_TAG_LENGTH) return undefined;

  return tryOr(() => {
    const { language, script, region } = new Intl.Locale(given.replaceAll('_', '-'));
    if (!language || UNNAMED.includes(language)) return undefined;
    return [[language, script, region].filter(Boolean).join('-'), language].find(nameOfLanguage);
  }, undefined);
}
