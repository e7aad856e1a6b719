/** The controls that several settings share. */
import { useState } from 'preact/hooks';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../format/time.ts';
import { Segments, Switch } from '../ui/fields.tsx';
import { type Bound, Setting } from './setting.tsx';
import { isSame } from './use-draft.ts';

interface Named {
  name: string;
  hint?: string;
}

export interface Option {
  value: string;
  name: string;
}

interface TextProps extends Bound<string> {
  maxLength?: number;
  rows?: number;
  placeholder?: string;
}

export function Text({ value = '', onChange, aria, rows, maxLength, placeholder }: TextProps) {
  const shared = { ...aria, value, maxLength, placeholder };
  return rows ? (
    <textarea {...shared} rows={rows} onInput={(event) => onChange(event.currentTarget.value || undefined)} />
  ) : (
    <input {...shared} onInput={(event) => onChange(event.currentTarget.value || undefined)} />
  );
}

const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

/** A list of texts, one to a line. */
export function Lines({ value = [], onChange, aria }: Bound<string[]>) {
  // The list has no blank lines or trailing spaces, which someone who is typing needs.
  const [typed, setTyped] = useState('');
  return (
    <textarea
      {...aria}
      rows={3}
      value={isSame(linesOf(typed), value) ? typed : value.join('\n')}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(linesOf(text));
      }}
    />
  );
}

/** A number. An empty box gives undefined. */
export function Count({ value, onChange, aria }: Bound<number>) {
  const [typed, setTyped] = useState('');
  return (
    <input
      {...aria}
      class="short"
      type="number"
      min={0}
      step="any"
      value={typed !== '' && Number(typed) === value ? typed : (value ?? '')}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(text === '' ? undefined : Number(text));
      }}
    />
  );
}

export function Select({ value = '', onChange, aria, options }: Bound<string> & { options: Option[] }) {
  const isListed = options.some((option) => option.value === value);
  return (
    <select {...aria} value={value} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
      {(isListed ? options : [...options, { value, name: value }]).map((option) => (
        <option key={option.value} value={option.value}>
          {option.name}
        </option>
      ))}
    </select>
  );
}

/** Any number of some options. What is chosen is given in the options' order. */
export function Ticks({ value = [], onChange, aria, options }: Bound<string[]> & { options: Option[] }) {
  const toggle = (toggled: string) =>
    onChange(
      options.map((option) => option.value).filter((one) => value.includes(one) !== (one === toggled)),
    );

  return (
    <fieldset class="ticks" aria-label={aria['aria-label']} aria-describedby={aria['aria-describedby']}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="checkbox"
            checked={value.includes(option.value)}
            onChange={() => toggle(option.value)}
          />
          {option.name}
        </label>
      ))}
    </fieldset>
  );
}

export function SwitchSetting(named: Named) {
  return (
    <Setting<boolean> {...named} isSelfLabelled>
      {({ label, value = false, onChange }) => <Switch label={label} isOn={value} onChange={onChange} />}
    </Setting>
  );
}

/** One of a few options, of which the first is the default. */
export function ChoiceSetting({ options, ...named }: Named & { options: Option[] }) {
  return (
    <Setting<string> {...named}>
      {({ label, value, onChange }) => (
        <Segments label={label} options={options} chosen={value ?? options[0]?.value} onChoose={onChange} />
      )}
    </Setting>
  );
}

const UNITS = { hours: HOUR_MS, minutes: MINUTE_MS, seconds: SECOND_MS };

function Duration({ value: ms, onChange, ...bound }: Bound<number>) {
  const [chosenMs, setChosenMs] = useState<number>();
  const unitMs = chosenMs ?? Object.values(UNITS).find((unit) => (ms ?? 0) % unit === 0) ?? SECOND_MS;
  const count = ms === undefined ? undefined : ms / unitMs;

  function change(newCount: number | undefined, newUnitMs: number): void {
    setChosenMs(newUnitMs);
    onChange(newCount === undefined ? undefined : Math.round(newCount * newUnitMs));
  }

  return (
    <div class="in-line">
      <Count {...bound} value={count} onChange={(typed) => change(typed, unitMs)} />
      <select
        aria-label={`${bound.label}: unit`}
        value={unitMs}
        onChange={(event) => change(count, Number(event.currentTarget.value))}
      >
        {Object.entries(UNITS).map(([name, unit]) => (
          <option key={name} value={unit}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function DurationSetting(named: Named) {
  return <Setting<number> {...named}>{(bound) => <Duration {...bound} />}</Setting>;
}
