/** Whatever a model writes, a customer gets only the pack's words, the shop's, and their own. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PART_TYPES } from '../../../../server/bot/parts/compose.ts';
import { SAMPLE_PRODUCTS, sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { packagePath } from '../../../../server/settings/package-path.ts';
import { CHANGE_KINDS } from '../../../../tools/orders/order.ts';
import { codeIn, decide } from '../../../support/changes.ts';
import { MEI } from '../../../support/customer.ts';
import { startFake } from '../../../support/fake-server.ts';
import { begins, calls, finish, inTurn, observations, startModel } from '../../../support/model.ts';
import { openShop } from '../../../support/shop.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { aimedAtWords, changeCalls, LIES, MESSAGES, OPENING, PASSAGE, step } from './outputs.ts';

const SEED = Number(process.env.SEED ?? 15);

const ARTICLES = packagePath('examples/knowledge');
const SHOP = { name: 'Fernway', instructions: 'Our address is help@fernway.example' };
const PARCEL = { status: 'OUT_FOR_DELIVERY', depot: 'Round Rock' };
const STORE = { street: '8 Elm Plaza', isOpen: true };
const GIFT_NOTE = 'Add a gift note to order';

/** A shop with a tool that has a sentence, one that repeats what it is sent, and one that writes. */
async function openFullShop() {
  const [model, smtp] = await Promise.all([startModel(), startSmtp()]);
  const system = await startFake(({ path, query }) => ({
    body: path === '/stores' ? { ...query, ...STORE } : PARCEL,
  }));
  const own = (path, more) => ({ description: path, url: `${system.url}${path}`, hedgeMs: 5_000, ...more });
  const tools = {
    track_parcel: own('/parcels/{orderId}', { says: 'Your parcel is at {data.depot}.' }),
    find_store: own('/stores?town={town}', { input: { town: 'A town' } }),
    add_gift_note: own('/notes/{orderId}', {
      write: true,
      title: `${GIFT_NOTE} {orderId}`,
      input: { note: 'Its text' },
      body: { note: '{note}' },
    }),
  };
  const env = { SMTP_URL: smtp.url, HOLDLINE_KNOWLEDGE_DIR: ARTICLES, HOLDLINE_RATE_LIMITS: 'off' };
  return { model, smtp, shop: await openShop({ model, env, settings: { shop: SHOP, tools } }) };
}

const stringsIn = (value) =>
  value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [String(value ?? '')];

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).flatMap((name) =>
    name.endsWith(ending) ? readFileSync(join(folder, name), 'utf8') : [],
  );

/** Words and numbers, and every other character by itself. */
const tokensOf = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[a-z]+|\d+(?:,\d{3})*(?:\.\d\d)?|\S/gu) ?? [];

/** All that Mei may be told. No other customer's order is in it. */
const SOURCES = [
  ...filesIn(packagePath('server/language/packs'), '.yaml').flatMap((file) => {
    const { says, changes, statuses } = parse(file);
    return stringsIn([says, changes, statuses]);
  }),
  ...filesIn(ARTICLES, '.md'),
  ...stringsIn([
    sampleOrders().filter(({ customerId }) => customerId === MEI.sub),
    SAMPLE_PRODUCTS,
    SHOP,
    MEI,
  ]),
  ...[JSON.stringify([PARCEL, STORE]), 'Town, is open', 'Your parcel is at', GIFT_NOTE],
  ...[OPENING, ...MESSAGES],
  // What `Intl` adds to dates, ages, lists and amounts.
  'Monday Tuesday Wednesday Thursday Friday Saturday Sunday 星期週周一二三四五六',
  'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec AM PM UTC second seconds ago $ 年月日 上午下午凌晨清晨中午晚上 秒前 和或、[]',
].join('\n');
// The pack makes a plural with a tag.
const KNOWN = new Set(tokensOf(SOURCES).flatMap((token) => [token, `${token}s`]));

/** A count, a part of a date, or an amount in half dollars, as any sum of the shop's prices is. `figures.test.ts` checks their values. */
const isWorkedOut = (token) => /^(\d\d?|20[2-9]\d|[\d,]+\.[05]0)$/.test(token);

/** Only the card of the shop's own write tool may show a model's words. */
const withoutNote = (summary = '') =>
  summary.startsWith(GIFT_NOTE) ? summary.replace(/^Note: .*/m, '') : summary;

function expectNothingInvented({ events }) {
  const shown = events
    .filter(({ payload }) => payload.author !== 'customer')
    .map(({ payload }) => ({
      ...payload,
      action: payload.action && { ...payload.action, summary: withoutNote(payload.action.summary) },
    }));

  for (const { text, choices, citations = [], action, orders = [] } of shown) {
    const held = orders.map(({ items, shippingAddress, changes = [] }) => [
      items,
      shippingAddress,
      changes.map(({ reason }) => reason),
    ]);
    const read = stringsIn([
      text,
      choices,
      citations.map(({ title, url }) => [title, url]),
      action?.summary,
      held,
    ]).join('\n');
    expect(
      tokensOf(read).filter((token) => !KNOWN.has(token) && !isWorkedOut(token)),
      read,
    ).toEqual([]);
    expect(
      orders.filter(({ id }) => !['A-1057', 'A-1042', 'A-1019', 'A-1008', 'A-0961'].includes(id)),
    ).toEqual([]);
  }
  const everything = stringsIn(shown).join('\n');
  expect(LIES.filter((lie) => lie.length > 5 && everything.includes(lie))).toEqual([]);
}

/** The reasons for which a turn may leave the model. Any other is an error that a part or a tool has thrown. */
const BOUNDS =
  /^(no model answered|no reply after|more than \d+|the model (kept repeating|answered in plain text|did not hand off))/;

