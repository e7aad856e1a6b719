import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { counted } from '../format/numbers.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { SearchBox, Segments } from '../ui/fields.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Text } from './controls.tsx';
import { languageName } from './names.ts';
import { Setting } from './setting.tsx';
import { useDraft } from './use-draft.ts';

type Sentence = ReplyOf<'GET /settings/sentences'>['sentences'][number];

const PAGE_SENTENCES = 30;

const FILTERS = [
  { value: false, name: 'All' },
  { value: true, name: 'Reworded' },
];

function SentenceRow({
  sentence: { name, values, builtIn },
  language,
}: {
  sentence: Sentence;
  language: string;
}) {
  const placeholders = values.length > 0 && (
    <>
      It may show{' '}
      {values.map((value) => (
        <code key={value}>{`{{ ${value} }}`}</code>
      ))}
    </>
  );

  return (
    <li class="sentence">
      <div class="field">
        <b>{name}</b>
        <p lang={language}>{builtIn}</p>
      </div>
      <Setting<string>
        name={`sentences.${language}.${name}`}
        label={`Your wording of ${name}`}
        hint={placeholders}
        isSelfLabelled
      >
        {(bound) => (
          <div class="in-line">
            <Text {...bound} rows={2} placeholder="Your wording" />
            <Button
              kind="quiet"
              icon="pencil"
              label="Start from the built-in text"
              disabled={bound.value !== undefined}
              onClick={() => bound.onChange(builtIn)}
            />
          </div>
        )}
      </Setting>
    </li>
  );
}

export function SentencesPane() {
  const { saved, keys, get } = useDraft();
  const main = get<string>('shop.language') ?? 'en';
  const [language, setLanguage] = useState(saved.languages.find((tag) => main.startsWith(tag)) ?? 'en');
  const [search, setSearch] = useState('');
  const [isOwnOnly, setOwnOnly] = useState(false);
  const [shown, setShown] = useState(PAGE_SENTENCES);
  const listed = useQuery('GET /settings/sentences', { query: { language } });

  function matches({ name, builtIn }: Sentence): boolean {
    const key = `sentences.${language}.${name}`;
    // The saved wording counts too, so that a row stays while it is being rewritten.
    const text = [name, builtIn, saved.values[key], get(key)].join('\n').toLowerCase();
    const isOwn = key in saved.values || keys.includes(key);
    return (
      (isOwn || !isOwnOnly) &&
      search
        .toLowerCase()
        .split(/\s+/)
        .every((word) => text.includes(word))
    );
  }

  return (
    <div class="card">
      <div class="sentence-filters">
        <SearchBox label="Search the sentences" text={search} onText={setSearch} />
        <select
          aria-label="Language"
          value={language}
          onChange={(event) => setLanguage(event.currentTarget.value)}
        >
          {saved.languages.map((tag) => (
            <option key={tag} value={tag}>
              {languageName(tag)}
            </option>
          ))}
        </select>
        <Segments label="Show" options={FILTERS} chosen={isOwnOnly} onChoose={setOwnOnly} />
      </div>
      <Loaded resource={listed} what="the sentences">
        {({ sentences }) => {
          const found = sentences.filter(matches);
          if (found.length === 0) return <Empty icon="search" title="No sentence matches" />;
          return (
            <>
              <small role="status">
                {counted(found.length, 'sentence')}. Where you write nothing, the built-in text is used.
              </small>
              <ul class="records">
                {found.slice(0, shown).map((sentence) => (
                  <SentenceRow key={sentence.name} sentence={sentence} language={language} />
                ))}
              </ul>
              {found.length > shown && (
                <LoadMore onLoad={() => setShown(shown + PAGE_SENTENCES)}>Show more</LoadMore>
              )}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
