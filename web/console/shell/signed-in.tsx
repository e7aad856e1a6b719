import { useEffect, useMemo } from 'preact/hooks';
import type { StaffServerEvents } from '../../../server/protocol/staff-socket.ts';
import type { Call } from '../service/client.ts';
import { type Desk, DeskContext, type Session } from '../service/desk.ts';
import { createSocket, keepConnected } from '../service/socket.ts';
import { Notices, useNotices } from './notices.tsx';
import { Shell } from './shell.tsx';

interface SignedInProps {
  session: Session;
  call: Call;
  /** Asks the server who is signed in. */
  onCheck(): void;
  onLeft(): void;
}

export function SignedIn({ session, call, onCheck, onLeft }: SignedInProps) {
  const socket = useMemo(createSocket, []);
  const { notices, notify } = useNotices();
  const desk = useMemo<Desk>(
    () => ({ ...session, isAdmin: session.me.role === 'admin', call, socket, notify }),
    [session],
  );

  useEffect(() => {
    // A service that has restarted may have other settings, such as a model.
    socket.io.on('reconnect', onCheck);
    return keepConnected(socket, onCheck);
  }, []);

  useEffect(() => {
    // An admin may change the role of someone whose console is open.
    const checkRole: StaffServerEvents['roster:changed'] = ({ staff }) => {
      if (staff.some(({ id, role }) => id === session.me.id && role !== session.me.role)) onCheck();
    };
    socket.on('roster:changed', checkRole);
    return () => void socket.off('roster:changed', checkRole);
  }, [session]);

  return (
    <DeskContext.Provider value={desk}>
      <Shell onLeft={onLeft} />
      <Notices notices={notices} />
    </DeskContext.Provider>
  );
}
