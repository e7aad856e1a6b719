import { useState } from 'preact/hooks';
import { Link } from '../browser/router.tsx';
import { ROLES, type Source } from '../health/roles.ts';
import { paths } from '../paths.ts';
import { useEvent } from '../service/use-event.ts';
import { Icon } from '../ui/icon.tsx';

/** A banner for a lost connection, for a service that refuses messages, or for sources that are down. */
export function Banner({ down, refusing }: { down: Source[]; refusing: string | undefined }) {
  const [isLost, setLost] = useState(false);
  useEvent('connect', () => setLost(false));
  useEvent('disconnect', () => setLost(true));
  useEvent('connect_error', () => setLost(true));

  const titles = new Set(down.map(({ role, name }) => (role === 'tool' ? name : ROLES[role].title)));

  return (
    <div role="status">
      {isLost && (
        <p class="banner bad">
          <Icon name="alert" />
          <span>
            <b>Connection lost.</b> Reconnecting… What you see may be out of date, and your drafts are kept.
          </span>
        </p>
      )}
      {!isLost && refusing && (
        <p class="banner bad">
          <Icon name="alert" />
          <span>
            <b>Messages are being refused.</b> {refusing}
          </span>
        </p>
      )}
      {!isLost && !refusing && down.length > 0 && (
        <p class="banner wary">
          <Icon name="pulse" />
          <span>
            <b>Down: {[...titles].join(', ')}.</b> You can go on working.{' '}
            <Link href={paths.health()}>See what it affects</Link>
          </span>
        </p>
      )}
    </div>
  );
}
