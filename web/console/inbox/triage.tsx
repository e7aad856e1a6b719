import { useRef } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Priority, TagChange } from '../../../server/protocol/triage.ts';
import { PRIORITIES } from '../../../server/protocol/triage-limits.ts';
import { useKeptFocus } from '../browser/use-kept-focus.ts';
import { inWords } from '../format/names.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { Segments } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Chip } from './chip.tsx';
import { TagInput } from './tag-input.tsx';

export const PRIORITY_OPTIONS = PRIORITIES.toReversed().map((value) => ({ value, name: inWords(value) }));

/** The open conversation's priority and tags, which staff edit in place. */
export function Triage({ entry: { id, priority, tags } }: { entry: Entry }) {
  const { call, notify } = useDesk();
  const section = useRef<HTMLElement>(null);
  useKeptFocus(section);

  // Each change is safe to repeat, so none waits for the one before it.
  const report = (error: unknown) => notify(Refusal.from(error).message, 'bad');
  const change = (body: TagChange) => call('POST /conversations/:id/tags', { params: { id }, body });
  const prioritise = (chosen: Priority) =>
    call('POST /conversations/:id/priority', { params: { id }, body: { priority: chosen } }).catch(report);

  async function add(field: (name: string) => string): Promise<void> {
    const typed = field('tag');
    await change({ add: [typed] });
    const box = section.current?.querySelector('input');
    if (box?.value !== typed) return;
    box.value = '';
    box.dispatchEvent(new Event('input'));
  }

  return (
    <section class="triage one-line" ref={section} tabIndex={-1}>
      <h3 class="eyebrow">Priority and tags</h3>
      <Segments label="Priority" options={PRIORITY_OPTIONS} chosen={priority} onChoose={prioritise} />
      <div class="badges">
        {tags.map((tag) => (
          <Chip key={tag} text={tag} onRemove={() => change({ remove: [tag] }).catch(report)} />
        ))}
      </div>
      <Form action="Add" kind="plain" onSubmit={add}>
        <TagInput label="Add a tag" without={tags} required />
      </Form>
    </section>
  );
}
