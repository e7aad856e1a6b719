import { useState } from 'preact/hooks';
import { useEvent } from '../service/use-event.ts';

export interface Typists {
  customer: boolean;
  staff: string[];
}

/** Who else is typing, by conversation. */
export function useTypists(): ReadonlyMap<string, Typists> {
  const [typists, setTypists] = useState(new Map<string, Typists>());

  useEvent('typing:changed', ({ conversationId, customer, staff }) =>
    setTypists((before) => {
      const after = new Map(before);
      if (customer || staff.length > 0) after.set(conversationId, { customer, staff });
      else after.delete(conversationId);
      return after;
    }),
  );
  useEvent('disconnect', () => setTypists(new Map()));

  return typists;
}
