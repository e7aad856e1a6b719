import { useEffect } from 'preact/hooks';
import type { Status } from '../../../server/protocol/status.ts';
import { useNow } from '../browser/timers.ts';
import { compact, counted, NO_FIGURE, share, whole } from '../format/numbers.ts';
import { SECOND_MS, span } from '../format/time.ts';
import { SiteWarnings } from '../knowledge/site-warnings.tsx';
import type { Resource } from '../service/resource.ts';
import { useQuery } from '../service/use-resource.ts';
import { Callout } from '../ui/marks.tsx';
import { Card, Figure, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { LossCard } from './loss.tsx';
import { MaintenanceCard } from './maintenance.tsx';
import { Nodes } from './nodes.tsx';
import { SourceRow } from './source-row.tsx';

export function Health({ status }: { status: Resource<Status> }) {
  useEffect(() => void status.reload(), []);

  return (
    <Page title="Health" about="The systems that Holdline depends on, and what it has to fall back on.">
      <Loaded resource={status} what="the status">
        {(loaded) => (
          <>
            {loaded.loss && <LossCard loss={loaded.loss} onAccepted={status.reload} />}
            <Figures status={loaded} />
            {loaded.knowledge.unreadable.map(({ file, cause }) => (
              <Callout key={file}>
                The help article <b>{file}</b> cannot be read: {cause}
              </Callout>
            ))}
            {loaded.knowledge.guessed.map(({ file, what }) => (
              <Callout key={file}>
                The help article <b>{file}</b> {what}.
              </Callout>
            ))}
            {loaded.knowledge.sites.map((site) => (
              <SiteWarnings key={site.address} site={site} />
            ))}
            <Nodes status={loaded} />
            <Sources status={loaded} />
          </>
        )}
      </Loaded>
      <MaintenanceCard />
    </Page>
  );
}

function Figures({ status: { backup, outbox, tokens, knowledge } }: { status: Status }) {
  const now = useNow(5 * SECOND_MS);

  return (
    <dl class="figures">
      <Figure name="Age of the backup" value={backup.asOf ? span(now - Date.parse(backup.asOf)) : NO_FIGURE}>
        {backup.asOf
          ? `Holds ${counted(backup.orders, 'order')} and ${counted(backup.products, 'product')}`
          : 'It holds no copy yet'}
      </Figure>
      <Figure name="In the outbox" value={whole(outbox.pending)}>
        {outbox.cause ?? (outbox.pending > 0 ? 'Waiting to be delivered' : 'Everything is delivered')}
      </Figure>
      <Figure name="Tokens today" value={compact(tokens.today)}>
        {share(tokens.today, tokens.perDay)} of the daily limit of {compact(tokens.perDay)}
      </Figure>
      <Figure name="Help articles" value={whole(knowledge.files)}>
        In {counted(knowledge.passages, 'passage')}
        {knowledge.sites.length > 0 && `, with ${counted(knowledge.sites.length, 'site')}`}
      </Figure>
    </dl>
  );
}

function Sources({ status: { sources } }: { status: Status }) {
  const history = useQuery('GET /outages');
  const now = useNow(5 * SECOND_MS);

  useEffect(() => {
    if (history.data) void history.reload();
  }, [sources.map(({ since }) => since).join()]);

  return (
    <Card
      title="Sources"
      about="Now, and over the past week in bars of three hours. Amber is under a minute down, and grey is not known."
    >
      {history.error && <Callout>Could not load their history. {history.error.message}</Callout>}
      <ul class="records">
        {sources.map((source) => (
          <SourceRow
            key={source.name}
            source={source}
            history={history.data?.sources.find(({ name }) => name === source.name)}
            now={now}
          />
        ))}
      </ul>
    </Card>
  );
}
