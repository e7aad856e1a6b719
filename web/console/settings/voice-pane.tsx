import { useDesk } from '../service/desk.ts';
import { Callout } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { ChoiceSetting, Select, Text, Ticks } from './controls.tsx';
import { languageName } from './names.ts';
import { Setting } from './setting.tsx';
import { useDraft } from './use-draft.ts';

const REPLIES = [
  { value: 'composed', name: 'Fixed sentences' },
  { value: 'worded', name: 'Reworded by the model' },
];

/** The shop's name, languages and tone. */
export function VoicePane() {
  const { hasModel } = useDesk();
  const { saved, get } = useDraft();
  const options = saved.languages.map((value) => ({ value, name: languageName(value) }));

  /** The pack that a tag of the file's stands for, such as `de` for `de-AT`. */
  function packOf(tag: string): string {
    const { language, script } = new Intl.Locale(tag.replaceAll('_', '-')).maximize();
    return [tag, `${language}-${script}`, language].find((one) => saved.languages.includes(one)) ?? tag;
  }

  return (
    <div class="cards in-columns">
      <Card title="Name and languages">
        <Setting<string> name="shop.name" hint="The bot's greeting and your emails carry it.">
          {(bound) => <Text {...bound} />}
        </Setting>
        <Setting<string> name="shop.language" hint="It is used when nothing tells the customer's language.">
          {(bound) => <Select {...bound} options={options} />}
        </Setting>
        <Setting<string[]>
          name="shop.languages"
          hint="A customer who writes in another is told which are spoken."
        >
          {({ value = saved.languages, onChange, ...bound }) => (
            <Ticks
              {...bound}
              options={options}
              value={value.map(packOf)}
              onChange={(tags) => onChange(tags?.length === options.length ? undefined : tags)}
            />
          )}
        </Setting>
      </Card>
      <Card title="Tone">
        {!hasModel && (
          <Callout tone="neutral">
            These need a model, and none is in use. You can still reword any sentence.
          </Callout>
        )}
        <ChoiceSetting
          name="replies"
          options={REPLIES}
          hint="Rewording costs a second call to the model, which sees no customer's text and no value."
        />
        <Setting<string>
          name="shop.tone"
          hint={
            get('replies') === 'worded'
              ? "It shapes the bot's replies, and drafts for staff."
              : 'With fixed sentences, it shapes only drafts for staff.'
          }
        >
          {(bound) => <Text {...bound} rows={2} maxLength={500} placeholder="Warm and brief." />}
        </Setting>
        <Setting<string>
          name="shop.instructions"
          hint="They guide what the model looks up and what it drafts for staff."
        >
          {(bound) => <Text {...bound} rows={5} maxLength={8_000} />}
        </Setting>
      </Card>
    </div>
  );
}
