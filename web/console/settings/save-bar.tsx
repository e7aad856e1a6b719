import { counted } from '../format/numbers.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/marks.tsx';
import { describeValue, fullNameOf } from './names.ts';
import { useDraft } from './use-draft.ts';

/** Saves or discards the changes of every pane. It names what is wrong, since that may be in another pane. */
export function SaveBar() {
  const { keys, problems, refusal, saved, save, discard } = useDraft();
  const { run, isBusy } = useCommand();
  if (keys.length === 0) return null;

  const wrong = [...new Set(problems.map(({ key }) => fullNameOf(key)))];
  const inForce = keys.map((key) => `${fullNameOf(key)}: ${describeValue(key, saved.values[key])}`);

  return (
    <section class="save-bar" aria-label="Unsaved changes">
      {refusal && (
        <Callout tone="bad">
          {refusal.message}
          {refusal.code === 'conflict' &&
            ` Nothing of yours was saved. Saving again replaces what is in force now. ${inForce.join('. ')}.`}
        </Callout>
      )}
      <p role="status" class={wrong.length > 0 ? 'problem' : undefined}>
        {wrong.length > 0
          ? `Mend this before you save: ${wrong.join(', ')}`
          : `${counted(keys.length, 'unsaved change')}`}
      </p>
      <Button onClick={discard}>Discard</Button>
      <Button kind="primary" isBusy={isBusy} onClick={() => run(save)}>
        Save
      </Button>
    </section>
  );
}
