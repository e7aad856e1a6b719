import { useStore, useStored } from '../browser/use-stored.ts';
import { useDesk } from './desk.ts';

/** Something that this person has written and the service does not have yet. It is kept on the device. */
export function useUnsent<Value>(name: string[], blank: Value) {
  const { me } = useDesk();
  return useStored([me.id, ...name], blank);
}

/** All that `useUnsent` holds for this person, from any tab. */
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
