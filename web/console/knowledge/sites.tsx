import { useEffect, useState } from 'preact/hooks';
import type { Site } from '../../../server/protocol/articles.ts';
import { useInterval } from '../browser/timers.ts';
import { counted } from '../format/numbers.ts';
import { nearTime, SECOND_MS } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { SiteWarnings } from './site-warnings.tsx';

export function Sites({ onChanged }: { onChanged(): Promise<void> }) {
  const { call, isAdmin } = useDesk();
  const listed = useQuery('GET /sites');
  const [isAdding, setAdding] = useState(false);
  const known = listed.data?.sites;

  useInterval(() => known?.some(({ isReading }) => isReading) && void listed.reload(), SECOND_MS);
  useEffect(() => known && void onChanged(), [known?.map(({ triedAt }) => triedAt).join()]);

  const add = (address: string) => call('POST /sites', { body: { address } }).then(listed.reload);

  return (
    <Page
      title="Help sites"
      about="Their pages become articles, and are read again on a schedule."
      actions={
        isAdmin && (
          <Button kind="primary" icon="plus" onClick={() => setAdding(true)}>
            Add a site
          </Button>
        )
      }
    >
      <Loaded resource={listed} what="the sites">
        {({ sites }) => (
          <>
            {sites.map((site) => (
              <SiteCard key={site.address} site={site} onChanged={listed.reload} />
            ))}
            {sites.length === 0 && (
              <Empty icon="book" title="No sites yet">
                If your shop has a help centre, the bot can answer from it and link to its pages.
              </Empty>
            )}
          </>
        )}
      </Loaded>
      {isAdding && (
        <FormDialog
          title="Add a site"
          action="Add and read"
          onSubmit={(field) => add(field('address'))}
          onClose={() => setAdding(false)}
        >
          <Field
            label="Address"
            hint="A help centre or its sitemap. Up to 500 pages under this address are read, and the bot uses them at once."
          >
            <input name="address" type="url" placeholder="https://help.shop.example" required />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}

function stateOf({ articles, isReading, readAt }: Site): string {
  const copy = readAt ? `${counted(articles, 'article')}, read ${nearTime(readAt)}` : 'No articles yet';
  return isReading ? `${copy} · Reading…` : copy;
}

function SiteCard({ site, onChanged }: { site: Site; onChanged(): Promise<void> }) {
  const { call, isAdmin } = useDesk();
  const { run, isBusy } = useCommand();
  const [isRemoving, setRemoving] = useState(false);
  const { address, isInSettings, leftOut, leftOutCount } = site;
  const params = { address };

  const read = () => run(() => call('POST /sites/:address/read', { params }).then(onChanged));
  const remove = () => call('DELETE /sites/:address', { params }).then(onChanged);

  return (
    <Card
      title={address}
      about={`${stateOf(site)}${isInSettings ? ' · From the settings file' : ''}`}
      actions={
        isAdmin && (
          <div class="actions">
            {!isInSettings && (
              <Button icon="trash" label={`Remove ${address}`} onClick={() => setRemoving(true)} />
            )}
            <Button isBusy={isBusy || site.isReading} onClick={read}>
              Read now
            </Button>
          </div>
        )
      }
    >
      <SiteWarnings site={site} />
      {leftOutCount > 0 && (
        <details class="disclosure">
          <summary>{counted(leftOutCount, 'page')} left out</summary>
          <ul class="records found">
            {leftOut.map(({ url, cause, isKept }) => (
              <li key={url}>
                <span class="grows">
                  {url}
                  <small>
                    Left out because {cause}.{isKept && ' Its last good copy is still used.'}
                  </small>
                </span>
              </li>
            ))}
            {leftOutCount > leftOut.length && (
              <li class="muted">And {leftOutCount - leftOut.length} more.</li>
            )}
          </ul>
        </details>
      )}
      {isRemoving && (
        <FormDialog
          title="Remove this site?"
          action="Remove"
          kind="danger"
          onSubmit={remove}
          onClose={() => setRemoving(false)}
        >
          <p>The bot stops using its {counted(site.articles, 'article')} at once.</p>
        </FormDialog>
      )}
    </Card>
  );
}
