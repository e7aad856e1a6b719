import { useStore, useStored } from '../browser/use-stored.ts';
import { useDesk } from './desk.ts';

/** State for text that the user has written and not yet sent. It is kept on the device. */
export function useUnsent<Value>(name: string[], blank: Value) {
  const { me } = useDesk();
  return useStored([me.id, ...name], blank);
}

/** Finds or erases everything that `useUnsent` holds for the user, from any tab. */
export function useAllUnsent() {
  const { me } = useDesk();
  const store = useStore();

  return {
    exists: () => store.keysUnder([me.id]).length > 0,
    erase() {
      for (const key of store.keysUnder([me.id])) store.set(key, null);
    },
  };
}
