import type { ChatHost } from '../bridge.ts';
import { createShelf, type Shelf } from '../files/upload-cache.ts';
import { type Change, INITIAL_STATE, reduce, type State } from './state.ts';
import { createKeeper } from './tab-storage.ts';

/** The state of one holder's chat and the bytes of their files, kept in step with storage. */
export interface Store {
  state(): State;
  shelf(): Shelf;
  apply(change: Change): void;
  /** Says who the chat is for. Nothing of anybody else's stays. */
  setHolder(holder: string): void;
}

interface StoreOptions extends Pick<ChatHost, 'origin' | 'memory' | 'onDisplaced'> {
  signal: AbortSignal;
  onChange(): void;
  onResumeToken(): void;
}

const filesOf = ({ draft, unsent }: State) =>
  [draft, ...unsent].flatMap(({ files }) => files.map(({ id }) => id));

export function createStore({ origin, onChange, ...options }: StoreOptions): Store {
  const newShelf = () => createShelf(origin, options.memory.prefix);
  let state = INITIAL_STATE;
  let shelf = newShelf();
  let holder: string | undefined;

  const keeper = createKeeper({
    ...options,
    onChange(change) {
      state = reduce(state, change);
      onChange();
    },
  });

  function apply(change: Change): void {
    const before = state;
    state = reduce(state, change);
    if (state === before) return;

    keeper.save(before, state);
    const inUse = filesOf(state);
    for (const id of filesOf(before)) if (!inUse.includes(id)) shelf.discard(id);
    onChange();
  }

  function setHolder(next: string): void {
    if (next === holder) return;
    // What was written while the page was still fetching the first token belongs to whoever it names.
    const { draft, unsent } = holder ? INITIAL_STATE : state;
    if (holder) shelf = newShelf();
    holder = next;
    state = INITIAL_STATE;

    keeper.setHolder(holder);
    if (draft.text || draft.files.length > 0) apply({ kind: 'drafted', draft });
    for (const message of unsent) apply({ kind: 'written', message });
    onChange();
  }

  return { state: () => state, shelf: () => shelf, apply, setHolder };
}
