/** What the widget is told besides its socket's events. Types and constants only: it is bundled into the widget. */

export const WIDGET_LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type WidgetLanguage = (typeof WIDGET_LANGUAGES)[number];

/** The same for everyone, or one for each language. A language that is left out gets the widget's own. */
export type Translated<Value> = Value | Partial<Record<WidgetLanguage, Value>>;

/** From `widget` in the shop's settings. A page may set the same in `boot`. */
export interface WidgetSettings {
  /** As `#rrggbb` or `#rgb`. */
  color?: string;
  position?: 'right' | 'left';
  theme?: 'auto' | 'light' | 'dark';
  title?: Translated<string>;
  greeting?: Translated<string>;
  /** Questions to press, until the customer has written. */
  suggestions?: Translated<string[]>;
  /** Such as `zh-TW`. By default the page's language, or else the browser's. */
  locale?: string;
}

/** The loader is served inside a function that has these as its parameter `HOLDLINE_SETTINGS`. */
export interface ServedSettings extends WidgetSettings {
  takesFiles: boolean;
}
