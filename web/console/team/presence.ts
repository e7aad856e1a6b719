import type { Colleague } from '../../../server/protocol/desk.ts';
import type { Presence } from '../ui/avatar.tsx';

export const PRESENCE_NAMES: Record<Presence, string> = {
  online: 'Available',
  away: 'Away',
  offline: 'Offline',
};

export function presenceOf({ isOnline, isAvailable }: Colleague): Presence {
  if (!isOnline) return 'offline';
  return isAvailable ? 'online' : 'away';
}
