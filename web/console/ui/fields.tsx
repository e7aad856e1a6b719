import type { ComponentChildren, Ref } from 'preact';
import { isComposing } from '../../messaging/input-method.ts';
import { Icon } from './icon.tsx';

export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <b>{label}</b>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: { value: Value; name: string }[];
  chosen: Value;
  onChoose(value: Value): void;
}

export function Segments<Value>({ label, options, chosen, onChoose }: SegmentsProps<Value>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(({ value, name }) => (
        <button key={name} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

interface SearchBoxProps {
  label: string;
  text: string;
  onText(text: string): void;
  inputRef?: Ref<HTMLInputElement>;
}

const MAX_QUERY_LENGTH = 200;

export function SearchBox({ label, text, onText, inputRef }: SearchBoxProps) {
  /** Whether a key leaves the box, which hands the keyboard back to the shortcuts that step through the results. */
  const leaves = (event: KeyboardEvent) =>
    !isComposing(event) && (event.key === 'Enter' || (event.key === 'Escape' && !text));

  return (
    <div class="search-box">
      <Icon name="search" />
      <input
        ref={inputRef}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_QUERY_LENGTH}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={(event) => leaves(event) && event.currentTarget.blur()}
      />
    </div>
  );
}
