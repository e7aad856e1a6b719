/** What the widget is told besides its socket's events. Types and constants only: it is bundled into the widget. */

export const WIDGET_LANGUAGES = ['en', 'es', 'de', 'fr', 'ja', 'zh-Hans', 'zh-Hant'] as const;
export type WidgetLanguage = (typeof WIDGET_LANGUAGES)[number];

/** The built file with a language's words. It declares `HOLDLINE_WORDS`, and is served ahead of the chat's code. */
export const wordsFile = (language: WidgetLanguage) => `words.${language}.js`;

export const ENGLISH_LAUNCHER = {
  label: 'Support chat',
  unread: ' unread',
  loadFailed: 'The chat could not load. Please try again.',
};

/** One value for everyone, or one for each language. A language that is left out gets the widget's default. */
export type Translated<Value> = Value | Partial<Record<WidgetLanguage, Value>>;

/** The `widget` section of the shop's settings. A page may set the same fields in `boot`. */
export interface WidgetSettings {
  /** The accent colour, as `#rrggbb` or `#rgb`. */
  color?: string;
  position?: 'right' | 'left';
  theme?: 'auto' | 'light' | 'dark';
  title?: Translated<string>;
  greeting?: Translated<string>;
  /** Suggested questions, shown until the customer has written. */
  suggestions?: Translated<string[]>;
  /** A language tag such as `zh-TW`. By default the page's language, or else the browser's. */
  locale?: string;
}

/** The widget's own words, where the shop has reworded the sentences that match them. */
export interface RewordedWords {
  /** Labels by order status. */
  status: Record<string, string>;
  suggestions?: string[];
}

/** The settings that the server wraps the loader in, as the function parameter `HOLDLINE_SETTINGS`. */
export interface ServedSettings extends WidgetSettings {
  takesFiles: boolean;
  /** By widget language, or by the code of a language that the shop has added. */
  reworded?: Partial<Record<string, RewordedWords>>;
}
