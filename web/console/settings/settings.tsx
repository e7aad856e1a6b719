import type { SettingsView } from '../../../server/protocol/settings.ts';
import { Link } from '../browser/router.tsx';
import { useListener } from '../browser/use-listener.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { useTrial } from '../trial/use-trial.ts';
import { Callout } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Checklist } from './checklist.tsx';
import { HistoryPane } from './history-pane.tsx';
import { HoursPane } from './hours-pane.tsx';
import { fullNameOf } from './names.ts';
import { RulesPane } from './rules-pane.tsx';
import { SaveBar } from './save-bar.tsx';
import { SentencesPane } from './sentences-pane.tsx';
import { TryIt } from './try-it.tsx';
import { DraftContext, useDraft, useNewDraft } from './use-draft.ts';
import { VoicePane } from './voice-pane.tsx';
import { WidgetPane } from './widget-pane.tsx';

/** The saved values that the file has since made wrong. */
function SetAside() {
  const { saved, keys, takeFromFile } = useDraft();

  return saved.setAside
    .filter(({ key }) => !keys.includes(key))
    .map(({ key, message }) => (
      <Callout key={key}>
        <b>{fullNameOf(key)}</b> was saved here, but no longer fits the file, so it is not in force: {message}{' '}
        <button type="button" class="link" onClick={() => takeFromFile(key)}>
          Forget the saved value
        </button>
      </Callout>
    ));
}

function Panes({ pane, saved, reload }: { pane: string; saved: SettingsView; reload(): Promise<unknown> }) {
  const draft = useNewDraft(saved, reload);
  // Kept here, so that a trial goes on after a visit to another pane.
  const trial = useTrial();
  useListener('beforeunload', (event) => draft.keys.length > 0 && event.preventDefault());

  const goingLive = (
    <div class="cards in-columns">
      <Checklist />
      <TryIt trial={trial} />
    </div>
  );
  const panes = [
    { path: '', name: 'Going live', view: goingLive },
    { path: 'widget', name: 'Widget', view: <WidgetPane /> },
    { path: 'hours', name: 'Hours', view: <HoursPane /> },
    { path: 'rules', name: 'Change rules', view: <RulesPane /> },
    { path: 'voice', name: 'Languages and tone', view: <VoicePane /> },
    { path: 'sentences', name: 'Sentences', view: <SentencesPane /> },
    { path: 'history', name: 'History', view: <HistoryPane onUndone={reload} /> },
  ];

  return (
    <DraftContext.Provider value={draft}>
      <nav class="panes" aria-label="Settings">
        {panes.map(({ path, name }) => (
          <Link key={path} href={paths.settings(path)} isCurrent={path === pane}>
            {name}
          </Link>
        ))}
      </nav>
      <SetAside />
      {panes.find(({ path }) => path === pane)?.view ?? goingLive}
      <SaveBar />
    </DraftContext.Provider>
  );
}

function AdminSettings({ pane }: { pane: string }) {
  const settings = useQuery('GET /settings');

  return (
    <Page
      title="Settings"
      about="What you save here applies at once, and takes the place of the same setting in holdline.yaml."
    >
      <Loaded resource={settings} what="the settings">
        {(saved) => <Panes pane={pane} saved={saved} reload={settings.reload} />}
      </Loaded>
    </Page>
  );
}

export function Settings({ pane = '' }: { pane?: string }) {
  return useDesk().isAdmin ? (
    <AdminSettings pane={pane} />
  ) : (
    <Empty icon="lock" title="Settings are for admins" />
  );
}
