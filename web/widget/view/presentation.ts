import { createFormat } from '../../messaging/format.ts';
import type { Settings } from '../bridge.ts';
import { languageOf, translate } from '../language.ts';
import type { Words } from '../words/en.ts';
import { loadedWords } from '../words/load.ts';
import { checked } from './checked-settings.ts';

export type Presentation = ReturnType<typeof presentationOf>;

/** How the chat looks and reads. It keeps `wordsSoFar` while those of the settings' language have not loaded. */
export function presentationOf(given: Settings, wordsSoFar: Words) {
  const settings = checked(given);
  const own = loadedWords(languageOf(settings.locale)) ?? wordsSoFar;
  const { language } = own;
  const reworded = settings.reworded?.[settings.locale.split('-')[0] ?? ''] ?? settings.reworded?.[language];

  return {
    settings,
    own,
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
