import type { Provenance } from '../../fallbacks/provenance.ts';
import type { Order } from '../../tools/orders/order.ts';
import type { ToolResult } from '../../tools/tool.ts';
import type { Settings } from '../config/settings.ts';
import type { Reply } from '../conversations/turn.ts';
import type { Voice } from './languages/voice.ts';
import type { Attempted } from './turn.ts';
import { mentions } from './words.ts';

/** Adds to a text what code vouches for: its cards, its sources and, from a backup, the notice that says so. */
export function composeReply(
  { text, route, toolbox: { results } }: Attempted,
  voice: Voice,
  maintenance: Settings['maintenance'],
): Reply {
  const orders = cardsFor(text, results, route === 'agent');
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

/**
 * The orders that the text names. A model may speak of an order without its number, so for the agent
 * a look-up from which none is named is shown whole.
 */
function cardsFor(text: string, results: ToolResult[], mayBeUnnamed: boolean): Order[] {
  const shown = results.flatMap(({ orders = [] }) => {
    const named = orders.filter((order) => mentions(text, order.id));
    return named.length === 0 && mayBeUnnamed ? orders : named;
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
