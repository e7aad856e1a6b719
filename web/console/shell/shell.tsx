import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { useAddress } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { useInterval } from '../browser/timers.ts';
import { useTypingGuard } from '../browser/use-typing-guard.ts';
import { useDesk } from '../service/desk.ts';
import { useEvent } from '../service/use-event.ts';
import { useQuery } from '../service/use-resource.ts';
import { Failure } from '../ui/states.tsx';
import { AccountMenu } from './account-menu.tsx';
import { useAlerts } from './alerts.ts';
import { Banner } from './banner.tsx';
import { Navigation } from './navigation.tsx';
import { screenAt } from './screens.tsx';
import { ShortcutsDialog } from './shortcuts-dialog.tsx';

const STATUS_EVERY_MS = 5_000;

export function Shell({ onLeft }: { onLeft(): void }) {
  const { shop } = useDesk();
  const [crash] = useErrorBoundary(reportError);
  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useShortcuts({ help: () => setShowsShortcuts(true) });
  useTypingGuard();
  useAlerts();

  const counts = useQuery('GET /counts');
  useEvent('inbox:changed', (change) => counts.edit(() => change.counts));

  const status = useQuery('GET /status');
  useInterval(status.reload, STATUS_EVERY_MS);

  const { section, view } = screenAt(useAddress(), { counts: counts.data, status });
  const needAttention = counts.data ? counts.data.waiting + counts.data.unread : 0;
  const down = status.data?.sources.filter(({ state, isStarting }) => state === 'down' && !isStarting) ?? [];

  const inTitle = needAttention + (counts.data?.mentions ?? 0);
  const title = `${inTitle ? `(${inTitle}) ` : ''}${section ?? 'Not found'} · ${shop.name ?? 'Holdline'}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div class="shell">
      <header class="rail">
        <Navigation
          current={section}
          counts={{
            Inbox: needAttention,
            Mentions: counts.data?.mentions,
            Changes: counts.data?.changes,
            Health: down.length,
          }}
        />
        <AccountMenu onShortcuts={() => setShowsShortcuts(true)} onLeft={onLeft} />
      </header>
      <main>
        <Banner refusing={status.data?.refusing} down={section === 'Health' ? [] : down} />
        {crash ? (
          <Failure
            title="This screen stopped working"
            message="Your drafts are kept."
            onRetry={() => location.reload()}
          />
        ) : (
          view
        )}
      </main>
      {showsShortcuts && <ShortcutsDialog onClose={() => setShowsShortcuts(false)} />}
    </div>
  );
}
