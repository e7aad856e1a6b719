import { useLayoutEffect } from 'preact/hooks';
import type { StaffServerEvents } from '../../../server/protocol/staff-socket.ts';
import { useLatest } from '../browser/use-latest.ts';
import { useDesk } from './desk.ts';

type Events = StaffServerEvents & Record<'connect' | 'disconnect' | 'connect_error', () => void>;

/** Listens to the staff socket for as long as the component is shown. */
export function useEvent<Name extends keyof Events>(name: Name, listener: Events[Name]): void {
  const { socket } = useDesk();
  const latest = useLatest(listener as (payload: unknown) => void);

  useLayoutEffect(() => {
    // socket.io's types cannot follow a generic name to its listener.
    const relay = ((payload: unknown) => latest.current(payload)) as never;
    socket.on(name, relay);
    return () => void socket.off(name, relay);
  }, [socket, name]);
}