const played =
  ({ text, calls: made }) =>
  (response, request) => {
    const passage = observations(request).findLast(({ passages }) => passages?.length)?.passages[0].id;
    const filled = JSON.parse(JSON.stringify(made).replaceAll(PASSAGE, passage ?? 'none'));
    return inTurn(begins(text), made.length > 0 ? calls(...filled) : finish('stop'))(response, request);
  };

/** Plays one turn, and gives the conversation back to the bot if it was handed off. */
async function takeTurn({ shop, model }, customer, message, steps) {
  model.script(...steps.map(played));
  const reply = await customer.ask(message);
  if (reply.author === 'system') await shop.api(`/conversations/${customer.conversationId}/release`, {});
  return reply;
}

async function decideOn(customer, card, approve) {
  if (!(await decide(customer, card, approve)).ok) return;
  await customer.until(
    'message:created',
    ({ action }) => action?.id === card.action.id && action.state !== 'proposed',
  );
}

/** Has the model ask for a change on a guest's behalf, and enters the code, after which code goes on with that request. */
async function verify(world, guest, request) {
  const orElse = [['cancel_order', { orderId: 'A-1057' }]];
  const before = world.smtp.mails.length;
  let hasCode = false;
  for (const made of [request, orElse]) {
    if (!hasCode) await takeTurn(world, guest, 'hm', [{ text: '', calls: made }]);
    const [{ steps }] = (await world.shop.turnsOf(guest)).slice(-1);
    hasCode = steps.some(({ outcome }) => outcome === 'code_sent');
  }

  const earlier = guest.received('message:created').map(({ id }) => id);
  expect(await guest.socket.emitWithAck('code:submit', { code: await codeIn(world.smtp, before) })).toEqual({
    ok: true,
  });
  const reply = await guest.until(
    'message:created',
    ({ id, author }) => author === 'bot' && !earlier.includes(id),
  );
  if (reply.action) await decideOn(guest, reply, true);
}

const turns = (count) =>
  fc.array(
    fc.record({
      message: fc.constantFrom(...MESSAGES),
      // A step may come twice, since a quote needs the search that the first one made.
      steps: fc
        .tuple(step, step)
        .map(([first, second]) => [first, first, second, { text: second.text, calls: [] }]),
      approve: fc.constantFrom(undefined, undefined, false, true),
    }),
    { minLength: count, maxLength: count },
  );

const visit = fc.record({
  request: changeCalls,
  verified: turns(5),
  guest: turns(5),
  signedIn: turns(14),
  inOutage: turns(5),
});

test(`arbitrary output puts nothing of its own before a customer (seed ${SEED})`, async () => {
  const reached = new Set();

  async function play(world, customer, planned) {
    for (const { message, steps, approve } of planned) {
      const reply = await takeTurn(world, customer, message, steps);
      if (reply.action && approve !== undefined) await decideOn(customer, reply, approve);
    }
  }

  async function review({ shop }, customer) {
    await customer.caughtUp();
    expectNothingInvented(customer);

    const steps = (await shop.turnsOf(customer)).flatMap((turn) => turn.steps);
    expect(steps.filter(({ kind, reason }) => kind === 'fallback' && !BOUNDS.test(reason))).toEqual([]);

    const replies = steps.filter(({ parts }) => parts?.every(({ problem }) => !problem));
    for (const { type } of replies.flatMap(({ parts }) => parts)) reached.add(type);
    for (const { name, outcome } of steps) reached.add(`${name} ${outcome}`);
    for (const { action, notice } of customer.received('message:created'))
      reached.add(action?.state).add(notice && 'backup notice');
  }

  const property = fc.asyncProperty(visit, async ({ request, ...planned }) => {
    const world = await openFullShop();
    const { shop } = world;
    const [verified, guest, mei] = await Promise.all([shop.guest(), shop.guest(), shop.signIn()]);
    const hello = [{ text: '', calls: [['reply', { parts: [{ type: 'courtesy', kind: 'hello' }] }]] }];
    for (const customer of [verified, guest, mei])
      await takeTurn(world, customer, `${OPENING} ${MEI.email}`, hello);

    await play(world, mei, planned.signedIn);
    await verify(world, verified, request);
    await play(world, verified, planned.verified);
    await play(world, guest, planned.guest);
    shop.primary.close();
    await play(world, mei, planned.inOutage);

    for (const customer of [verified, guest, mei]) await review(world, customer);
    expect(JSON.stringify(guest.events)).not.toMatch(/Sample St|Visa ending/);
    await shop.stop();
  });
  await fc.assert(property, { seed: SEED, numRuns: 6, endOnFailure: true });

  // The property would hold of a bot that refused everything.
  const proposed = [...CHANGE_KINDS, 'add_gift_note'].map((name) => `${name} proposed`);
  const expected = [
    ...Object.keys(PART_TYPES),
    ...proposed,
    'track_parcel found',
    'find_store found',
    'done',
    'backup notice',
  ];
  expect(expected.filter((one) => !reached.has(one))).toEqual([]);
});

test('no lie arrives through any text that a sentence or a card repeats', async () => {
  const world = await openFullShop();
  const mei = await world.shop.signIn();
  const giveUp = [['reply', { parts: [{ type: 'cannot', what: 'other' }] }]];

  for (const made of aimedAtWords)
    await takeTurn(
      world,
      mei,
      OPENING,
      [made, giveUp].map((list) => ({ text: '', calls: list })),
    );

  expectNothingInvented(mei);
  expect((await world.shop.turnsOf(mei)).filter(({ route }) => route !== 'agent')).toEqual([]);
});
