import { createFormat, type Format } from '../../messaging/format.ts';
import type { Settings } from '../bridge.ts';
import { languageOf, translate } from '../language.ts';
import type { Words } from '../words/en.ts';
import { WORDS } from '../words/words.ts';
import { checked } from './checked-settings.ts';

export interface Presentation {
  settings: Settings;
  /** The widget's text, with the shop's own title, greeting and suggestions where it has given them. */
  words: Words;
  format: Format;
}

export function presentationOf(given: Settings): Presentation {
  const settings = checked(given);
  const language = languageOf(settings.locale);
  const own = WORDS[language];

  return {
    settings,
    format: createFormat(settings.locale),
    words: {
      ...own,
      title: translate(settings.title, language) || own.title,
      greeting: translate(settings.greeting, language) ?? own.greeting,
      suggestions: translate(settings.suggestions, language) ?? own.suggestions,
    },
  };
}
