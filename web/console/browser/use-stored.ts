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
    if (!this.#values.has(key)) this.#values.set(key, read(key));
    return this.#values.get(key);
  }

  keysUnder(name: string[]): string[] {
    const keys = new Set([...this.#values.keys(), ...storedKeys()]);
    return [...keys].filter((key) => key.startsWith(keyOf([...name, ''])) && this.get(key) !== null);
  }

  set(key: string, value: unknown): void {
    this.#values.set(key, value);
    write(key, value);
    this.dispatchEvent(new Event(key));
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The copy in memory serves.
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
