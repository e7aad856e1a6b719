import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Translated, WIDGET_LANGUAGES, type WidgetLanguage } from '../../../server/protocol/widget.ts';
import { DEFAULT_COLOR } from '../../widget/color.ts';
import { languageOf } from '../../widget/language.ts';
import { Field } from '../ui/fields.tsx';
import { Card } from '../ui/page.tsx';
import { ChoiceSetting, Lines, Select, SwitchSetting, Text } from './controls.tsx';
import { languageName } from './names.ts';
import { type Bound, Setting } from './setting.tsx';
import { useDraft } from './use-draft.ts';
import { WidgetPreview } from './widget-preview.tsx';

const LANGUAGES = WIDGET_LANGUAGES.map((value) => ({ value, name: languageName(value) }));

const POSITIONS = [
  { value: 'right', name: 'Right' },
  { value: 'left', name: 'Left' },
];

const THEMES = [
  { value: 'auto', name: "The visitor's" },
  { value: 'light', name: 'Light' },
  { value: 'dark', name: 'Dark' },
];

/** A typed colour as `#rrggbb`, which is all that a colour picker takes. The default stands in for any other text. */
function fullColor(typed = ''): string {
  const [, hex] = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(typed.trim()) ?? [];
  if (!hex) return DEFAULT_COLOR;
  return `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}`;
}

type ByLanguage<Value> = Partial<Record<WidgetLanguage, Value>>;

const isByLanguage = <Value,>(value: Translated<Value> | undefined): value is ByLanguage<Value> =>
  typeof value === 'object' && !Array.isArray(value);

interface TranslatedProps<Value> {
  name: string;
  hint?: string;
  language: WidgetLanguage;
  children(bound: Bound<Value>): ComponentChildren;
}

/** A text that is the same for everyone, or is written for each language. */
function TranslatedSetting<Value>({ language, children, ...named }: TranslatedProps<Value>) {
  const [wantsTable, setWantsTable] = useState(false);

  return (
    <Setting<Translated<Value>> {...named}>
      {({ value, onChange, ...bound }) => {
        const table = isByLanguage(value) ? value : undefined;
        const isTable = table !== undefined || (wantsTable && value === undefined);
        const shown = table ? table[language] : (value as Value | undefined);

        function change(text: Value | undefined, asTable: boolean): void {
          setWantsTable(asTable);
          const entries = Object.entries({ ...table, [language]: text }).filter(
            ([, one]) => one !== undefined,
          );
          onChange(asTable && entries.length > 0 ? Object.fromEntries(entries) : text);
        }

        return (
          <>
            {children({ ...bound, value: shown, onChange: (text) => change(text, isTable) })}
            <label class="checkbox">
              <input type="checkbox" checked={isTable} onChange={() => change(shown, !isTable)} />
              <small>
                <span class="unseen">{bound.label}: </span>
                {isTable
                  ? `Written for each language. This is the ${languageName(language)}`
                  : 'Write it for each language'}
              </small>
            </label>
          </>
        );
      }}
    </Setting>
  );
}

export function WidgetPane() {
  const { get, saved } = useDraft();
  const [chosen, setChosen] = useState<WidgetLanguage>();
  const language = chosen ?? languageOf(get<string>('widget.locale') ?? get<string>('shop.language') ?? 'en');

  return (
    <div class="beside-preview">
      <div class="cards">
        <Card title="Look">
          <Setting<string> name="widget.color">
            {(bound) => (
              <div class="in-line">
                <input
                  type="color"
                  aria-label="Pick a colour"
                  value={fullColor(bound.value)}
                  onInput={(event) => bound.onChange(event.currentTarget.value)}
                />
                <Text {...bound} placeholder={DEFAULT_COLOR} />
              </div>
            )}
          </Setting>
          <ChoiceSetting name="widget.position" options={POSITIONS} />
          <ChoiceSetting name="widget.theme" options={THEMES} />
          <SwitchSetting name="widget.files" />
        </Card>
        <Card title="Words" about="What you leave empty is built in, in the visitor's language.">
          <Field label="Edit and preview in">
            <select value={language} onChange={(event) => setChosen(languageOf(event.currentTarget.value))}>
              {LANGUAGES.map(({ value, name }) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          <TranslatedSetting<string> name="widget.title" language={language}>
            {(bound) => <Text {...bound} maxLength={60} />}
          </TranslatedSetting>
          <TranslatedSetting<string> name="widget.greeting" language={language}>
            {(bound) => <Text {...bound} rows={2} maxLength={500} />}
          </TranslatedSetting>
          <TranslatedSetting<string[]>
            name="widget.suggestions"
            language={language}
            hint="One to a line, six at most."
          >
            {(bound) => (
              <Lines {...bound} onChange={(lines) => bound.onChange(lines?.length ? lines : undefined)} />
            )}
          </TranslatedSetting>
          <Setting<string> name="widget.locale">
            {(bound) => (
              <Select
                {...bound}
                options={[{ value: '', name: "The page's, or else the browser's" }, ...LANGUAGES]}
              />
            )}
          </Setting>
        </Card>
      </div>
      <WidgetPreview
        key={saved.version}
        settings={{
          color: fullColor(get('widget.color')),
          position: get('widget.position'),
          theme: get('widget.theme'),
          title: get('widget.title'),
          greeting: get('widget.greeting'),
          suggestions: get('widget.suggestions'),
          takesFiles: get('widget.files') ?? true,
          locale: language,
        }}
      />
    </div>
  );
}
