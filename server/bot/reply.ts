import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { Citation, ToolResult } from '../../tools/tool.ts';
import { titleOf } from '../changes/wording.ts';
import type { Reply } from '../conversations/turn.ts';
import { echoesOf, mentions } from '../language/words.ts';
import type { Settings } from '../settings/settings.ts';
import type { Attempted, Turn } from './turn.ts';

/** Gives the current maintenance windows. It is a function because staff may announce one at any time. */
export type MaintenanceWindows = () => Settings['maintenance'];

/** Adds to a text what code vouches for: its cards, their pending changes, its sources and the backup notice. */
export function composeReply(
  { text, route, isRetold, earlierSources = [], toolbox }: Attempted,
  { voice, asker }: Turn,
  maintenance: MaintenanceWindows,
): Reply {
  const { results } = toolbox;
  const isModelText = route === 'agent' && !isRetold;
  const citations = citationsFor(text, results, isModelText);
  const orders = cardsFor(text, results, isModelText);
  const sources = oldestOfEach([...results.flatMap((result) => result.source ?? []), ...earlierSources]);
  const backup = sources.find((source) => source.backup);
  const isOutage =
    earlierSources.some((source) => source.backup) ||
    results.some(({ source, isOrderSystemUp }) => source?.backup && !isOrderSystemUp);
  const notice =
    backup &&
    (isOutage
      ? voice.backupNotice(backup.asOf, endOfMaintenance(maintenance(), Date.now()))
      : voice.plainBackupNotice(backup.asOf));

  const pending = asker.pendingChanges
    .filter(({ orderId }) => orders.some(({ id }) => id === orderId))
    .map((change) => voice.say('changePending', { request: titleOf(change, voice) }));

  return {
    text: [text, ...pending, notice].filter(Boolean).join('\n\n'),
    ...(notice && { notice }),
    ...(orders.length > 0 && { orders }),
    ...(sources.length > 0 && { sources }),
    ...(citations.length > 0 && { citations }),
  };
}

/** The orders to show as cards: those that the text names, or all of a result if a model's text names none of them. */
function cardsFor(text: string, results: ToolResult[], isModelText: boolean): Order[] {
  const shown = results.flatMap(({ orders = [] }) => {
    const named = orders.filter((order) => mentions(text, order.id));
    return named.length === 0 && isModelText ? orders : named;
  });
  return [...new Map(shown.map((order) => [order.id, order])).values()];
}

/** The passages to cite: those that code quoted; for a model's text, those that it echoes, or else the best fit. */
export function citationsFor(text: string, results: ToolResult[], isModelText: boolean): Citation[] {
  let echoes: ((source: string) => boolean) | undefined;
  const cited = results.flatMap(({ passages = [] }) => {
    if (!isModelText) return passages.filter((passage) => text.includes(passage.text));
    const echoed = passages.filter((passage) => {
      echoes ??= echoesOf(text);
      return echoes(passage.text);
    });
    return echoed.length > 0 ? echoed : passages.filter(({ fits }) => fits).slice(0, 1);
  });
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
