/** Mirrors the customer's own part of the state in storage, for the next page and for the other tabs. */
import type { Key, Memory } from '../memory.ts';
import { mayHoldCode } from './code.ts';
import { masked } from './masked.ts';
import { type Draft, EMPTY_DRAFT, type State, type Unsent, type Update } from './state.ts';

interface TabStorageOptions {
  memory: Memory;
  /** Aborting it stops the listening to other tabs. */
  signal: AbortSignal;
  /** Called with what an earlier page or another tab did, which is already in storage. */
  onChange(update: Update): void;
  /** Called when another tab has given this guest a different conversation. */
  onResumeToken(): void;
  onDisplaced(): void;
}

const UNSENT = 'unsent:';

export function createTabStorage({
  memory,
  signal,
  onChange,
  onResumeToken,
  onDisplaced,
}: TabStorageOptions) {
  let holder: string | undefined;
  const isHeld = () => holder !== undefined && memory.get('holder') === holder;

  function recall(key: Key, value?: string | null): void {
    const update = updateOf(key, value);
    if (update) onChange(update);
  }

  function onStorage({ key: name, oldValue, newValue }: StorageEvent): void {
    if (!holder || !name?.startsWith(memory.prefix)) return;
    const key = name.slice(memory.prefix.length) as Key;

    if (key === 'holder' && newValue !== holder) onDisplaced();
    else if (key === 'resumeToken' && oldValue && newValue) onResumeToken();
    else if (isHeld()) recall(key, newValue);
  }

  window.addEventListener('storage', onStorage, { signal });
  // A page that comes back by the Back button has heard nothing while it was away.
  window.addEventListener('pageshow', ({ persisted }) => persisted && holder && onReturn(), { signal });

  function onReturn(): void {
    if (!isHeld()) onDisplaced();
    else for (const key of new Set<Key>(['draft', ...memory.keys()])) recall(key, memory.get(key));
  }

  return {
    /** Loads what the holder stored, or erases another's data. Nothing is read or written before the first call. */
    setHolder(next: string): void {
      holder = next;
      if (!isHeld()) memory.reset(holder);
      for (const key of memory.keys()) recall(key, memory.get(key));
    },
    save(before: State, after: State): void {
      if (!isHeld()) return;
      const [was, is] = [entriesOf(before), entriesOf(after)];
      for (const key of new Set([...was.keys(), ...is.keys()])) {
        if (was.get(key) !== is.get(key)) memory.set(key, is.get(key));
      }

      const activeAtMs = after.unsent.at(-1)?.writtenAtMs ?? Date.parse(after.messages.at(-1)?.at ?? '');
      if (activeAtMs > Number(memory.get('activeAt') ?? 0)) memory.set('activeAt', `${activeAtMs}`);
    },
  };
}

/** The state's storage entries. Each unsent message has its own key, so that tabs never overwrite each other's. */
function entriesOf(state: State): Map<Key, string> {
  const { draft, readId, unsent, standing } = state;
  // A guest may type their code into the composer, and every script on the page can read storage.
  const isStorable = ({ text }: Draft) => !(standing.code && mayHoldCode(text));

  const entries = new Map<Key, string>(
    unsent
      .filter(isStorable)
      .map((each) => [`${UNSENT}${each.clientId}`, JSON.stringify(masked(each, state))]),
  );
  if ((draft.text || draft.files.length > 0) && isStorable(draft))
    entries.set('draft', JSON.stringify(masked(draft, state)));
  if (readId) entries.set('read', readId);
  return entries;
}

function updateOf(key: Key, value?: string | null): Update | undefined {
  if (key === 'read') return value ? { kind: 'read', id: value } : undefined;
  if (key === 'draft') return { kind: 'drafted', draft: parse(value) ?? EMPTY_DRAFT };
  if (!key.startsWith(UNSENT)) return undefined;

  const message = parse<Unsent>(value);
  return message ? { kind: 'written', message } : { kind: 'discarded', clientId: key.slice(UNSENT.length) };
}

/** Parses a stored draft; undefined if it is malformed, since the page's scripts can write anything to storage. */
function parse<Kept extends Draft>(json?: string | null): Kept | undefined {
  try {
    const kept = JSON.parse(json ?? '');
    return typeof kept.text === 'string' && Array.isArray(kept.files) ? kept : undefined;
  } catch {
    return undefined;
  }
}
