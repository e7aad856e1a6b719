import type { Breaker } from '../../fallbacks/breaker.ts';
import type { Outbox } from '../../fallbacks/outbox.ts';
import type { Outages } from '../desk/outages.ts';
import type { Status } from '../protocol/status.ts';
import type { Settings } from '../settings/settings.ts';
import type { Bot } from './bot.ts';
import type { openCluster } from './cluster.ts';
import type { Core } from './core.ts';

type Source = { role: Status['sources'][number]['role']; breaker: Breaker; isUnprepared?: () => boolean };
type Guarded = { breaker: Breaker } | undefined;

interface Parts extends Pick<Core, 'bot' | 'folderWatch'> {
  sources: Source[];
  outages: Outages;
  cluster: ReturnType<typeof openCluster>;
  outbox: Outbox;
  settings: Pick<Settings, 'tokens'>;
}

/** The sources whose health the status, the outage history and webhooks report. */
export function watchedSources(
  { orders, modelBreakers, knowledge, custom }: Bot,
  {
    archive,
    smtp,
    mailbox,
    cluster,
  }: Record<'archive' | 'smtp' | 'mailbox', Guarded> & Pick<Parts, 'cluster'>,
): Source[] {
  const inRole = (role: Source['role'], ...breakers: (Breaker | undefined)[]) =>
    breakers.flatMap((breaker) => (breaker ? { role, breaker } : []));

  return [
    ...inRole('primary', orders.breakers.primary),
    ...inRole('backup', ...orders.remoteBackups.map(({ breaker }) => breaker)),
    { role: 'backup', breaker: orders.breakers.backup, isUnprepared: orders.lacksFirstCopy },
    ...inRole('products', orders.breakers.products),
    ...inRole('archive', archive?.breaker),
    ...(cluster?.sources ?? []),
    ...inRole('model', ...modelBreakers),
    ...inRole('embeddings', knowledge.breaker),
    ...inRole('email', smtp?.breaker),
    ...inRole('mailbox', mailbox?.breaker),
    ...inRole('tool', ...custom.guarded.map(({ breaker }) => breaker)),
  ];
}

export function statusOf({ sources, outages, bot, cluster, outbox, folderWatch, settings }: Parts): Status {
  const { backups, loss } = bot.orders;
  const { count: orders, asOf } = backups.orders.summary();
  return {
    sources: sources.map(({ role, breaker }) => ({
      name: breaker.name,
      role,
      ...breaker.health,
      ...(breaker.health.state === 'down' && outages.isStarting(breaker.name) && { isStarting: true }),
    })),
    backup: { orders, products: backups.products?.summary().count ?? 0, asOf },
    refusing: folderWatch.trouble(),
    loss: loss.status(),
    knowledge: {
      ...bot.knowledge.summary(),
      sites: bot.knowledge.sites.statuses().map(({ leftOut, ...site }) => site),
    },
    tokens: { today: bot.models?.today.used ?? 0, perDay: settings.tokens.perDay },
    nodes: cluster?.members(),
    goneNodes: cluster?.goneMembers(),
    outbox: { pending: outbox.pending(), cause: outbox.trouble() },
  };
}
