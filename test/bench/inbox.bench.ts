import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { Journal } from '../../server/conversations/journal.ts';
import { moved } from '../../server/conversations/moves.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { percentile, repeat, timed } from './measure.ts';

const YEAR_MS = 365 * 86_400_000;
const TOPICS = ['a late parcel', 'a refund', 'the wrong size', 'a broken zip', 'an invoice'];

const says = (author, text, more = {}) => ({ type: 'message', message: { author, text }, ...more });

/** One in a hundred waits, a fifth were resolved by staff, and the bot had the rest. */
function story(index) {
  const trace = {
    route: 'workflow',
    outcome: 'answered',
    steps: [],
    tokens: { input: 0, output: 0 },
    durationMs: 5,
  };
  const handedOff = moved('handed_off', {
    handoff: { kind: 'asked', reason: 'The customer asked for a person.' },
  });
  const answered = says('human', 'I have sorted that out.', {
    waited: { ms: (index * 7_919) % 900_000, isFirst: true },
  });

  return [
    { type: 'opened', tokenHash: `token-${index}` },
    says('customer', `I have a question about ${TOPICS[index % 5]}, order B-${index}`, {
      sender: { network: 'n' },
    }),
    says('bot', `Order B-${index} has shipped.`),
    { type: 'turn', trace, exchanges: [], asked: false },
    ...(index % 100 === 1 ? [handedOff, { type: 'delayed' }] : []),
    ...(index % 5 === 0
      ? [handedOff, moved('claimed'), answered, moved('resolved'), { type: 'rating', score: 4 }]
      : []),
  ];
}

/** Spread over the past year. */
function dataFolderWith(count) {
  const dataDir = scratchFolder();
  const database = openDatabase(join(dataDir, 'journal.db'));
  const journal = new Journal(database);
  const startMs = Date.now() - YEAR_MS;

  vi.useFakeTimers({ toFake: ['Date'] });
  database.transaction(() => {
    for (let index = 0; index < count; index++) {
      vi.setSystemTime(startMs + (index / count) * YEAR_MS);
      const id = randomUUID();
      const [opened, question, reply, ...rest] = story(index);
      journal.append(id, () => [opened, question]);
      journal.append(id, ({ unanswered }) => [{ ...reply, covers: unanswered }, ...rest]);
    }
  })();
  vi.useRealTimers();
  database.close();
  return dataDir;
}

async function mediansWith(count) {
  const shop = await openShop({ dataDir: dataFolderWith(count), ownProcess: true });
  const indexingMs = await timed(() => shop.api('/search?q=order'));
  console.log(
    `\nSearch and reports were built from ${count} conversations in ${(indexingMs / 1_000).toFixed(1)} s`,
  );

  const kim = await hire(shop, 'Kim');
  const halfway = encodeURIComponent(new Date(Date.now() - YEAR_MS / 2).toISOString());
  const routes = {
    'The first page of a list': '/conversations?list=bot',
    'A page from the middle': `/conversations?list=bot&after=${halfway}`,
    'The counts': '/counts',
    'A search for an order number': '/search?q=B-777',
    'A search for a word in every conversation': '/search?q=order',
    'A report on 30 days': '/reports',
    'A report on a year': '/reports?days=365',
  };

  const medians = {};
  for (const [measure, path] of Object.entries(routes)) {
    const read = async () => expect((await kim.call(`GET ${path}`)).httpStatus).toBe(200);
    medians[measure] = percentile(await repeat(50, () => timed(read)), 0.5);
  }
  await shop.kill('SIGTERM');
  return medians;
}

test('the desk with 1,000 conversations and with 100,000', async () => {
  const [few, many] = [await mediansWith(1_000), await mediansWith(100_000)];
  for (const [measure, ms] of Object.entries(many))
    console.log(
      `${measure}: ${few[measure].toFixed(1)} ms, ${ms.toFixed(1)} ms (${(ms / few[measure]).toFixed(1)} times)`,
    );
});
