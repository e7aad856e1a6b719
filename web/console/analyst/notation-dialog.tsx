import type { Habits, NotationQuestion } from '../../../server/protocol/analysis.ts';
import { FormDialog } from '../ui/form.tsx';

interface Props {
  name: string;
  questions: NotationQuestion[];
  onAnswer(habits: Habits): Promise<void>;
  onClose(): void;
}

/** Asks how a file writes the dates, numbers and rows that can be read in two ways. */
export function NotationDialog({ name, questions, onAnswer, onClose }: Props) {
  const habitsIn = (field: (name: string) => string) =>
    Object.fromEntries(questions.map(({ habit }) => [habit, field(habit)])) as Habits;

  return (
    <FormDialog
      title={`How is “${name}” written?`}
      action="Add file"
      onSubmit={(field) => onAnswer(habitsIn(field))}
      onClose={onClose}
    >
      {questions.map(({ habit, subject, example, options }) => (
        <fieldset key={habit} class="notation-question">
          <legend>What is {example}?</legend>
          {options.map(({ choice, way, meaning }) => (
            <label key={choice} class="identity">
              <div>
                <b>{meaning}</b>
                <small>
                  {subject} are written {way}
                </small>
              </div>
              <input type="radio" name={habit} value={choice} required />
            </label>
          ))}
        </fieldset>
      ))}
      <p class="muted">Your answer holds for the whole file, and is kept with it.</p>
    </FormDialog>
  );
}
