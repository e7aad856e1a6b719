import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';

const keyOf = (name: string[]) => ['holdline-console', ...name].join(':');

/** Local storage, shared between components and tabs. Where it is full or forbidden, values last until a reload. */
class Store extends EventTarget {
  readonly #values = new Map<string, unknown>();

  constructor() {
    super();
    addEventListener('storage', ({ key }) => {
      if (key && this.#values.delete(key)) this.dispatchEvent(new Event(key));
    });
  }

  get(key: string): unknown {
    const read = (storage: Storage) => JSON.parse(storage.getItem(key) ?? 'null');
    if (!this.#values.has(key)) this.#values.set(key, inStorage(read) ?? null);
    return this.#values.get(key);
  }

  keysUnder(name: string[]): string[] {
    const keys = new Set([...this.#values.keys(), ...(inStorage(Object.keys) ?? [])]);
    return [...keys].filter((key) => key.startsWith(keyOf([...name, ''])) && this.get(key) !== null);
  }

  set(key: string, value: unknown): void {
    this.#values.set(key, value);
    inStorage((storage) =>
      value === null ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value)),
    );
    this.dispatchEvent(new Event(key));
  }
}

/** The result of `use`; undefined if storage is full or forbidden, or holds broken JSON. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const StoreContext = createContext(new Store());

export const useStore = () => useContext(StoreContext);

/** State kept in local storage. Nothing is stored while it equals `blank`. Its setter still works after unmounting. */
export function useStored<Value>(name: string[], blank: Value) {
  const store = useStore();
  const key = keyOf(name);
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    const onChange = () => redraw({});
    store.addEventListener(key, onChange);
    return () => store.removeEventListener(key, onChange);
  }, [store, key]);

  const current = () => (store.get(key) as Value | null) ?? blank;

  function change(update: (value: Value) => Value): void {
    const value = update(current());
    store.set(key, JSON.stringify(value) === JSON.stringify(blank) ? null : value);
  }

  return [current(), change] as const;
}
