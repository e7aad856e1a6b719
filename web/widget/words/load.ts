import type { WidgetLanguage } from '../../../server/protocol/widget.ts';
import type { Words } from './en.ts';

/** The words that the service sent with the chat's code, so that the chat never starts without any. */
declare const HOLDLINE_WORDS: { words: Words };

const loaded = [HOLDLINE_WORDS.words];
let failedLoads = 0;

export const firstWords = HOLDLINE_WORDS.words;

export const loadedWords = (language: WidgetLanguage) => loaded.find((words) => words.language === language);

/** Fetches a language's words for `loadedWords`. It never throws, and a failed load can be tried again. */
export async function loadWords(origin: string, language: WidgetLanguage): Promise<void> {
  try {
    // Browsers remember a failed import, so another try needs another address.
    const url = `${origin}/widget/words.js?language=${language}&try=${failedLoads}`;
    loaded.push((await import(/* @vite-ignore */ url)).default);
  } catch (error) {
    failedLoads += 1;
    console.error(error);
  }
}
