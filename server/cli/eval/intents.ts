import { z } from 'zod';
import type { Router, Routing } from '../../language/router/router.ts';
import { readRows } from './rows.ts';

const CONFUSIONS_SHOWN = 3;
const EXAMPLE = { text: 'Where is my order?', intent: 'order_status' };

const rowSchema = z.object({ text: z.string(), intent: z.string().min(1) });

interface Outcome {
  expected: string;
  routed: string;
  sure: boolean;
}

/** Prints how well the router labels the rows. `isSure` says whether a routing is sure, and has a flow that is preferred to the agent. */
export function evalIntents(
  router: Pick<Router, 'route'>,
  isSure: (routing: Routing) => boolean,
  file: string,
  { json = false }: { json?: boolean },
): void {
  const outcomes = readRows(file, rowSchema, EXAMPLE).map(({ text, intent }): Outcome => {
    const routing = router.route(text);
    return { expected: intent, routed: routing.intent, sure: isSure(routing) };
  });

  console.log(json ? JSON.stringify(summarise(outcomes)) : describe(outcomes));
}

function score(outcomes: Outcome[]) {
  const right = outcomes.filter(({ expected, routed }) => expected === routed).length;
  return { total: outcomes.length, accuracy: outcomes.length === 0 ? 0 : right / outcomes.length };
}

function summarise(outcomes: Outcome[]) {
  return { ...score(outcomes), sure: score(outcomes.filter(({ sure }) => sure)) };
}

function describe(outcomes: Outcome[]): string {
  const intents = [...new Set(outcomes.map(({ expected }) => expected))].sort();
  const width = Math.max('Intent'.length, ...intents.map((intent) => intent.length));

  const line = (name: string, figures: (string | number)[], note: string) =>
    [name.padEnd(width), ...figures.map((figure) => String(figure).padStart(10)), `  ${note}`]
      .join(' ')
      .trimEnd();
  const figuresOf = (some: Outcome[]) => {
    const { sure, ...all } = summarise(some);
    return [all, sure].flatMap(({ total, accuracy }) => [
      total,
      total ? `${(accuracy * 100).toFixed(1)}%` : '-',
    ]);
  };

  return [
    line('Intent', ['Rows', 'Right', 'Sure', 'Sure right'], 'Mistaken for'),
    ...intents.map((intent) => {
      const own = outcomes.filter(({ expected }) => expected === intent);
      return line(intent, figuresOf(own), confusionsOf(own));
    }),
    line('All', figuresOf(outcomes), ''),
  ].join('\n');
}

function confusionsOf(outcomes: Outcome[]): string {
  const counts = new Map<string, number>();
  for (const { expected, routed } of outcomes) {
    if (routed !== expected) counts.set(routed, (counts.get(routed) ?? 0) + 1);
  }

  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, CONFUSIONS_SHOWN)
    .map(([intent, count]) => `${intent} (${count})`)
    .join(', ');
}
