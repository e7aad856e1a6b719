import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { Citation } from '../../tools/tool.ts';
import { titleOf } from '../changes/wording.ts';
import type { Reply } from '../conversations/turn.ts';
import { mentions } from '../language/words.ts';
import type { Settings } from '../settings/settings.ts';
import type { Composed } from './parts/compose.ts';
import { showsOutage } from './toolbox.ts';
import type { Attempted, Turn } from './turn.ts';

/** Gives the current maintenance windows. It is a function because staff may announce one at any time. */
export type MaintenanceWindows = () => Settings['maintenance'];

/** Adds to a composed reply its orders' cards, their pending changes, its sources and the backup notice. */
export function withEvidence(
  { text, choices, form, citations: quoted }: Composed,
  attempted: Attempted,
  { voice, asker }: Turn,
  maintenance: MaintenanceWindows,
): Reply {
  const { earlierSources = [] } = attempted;
  const { results, verdicts } = attempted.toolbox;
  // A shop's own flow may say a passage's text by itself.
  const copied = results.flatMap(({ passages = [] }) =>
    passages.filter((passage) => text.includes(passage.text)),
  );
  const citations = distinctCitations([...quoted, ...copied]);
  const named = cardsFor(text, attempted);
  // The card of a change stands for its order, whose own card would be out of date once it is confirmed.
  const orders = named.filter(
    ({ id }) => !verdicts.some((one) => one.outcome === 'proposed' && one.orderId === id),
  );
  const sources = oldestOfEach([...results.flatMap((result) => result.source ?? []), ...earlierSources]);
  const backup = sources.find((source) => source.backup);
  const isOutage = earlierSources.some((source) => source.backup) || results.some(showsOutage);
  const notice =
    backup &&
    (isOutage
      ? voice.backupNotice(backup.asOf, endOfMaintenance(maintenance(), Date.now()))
      : voice.plainBackupNotice(backup.asOf));

  const pending = asker.pendingChanges
    .filter(({ orderId }) => named.some(({ id }) => id === orderId))
    .map((change) => voice.say('changePending', { request: titleOf(change, voice) }));

  return {
    text: [text, ...pending, notice].filter(Boolean).join('\n\n'),
    ...(notice && { notice }),
    ...(choices && { choices }),
    ...(form && { form }),
    ...(orders.length > 0 && { orders }),
    ...(sources.length > 0 && { sources }),
    ...(citations.length > 0 && { citations }),
  };
}

/** The orders to show as cards: those that the text names, and those that the agent asked a shop's own tool about. */
function cardsFor(text: string, { route, toolbox }: Attempted): Order[] {
  const shown = toolbox.results.flatMap(({ orders = [], data }) =>
    orders.filter((order) => (data && route === 'agent') || mentions(text, order.id)),
  );
  return [...new Map(shown.map((order) => [order.id, order])).values()];
}

export function distinctCitations(cited: Citation[]): Citation[] {
  const citations = cited.map(({ title, file, url }) => ({ title, file, ...(url && { url }) }));
  return [...new Map(citations.map((citation) => [`${citation.file} ${citation.title}`, citation])).values()];
}

export function oldestOfEach(sources: Provenance[]): Provenance[] {
  const oldestFirst = sources.toSorted((left, right) => left.asOf.localeCompare(right.asOf));
  return oldestFirst.filter(
    (source, index) => oldestFirst.findIndex(({ name }) => name === source.name) === index,
  );
}

/** When the maintenance under way at `atMs` ends, if there is any. Windows that touch or overlap count as one. */
function endOfMaintenance(windows: Settings['maintenance'], atMs: number): number | undefined {
  const current = windows.find(({ from, until }) => from <= atMs && atMs < until);
  return current && (endOfMaintenance(windows, current.until) ?? current.until);
}
