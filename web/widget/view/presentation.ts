import { createFormat } from '../../messaging/format.ts';
import type { Settings } from '../bridge.ts';
import { languageOf, translate } from '../language.ts';
import { WORDS } from '../words/words.ts';
import { checked } from './checked-settings.ts';

export type Presentation = ReturnType<typeof presentationOf>;

export function presentationOf(given: Settings) {
  const settings = checked(given);
  const language = languageOf(settings.locale);
  const own = WORDS[language];
  const reworded = settings.reworded?.[language];

  return {
    settings,
    format: createFormat(settings.locale),
    /** The widget's text, with the shop's own title, greeting, suggestions and statuses where it has given them. */
    words: {
      ...own,
      title: translate(settings.title, language) || own.title,
      greeting: translate(settings.greeting, language) ?? own.greeting,
      suggestions: translate(settings.suggestions, language) ?? reworded?.suggestions ?? own.suggestions,
      status: { ...own.status, ...reworded?.status },
    },
  };
}
