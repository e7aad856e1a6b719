import { useRef } from 'preact/hooks';

/** Lets a listener that was added once see the value from the latest render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
