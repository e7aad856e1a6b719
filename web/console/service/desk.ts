import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import type { Call } from './client.ts';
import type { StaffSocket } from './socket.ts';

export type Session = ReplyOf<'GET /session'>;

/** What every screen has once someone is signed in. */
export interface Desk extends Session {
  isAdmin: boolean;
  call: Call;
  socket: StaffSocket;
  /** Shows a notice for a few seconds. */
  notify(text: string, tone?: 'good' | 'news' | 'bad'): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('useDesk was called outside the signed-in console');
  return desk;
}
