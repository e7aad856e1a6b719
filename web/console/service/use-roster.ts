import { useEvent } from './use-event.ts';
import { useQuery } from './use-resource.ts';

/** The staff, with who is online and available now. */
export function useRoster() {
  const roster = useQuery('GET /staff');
  useEvent('roster:changed', (change) => roster.edit(() => change));
  return roster;
}
