import { z } from 'zod';
import type { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { readRows } from './rows.ts';

const MISSES_SHOWN = 10;
const RETRIES = 2;
const EXAMPLE = { question: 'Do you ship abroad?', relevant: ['shipping.md'] };

const rowSchema = z.object({ question: z.string().min(1), relevant: z.array(z.string().min(1)).min(1) });

interface Outcome {
  question: string;
  /** The place of the first relevant file, from 1. Infinite when none was found. */
  rank: number;
}

export async function evalKnowledge(
  knowledge: Knowledge,
  file: string,
  { json = false }: { json?: boolean },
): Promise<void> {
  const rows = readRows(file, rowSchema, EXAMPLE);
  await knowledge.sync();
  if (knowledge.summary().passages === 0) {
    throw new Error('There are no help articles to search. Set HOLDLINE_KNOWLEDGE_DIR to their folder.');
  }
  await knowledge.embed();

  const outcomes: Outcome[] = [];
  for (const { question, relevant } of rows) {
    const files = await filesFor(knowledge, question);
    const at = files.findIndex((path) => relevant.some((name) => `/${path}`.endsWith(`/${name}`)));
    outcomes.push({ question, rank: at + 1 || Number.POSITIVE_INFINITY });
  }

  console.log(json ? JSON.stringify(summarise(outcomes)) : describe(outcomes, knowledge));
}

async function filesFor(knowledge: Knowledge, question: string, triesLeft = RETRIES): Promise<string[]> {
  const { passages, attempts } = await knowledge.search(question);
  const failed = attempts.find(({ outcome }) => outcome !== 'found');
  if (failed?.outcome === 'slow' && triesLeft > 0) return filesFor(knowledge, question, triesLeft - 1);
  if (failed) {
    throw new Error(
      `Search fell back to keywords (${failed.source}: ${failed.cause ?? failed.outcome}), so the figure ` +
        'would not be a hybrid one. Check the embeddings server, or remove `embeddings` from the settings.',
    );
  }
  return [...new Set(passages.map(({ file }) => file))];
}

function summarise(outcomes: Outcome[]) {
  const recallAt = (depth: number) => outcomes.filter(({ rank }) => rank <= depth).length / outcomes.length;
  return { total: outcomes.length, recallAt1: recallAt(1), recallAt3: recallAt(3) };
}

function describe(outcomes: Outcome[], knowledge: Knowledge): string {
  const { total, recallAt1, recallAt3 } = summarise(outcomes);
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
  const misses = outcomes.filter(({ rank }) => rank > 3).slice(0, MISSES_SHOWN);

  return [
    `Questions: ${total}, over ${knowledge.summary().files} files, ${knowledge.breaker ? 'hybrid' : 'by keywords'}`,
    `A relevant file comes first: ${percent(recallAt1)}`,
    `One is among the first three: ${percent(recallAt3)}`,
    ...misses.map(({ question }) => `Missed: ${question}`),
  ].join('\n');
}
