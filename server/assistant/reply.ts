import type { Provenance } from '../../fallbacks/provenance.ts';
import { type Order, orderKey } from '../../tools/orders/order.ts';
import type { ToolResult } from '../../tools/tool.ts';
import type { Settings } from '../config/settings.ts';
import type { TurnResult } from '../conversations/turn.ts';
import type { Voice } from './languages/voice.ts';

/** Adds to a text what code vouches for: its cards, its sources and, from a backup, the notice that says so. */
export function composeReply(
  text: string,
  results: ToolResult[],
  voice: Voice,
  maintenance: Settings['maintenance'],
): TurnResult['reply'] {
  const orders = cardsFor(text, results);
  const sources = oldestOfEach(results.flatMap((result) => result.source ?? []));
  const backup = sources.find((source) => source.backup);
  const notice = backup && voice.backupNotice(backup.asOf, endOfMaintenance(maintenance, Date.now()));

  return {
    text: notice ? `${text}\n\n${notice}` : text,
    ...(notice && { notice }),
    ...(orders.length > 0 && { orders }),
    ...(sources.length > 0 && { sources }),
  };
}

/** An order asked for by number is always shown. Of a list, only those that the text names, if it names any. */
function cardsFor(text: string, results: ToolResult[]): Order[] {
  const words = text.toUpperCase().split(/[^A-Z0-9_-]+/);
  const shown = results.flatMap(({ orders = [] }) => {
    const named = orders.filter((order) => words.includes(orderKey(order.id)));
    return named.length > 0 ? named : orders;
  });
  return [...new Map(shown.map((order) => [order.id, order])).values()];
}

function oldestOfEach(sources: Provenance[]): Provenance[] {
  const oldestFirst = sources.toSorted((left, right) => left.asOf.localeCompare(right.asOf));
  return oldestFirst.filter(
    (source, index) => oldestFirst.findIndex(({ name }) => name === source.name) === index,
  );
}

/** Windows that touch or overlap count as one. */
function endOfMaintenance(windows: Settings['maintenance'], atMs: number): number | undefined {
  const current = windows.find(({ from, until }) => from <= atMs && atMs < until);
  return current && (endOfMaintenance(windows, current.until) ?? current.until);
}
