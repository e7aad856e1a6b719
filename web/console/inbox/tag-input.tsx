import { useId, useState } from 'preact/hooks';
import { MAX_TAG_LENGTH } from '../../../server/protocol/triage-limits.ts';
import { useDebounced } from '../browser/timers.ts';
import { useQuery } from '../service/use-resource.ts';

interface TagInputProps {
  /** The accessible name and the placeholder, for a box outside a `Field`. */
  label?: string;
  initial?: string;
  /** Tags that are not suggested. */
  without?: string[];
  required?: boolean;
}

/** A form's `tag` field, which suggests the tags in use. */
export function TagInput({ label, initial = '', without = [], required }: TagInputProps) {
  const listId = useId();
  const [text, setText] = useState(initial);
  const inUse = useQuery('GET /tags', { query: { q: useDebounced(text) } });

  return (
    <>
      <input
        name="tag"
        list={listId}
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_TAG_LENGTH}
        required={required}
        defaultValue={initial}
        onFocus={inUse.reload}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <datalist id={listId}>
        {inUse.data?.tags.map(({ tag }) => !without.includes(tag) && <option key={tag} value={tag} />)}
      </datalist>
    </>
  );
}
