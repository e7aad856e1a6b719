import { io, type Socket } from 'socket.io-client';
import {
  STAFF_NAMESPACE,
  type StaffClientEvents,
  type StaffServerEvents,
} from '../../../server/protocol/staff-socket.ts';

export type StaffSocket = Socket<StaffServerEvents, StaffClientEvents>;

const LONGEST_RETRY_MS = 3_000;

export function createSocket(): StaffSocket {
  return io(STAFF_NAMESPACE, {
    autoConnect: false,
    forceNew: true,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: LONGEST_RETRY_MS,
  });
}

/** Stays connected until the returned function is called. `onTurnedAway` runs when the server ends or refuses it. */
export function keepConnected(socket: StaffSocket, onTurnedAway: () => void): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;

  // socket.io retries a broken link by itself, but never one that the server turned away.
  function onEnded(): void {
    if (socket.active) return;
    onTurnedAway();
    clearTimeout(retry);
    retry = setTimeout(() => socket.connect(), LONGEST_RETRY_MS);
  }

  socket.on('disconnect', onEnded).on('connect_error', onEnded).connect();
  return () => {
    clearTimeout(retry);
    socket.off('disconnect', onEnded).off('connect_error', onEnded).close();
  };
}
