import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Badge } from '../ui/marks.tsx';
import { describeValue, labelOf } from './names.ts';
import { isSame, useDraft } from './use-draft.ts';

/** What a setting's control is given. `aria` ties it to the setting's label, hint and error. */
export interface Bound<Value> {
  label: string;
  value: Value | undefined;
  onChange(value: Value | undefined): void;
  aria: { 'aria-label': string; 'aria-describedby': string; 'aria-invalid': boolean };
}

interface SettingProps<Value> {
  name: string;
  label?: string;
  hint?: ComponentChildren;
  /** The control shows the label itself, as a switch does. */
  isSelfLabelled?: boolean;
  children(bound: Bound<Value>): ComponentChildren;
}

/** One setting: its control, what is wrong with it, and the way back to the file where it differs. */
export function Setting<Value>({
  name,
  label = labelOf(name),
  hint,
  isSelfLabelled,
  children,
}: SettingProps<Value>) {
  const draft = useDraft();
  const notesId = useId();
  const value = draft.get<Value>(name);
  const inFile = draft.saved.file[name];
  const problems = draft.problems.filter(({ key }) => key === name);

  return (
    <div class="field setting" data-setting={name}>
      {!isSelfLabelled && <b>{label}</b>}
      {children({
        label,
        value,
        onChange: (next) => draft.set(name, next),
        aria: { 'aria-label': label, 'aria-describedby': notesId, 'aria-invalid': problems.length > 0 },
      })}
      <div id={notesId} class="setting-notes">
        {problems.map(({ message }) => (
          <small key={message} class="problem" role="alert">
            {message.charAt(0).toUpperCase() + message.slice(1)}
          </small>
        ))}
        {hint && <small>{hint}</small>}
      </div>
      {!isSame(value, inFile) && (
        <small class="differs">
          {draft.keys.includes(name) ? (
            <Badge tone="wary">Not saved</Badge>
          ) : (
            <Badge tone="info">Set here</Badge>
          )}
          <span>In the file: {describeValue(name, inFile)}</span>
          <button type="button" class="link" onClick={() => draft.takeFromFile(name)}>
            Use the file's
          </button>
        </small>
      )}
    </div>
  );
}
