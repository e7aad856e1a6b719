import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { STOP_WORDS } from '../../tools/knowledge/vocabulary.ts';
import { quietLog, scratchFiles, scratchFolder } from '../support/scratch.ts';
import { repeat, report, timed } from './measure.ts';

const VOCABULARY_SIZE = 30_000;

/** Words by Zipf's law. As in real text, the commonest hundred are stop words, and make up about half. */
function wordSource() {
  const common = [...STOP_WORDS].slice(0, 100);
  const madeUp = (rank) => [...String(rank)].map((digit, at) => 'bdfgklmnpt'[digit] + 'aoiua'[at]).join('');
  let seed = 1;

  const word = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const rank = Math.floor(VOCABULARY_SIZE ** (seed / 2_147_483_647));
    return common[rank - 1] ?? madeUp(rank);
  };
  return (count) => Array.from({ length: count }, word).join(' ');
}

test('a keyword search over 10,000 passages', async () => {
  const words = wordSource();
  const article = () => Array.from({ length: 10 }, () => `## ${words(7)}\n\n${words(120)}.`).join('\n\n');
  const folder = scratchFiles(
    Object.fromEntries(Array.from({ length: 1_000 }, (_, index) => [`${index}.md`, article()])),
  );
  const databasePath = join(scratchFolder(), 'knowledge.db');
  const knowledge = new Knowledge({ folder, databasePath, log: quietLog });
  onTestFinished(() => knowledge.close());
  await knowledge.sync();
  expect(knowledge.summary().passages).toBe(10_000);

  const questions = Array.from({ length: 500 }, () => `${words(10)}?`);
  const samples = await repeat(questions.length, (index) => timed(() => knowledge.search(questions[index])));

  report('A keyword search over 10,000 passages', samples, 0.5, 10);
});
