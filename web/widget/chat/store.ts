import type { ChatHost } from '../bridge.ts';
import { createUploadCache } from '../files/upload-cache.ts';
import { INITIAL_STATE, reduce, type State, type Update } from './state.ts';
import { createTabStorage } from './tab-storage.ts';

/** The chat's state and files for one holder (a customer or the guest), kept in step with storage. */
export type Store = ReturnType<typeof createStore>;

interface StoreOptions extends Pick<ChatHost, 'origin' | 'memory' | 'onDisplaced'> {
  signal: AbortSignal;
  onChange(): void;
  onResumeToken(): void;
}

const filesOf = ({ draft, unsent }: State) =>
  [draft, ...unsent].flatMap(({ files }) => files.map(({ id }) => id));

export function createStore({ origin, onChange, ...options }: StoreOptions) {
  const newUploadCache = () => createUploadCache(origin, options.memory.prefix);
  let state = INITIAL_STATE;
  let uploads = newUploadCache();
  let holder: string | undefined;

  const tabStorage = createTabStorage({
    ...options,
    onChange(update) {
      state = reduce(state, update);
      onChange();
    },
  });

  function apply(update: Update): void {
    const before = state;
    state = reduce(state, update);
    if (state === before) return;

    tabStorage.save(before, state);
    const inUse = filesOf(state);
    for (const id of filesOf(before)) if (!inUse.includes(id)) uploads.discard(id);
    onChange();
  }

  /** Sets whom the chat is for, and drops everything of any other holder. */
  function setHolder(next: string): void {
    if (next === holder) return;
    // What was written while the page was still fetching the first token belongs to whoever it names.
    const { draft, unsent } = holder ? INITIAL_STATE : state;
    if (holder) uploads = newUploadCache();
    holder = next;
    state = INITIAL_STATE;

    tabStorage.setHolder(holder);
    if (draft.text || draft.files.length > 0) apply({ kind: 'drafted', draft });
    for (const message of unsent) apply({ kind: 'written', message });
    onChange();
  }

  return { state: () => state, files: () => uploads, apply, setHolder };
}
