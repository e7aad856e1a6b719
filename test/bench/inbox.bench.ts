import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { systemClock } from '../../fallbacks/clock.ts';
import { Journal } from '../../server/conversations/journal.ts';
import { moved } from '../../server/conversations/moves.ts';
import { Accounts } from '../../server/desk/staff/accounts.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openShop } from '../support/shop.ts';
import { CHEAP_PASSWORDS, signInStaff } from '../support/staff.ts';
import { percentile, reportRatio, timed } from './measure.ts';

const MANY = Number(process.env.BENCH_CONVERSATIONS ?? 100_000);
const FEW = MANY / 10;
const SAMPLES = 31;
const YEAR_MS = 365 * 86_400_000;
const TOPICS = ['a late parcel', 'a refund', 'the wrong size', 'a broken zip', 'an invoice'];
const TRACE = {
  route: 'workflow',
  outcome: 'answered',
  steps: [],
  tokens: { input: 0, output: 0 },
  durationMs: 5,
};

const says = (author, text, more = {}) => ({ type: 'message', message: { author, text }, ...more });
const tagged = (...added) => ({ type: 'tagged', added, removed: [] });

/** Of one width, so that a search for one finds as many at either size. */
const numberOf = (index) => String(index).padStart(6, '0');

/**
 * One in a hundred waits and as many are with staff, so the open work grows with the history. A fifth were resolved, and the
 * bot had the rest. Half have a common tag and a third came by email. Ten, at any size, have a rare tag and a rare word.
 */
function story(index, count, staff) {
  const email = `user${numberOf(index)}@example.com`;
  const isRare = index % (count / 10) === 7;
  const handedOff = moved('handed_off', {
    handoff: { kind: 'asked', reason: 'The customer asked for a person.' },
  });
  const claimed = moved('claimed', { to: staff[Math.floor(index / 100) % staff.length] });
  const answered = says('human', 'I have sorted that out.', {
    waited: { ms: (index * 7_919) % 900_000, isFirst: true },
  });
  const question = `I have a question about ${TOPICS[index % 5]}, order B-${numberOf(index)}${isRare ? ', a kayak' : ''}`;

  return [
    index % 3 === 0
      ? { type: 'opened', channel: 'email', mail: { email, subject: 'A question' } }
      : { type: 'opened', customerId: `c${index}` },
    says('customer', question, {
      sender: { trust: 'token', network: 'n', customer: { id: `c${index}`, email } },
    }),
    says('bot', `Order B-${numberOf(index)} has shipped.`),
    { type: 'turn', trace: TRACE, exchanges: [], asked: false },
    ...(index % 4 < 2 ? [tagged('order status')] : []),
    ...(isRare ? [tagged('recall')] : []),
    ...(index % 7 === 0 ? [{ type: 'prioritised', priority: 'high' }] : []),
    ...(index % 100 === 1 ? [handedOff, { type: 'delayed' }] : []),
    ...(index % 100 === 2 ? [handedOff, claimed, answered] : []),
    ...(index % 5 === 0
      ? [handedOff, claimed, answered, moved('resolved'), { type: 'rating', score: 4 }]
      : []),
  ];
}

/** A shop with a year of conversations. Each member of staff has 50 of them, so the team grows with the shop. */
async function shopWith(count) {
  const dataDir = scratchFolder();
  const desk = openDatabase(join(dataDir, 'desk.db'));
  const accounts = new Accounts(desk, CHEAP_PASSWORDS);
  const hired = [];
  for (let index = 0; index < count / 5_000; index++)
    hired.push(
      await accounts.add({ email: `kim${index}@shop.example`, name: `Kim ${index}`, role: 'staff' }),
    );
  desk.close();

  const staff = hired.map(({ account: { id, name } }) => ({ id, name }));
  const database = openDatabase(join(dataDir, 'journal.db'));
  // The seeding is one transaction, held in memory.
  for (const pragma of ['journal_mode = MEMORY', 'synchronous = OFF', 'cache_size = -1000000'])
    database.pragma(pragma);
  let nowMs = Date.now() - YEAR_MS;
  const journal = new Journal(database, undefined, undefined, { ...systemClock, now: () => nowMs });

  const seedingMs = await timed(
    database.transaction(() => {
      for (let index = 0; index < count; index++, nowMs += Math.floor(YEAR_MS / count)) {
        const [opened, question, reply, ...rest] = story(index, count, staff);
        journal.append(
          createHash('md5').update(`${index}`).digest('hex'),
          () => [opened, question],
          ({ unanswered }) => [{ ...reply, covers: unanswered }, ...rest],
        );
      }
    }),
  );
  database.close();

  const shop = await openShop({ dataDir, ownProcess: true });
  // An answer that takes minutes would outlast the client's patience.
  const isIndexed = () => shop.api('/search?q=order').then(Boolean, () => false);
  const indexingMs = await timed(() => expect.poll(isIndexed, { timeout: 1_200_000 }).toBe(true));
  const seconds = (ms) => (ms / 1_000).toFixed(1);
  console.log(
    `\n${count} conversations were written in ${seconds(seedingMs)} s, and indexed in ${seconds(indexingMs)} s`,
  );

  return signInStaff(shop.url, { email: hired[0].account.email, password: hired[0].password });
}

const halfway = encodeURIComponent(new Date(Date.now() - YEAR_MS / 2).toISOString());

/** Each read, with the rows that it gives at both full sizes, so that neither has less to do. */
const READS = [
  ['The first page of a list', '/conversations?list=bot', 50],
  ['A page from the middle', `/conversations?list=bot&after=${halfway}`, 50],
  ['The queue', '/conversations?list=waiting', 50],
  ["One's own list", '/conversations?list=assigned&assignee=me', 50],
  ['The counts', '/counts'],
  ['The tags in use', '/tags?q=re'],
  ['A view of a common tag', '/conversations?list=all&tag=order%20status', 50],
  ['A view of a rare tag', '/conversations?list=all&tag=recall', 10],
  ['A view of what is overdue', '/conversations?list=all&overdue=true', 50],
  [
    'A view of a tag, a priority and a channel',
    '/conversations?list=bot&tag=order%20status&priority=high&channel=email',
    50,
  ],
  ['An empty view of a common tag', '/conversations?list=all&tag=order%20status&priority=urgent', 0],
  ['An empty view of a tag and an assignee', '/conversations?list=all&tag=order%20status&assignee=me', 0],
  ['An empty view of what is overdue', '/conversations?list=all&overdue=true&assignee=me', 0],
  ['A search for a word in every conversation', '/search?q=order', 50],
  ['A search for two common words', '/search?q=broken%20zip', 50],
  ['A search for a rare word', '/search?q=kayak', 10],
  ['A search for a rare word and a common one', '/search?q=order%20kayak', 10],
  ['A search for common words that never meet', '/search?q=refund%20zip', 0],
  ['A search for a word that is nowhere', '/search?q=zebra', 0],
  ['A search for a short prefix', '/search?q=qu', 50],
  ['A search for a long prefix', '/search?q=questio', 50],
  ['A search for an order number', '/search?q=B-000777', 1],
  ['A search for an address', '/search?q=user000777@example.com', 1],
  ['A search for a domain', '/search?q=example.com', 50],
  ['A search for a rare tag', '/search?q=recall', 10],
];

/** The median time of a read for each reader. They take turns, so that a busy machine slows both alike. */
async function mediansOf(readers, path, rows = undefined) {
  const samples = readers.map(() => []);
  for (let round = 0; round < SAMPLES; round++)
    for (const [index, reader] of readers.entries()) {
      let reply: Awaited<ReturnType<typeof reader.call>>;
      samples[index].push(await timed(async () => (reply = await reader.call(`GET ${path}`))));
      expect(reply.httpStatus, path).toBe(200);
      if (rows !== undefined && FEW >= 10_000) expect.soft(reply.conversations.length, path).toBe(rows);
    }
  return samples.map((times) => percentile(times, 0.5));
}

test(`the desk with ${MANY} conversations, against ${FEW}`, { timeout: 1_800_000 }, async () => {
  const readers = [await shopWith(MANY), await shopWith(FEW)];

  for (const [measure, path, rows] of READS)
    reportRatio(measure, await mediansOf(readers, path, rows), 'ms', 2);
  for (const days of [30, 365]) {
    const [many, few] = await mediansOf(readers, `/reports?days=${days}`);
    console.log(`\nA report on ${days} days: ${many.toFixed(2)} to ${few.toFixed(2)} ms`);
  }
});
