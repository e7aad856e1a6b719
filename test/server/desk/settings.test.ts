import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../../server/settings/package-path.ts';
import { confirm, orderIn } from '../../support/changes.ts';
import { runCommand } from '../../support/command.ts';
import { calls, courtesy, observations, replies, says, startModel } from '../../support/model.ts';
import { openNodes } from '../../support/nodes.ts';
import { needs } from '../../support/programs.ts';
import { scratchFiles } from '../../support/scratch.ts';
import { environmentOf, openShop } from '../../support/shop.ts';
import { hire, onShift } from '../../support/staff.ts';

const view = (shop) => shop.call('GET /settings');
const history = async (shop) => (await shop.call('GET /settings/history')).revisions;
const loader = async (shop, headers = {}) => (await fetch(`${shop.url}/widget.js`, { headers })).text();
const tried = async (shop, text) => (await shop.api('/trials', { text })).reply.text;

const patch = async (caller, set, reset = []) =>
  caller.call('PATCH /settings', { version: (await view(caller)).version, set, reset });

async function save(caller, set, reset = []) {
  const saved = await patch(caller, set, reset);
  expect(saved.error).toBeUndefined();
  return saved;
}

describe('a saved setting applies at once', () => {
  test('to the name, the sentences, the languages and the widget', async () => {
    const packs = scratchFiles({ 'de.yaml': 'says:\n  welcome: Gern geschehen, jederzeit.' });
    const shop = await openShop({
      settings: { sentences: { en: { welcome: 'Any time.' } } },
      env: { HOLDLINE_LANGUAGES_DIR: packs },
    });
    const german = 'Wo ist meine Bestellung?';
    const inGerman = await tried(shop, german);
    expect(inGerman).toMatch(/Bestell/);
    expect(await tried(shop, 'Hello')).toBe('Hello! How can I help?');

    await save(shop, {
      'shop.name': `\${HOLDLINE_API_KEY}`,
      'sentences.en.greeting': 'Ahoy from {{ shop }}!',
      'sentences.en.statuses.shipped.label': 'Under sail',
      'widget.color': 'C2410C',
      'widget.files': false,
    });
    expect(await tried(shop, 'Hello')).toBe(`Ahoy from \${HOLDLINE_API_KEY}!`);
    expect(await tried(shop, 'Thanks')).toBe('Any time.');
    expect(await tried(shop, german)).toBe(inGerman);
    for (const part of ['"color":"#C2410C"', '"takesFiles":false', 'Under sail'])
      expect(await loader(shop)).toContain(part);
    expect((await fetch(`${shop.url}/widget.js`)).headers.get('cache-control')).toBe('public, max-age=0');

    await save(shop, { 'shop.languages': ['en', 'fr'], 'sentences.en.welcome': null });
    expect(await tried(shop, german)).not.toMatch(/Bestell/);
    expect(await tried(shop, 'Thanks')).toMatch(/^You're welcome/);

    await save(shop, { 'shop.language': 'fr' });
    expect(await tried(shop, 'A-1042')).toMatch(/commande/);
  });

  test('to the change rules, also for a card that is already out', async () => {
    const shop = await openShop({ settings: { changes: { cancel_order: 'off' } } });
    const mei = await shop.signIn();
    expect((await mei.ask('Cancel order A-1057')).action).toBeUndefined();
    shop.conversations.release(mei.conversationId);

    await save(shop, { 'changes.cancel_order.enabled': true, 'changes.expireAfterMs': 86_400_000 });
    const ana = await shop.signIn({ sub: 'c_31', email: 'ana@example.com' });
    const card = await ana.ask('Cancel order A-1060');
    expect(card.action).toMatchObject({ state: 'proposed' });

    expect(Date.parse(card.action.expiresAt) - Date.now()).toBeGreaterThan(86_000_000);

    await save(shop, { 'changes.readOnly': true });
    expect((await confirm(ana, card, 'awaiting_approval')).text).toMatch(/by hand/);
    expect(await orderIn(shop, 'A-1060')).toMatchObject({ status: 'pending' });

    await save(shop, { 'changes.approvalAbove': { USD: '10' } }, ['changes.readOnly']);
    const dear = await mei.ask('Cancel order A-1057');
    expect((await confirm(mei, dear, 'awaiting_approval')).text).not.toMatch(/by hand/);

    await save(shop, { 'changes.return_items.withinDays': 7 });
    expect((await mei.ask('I want to return order A-0961')).text).toContain('7 days');
  });

  test('to the due time and the assignment of a conversation that is already waiting', async () => {
    const shop = await openShop();
    await (await shop.guest()).ask('I want to talk to a person');
    const due = async () => (await shop.call('GET /conversations?list=waiting')).conversations[0];
    const allowedMs = ({ dueAt, waitingSince }) => Date.parse(dueAt) - Date.parse(waitingSince);

    await save(shop, { 'desk.replyWithinMs': 60_000 });
    expect(allowedMs(await due())).toBe(60_000);

    const day = new Date(Date.now() + 3 * 86_400_000);
    const weekday = day.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
    await save(shop, { 'desk.hours': { [weekday]: '9am-5pm' } });
    expect((await due()).dueAt).toBe(`${day.toISOString().slice(0, 10)}T09:01:00.000Z`);

    await onShift(shop, 'Kim');
    await save(shop, { 'desk.autoAssign': true }, ['desk.hours']);
    await expect.poll(due).toBeUndefined();
  });

  test("to the model's prompt, its tools and the tone", async () => {
    const model = await startModel(replies(courtesy('greeting')));
    const shop = await openShop({ model, articles: { 'returns.md': '# Returns\n\nWithin 30 days.' } });
    const mei = await shop.signIn();
    const offered = () => model.requests.at(-1).tools.map((tool) => tool.function.name);
    const modelStep = async () =>
      (await shop.call('GET /settings/checklist')).steps.find(({ name }) => name === 'model');
    expect(await modelStep()).toMatchObject({
      isDone: false,
      detail: expect.stringContaining('has not answered'),
    });
    await mei.ask('Can I cancel A-1057?');
    expect((await modelStep()).isDone).toBe(true);
    expect(offered()).toContain('cancel_order');

    await save(shop, {
      'changes.cancel_order.enabled': false,
      'shop.instructions': 'We sell kites.',
      'shop.language': 'de',
    });
    model.script(calls(['search_knowledge', { query: 'zeppelins' }]), replies(courtesy('greeting')));
    await mei.ask('Can I cancel A-1057, and do you have zeppelins?');
    expect(offered()).not.toContain('cancel_order');
    expect(model.requests.at(-1).messages[0].content).toContain('We sell kites.');
    expect(observations(model.requests.at(-1)).at(-1).advice).toContain('"de"');

    await save(shop, { replies: 'worded', 'shop.tone': 'Like a pirate.' });
    model.script(replies(courtesy('greeting')), (response, request) =>
      says(`Ahoy! ${request.messages.at(-1).content}`)(response, request),
    );
    expect((await mei.ask('Hello there')).text).toMatch(/^Ahoy!/);
    expect(model.requests.at(-1).messages[0].content).toContain('Like a pirate.');
  });
});

test('a wrong value is named by its key, and nothing of that save is kept', async () => {
  const shop = await openShop({ orders: null });

  for (const [key, value, message] of [
    ['widget.color', 'teal', /expected a colour/],
    ['widget.title', { de: 'x'.repeat(61) }, /^de: /],
    ['desk.hours', { mon: '9-5' }, /^mon: .*two things/],
    ['changes.return_items.statuses', ['cancelled'], /^item 1: a cancelled/],
    ['shop.language', 'tlh', /must be one of/],
    ['sentences.en.greeting', 'Hi {{ nmae }}', /nmae/],
    ['sentences.en.greting', 'Hi', /nearest is "greeting"/],
    ['sentences.en.__proto__', 'Hi', /cannot be set/],
    ['shop.timeZone', 'Asia/Tokyo', /cannot be set/],
    ['models', [], /cannot be set/],
  ]) {
    const set = { 'shop.name': 'Kites', [key]: value };
    expect((await shop.api('/settings/check', { set })).problems).toEqual([
      { key, message: expect.stringMatching(message) },
    ]);
    expect((await patch(shop, set)).error).toMatchObject({
      code: 'invalid_payload',
      message: expect.stringContaining(key),
    });
  }
  expect(await history(shop)).toEqual([]);
});

test('a save leaves every other setting as the file has it, and shows no secret', async () => {
  const settings = {
    shop: { timeZone: 'Europe/Berlin' },
    desk: { hours: { 'mon-fri': '9am-12pm, 1pm-5pm', sat: '10pm-2am' }, closedOn: ['2030-01-01'] },
    changes: { approvalAbove: { USD: 200 }, swap_items: 'off', return_items: { withinDays: 'off' } },
    widget: { title: { de: 'Hilfe' }, position: 'Left' },
  };
  const shop = await openShop({ orders: null, settings });
  const before = await view(shop);
  expect(before.values['desk.hours']).toMatchObject({
    mon: ['09:00-12:00', '13:00-17:00'],
    sat: ['22:00-24:00'],
    sun: ['00:00-02:00'],
  });

  const after = await save(shop, { 'shop.name': 'Kites', 'widget.position': 'left' });
  expect(after.values).toEqual({ ...before.values, 'shop.name': 'Kites' });
  expect(after).toMatchObject({ file: before.values, edited: ['shop.name'] });
  expect(JSON.stringify(after)).not.toContain('a-key-for-tests');
  expect((await save(shop, {}, ['shop.name'])).values).toEqual(before.values);
});

test('of two admins who save at once one gets a conflict, and the history can be undone', async () => {
  const shop = await openShop({ orders: null, settings: { shop: { name: 'Kites' } } });
  const [ada, ben] = [await hire(shop, 'Ada', 'admin'), await hire(shop, 'Ben', 'admin')];
  const { version } = await view(ada);
  const rename = (admin) =>
    admin.call('PATCH /settings', { version, set: { 'shop.name': `${admin.name}'s` } });
  const undo = ({ id }) => ada.call(`POST /settings/history/${id}/undo`);

  await rename(ada);
  expect((await rename(ben)).error).toEqual({
    code: 'conflict',
    message: 'Ada has changed the settings since you opened them.',
  });
  await save(ben, { 'shop.name': "Ben's" });

  const [second, first] = await history(shop);
  expect([first, second]).toMatchObject([
    { by: 'Ada', changes: [{ key: 'shop.name', before: 'Kites', after: "Ada's" }] },
    { by: 'Ben', changes: [{ key: 'shop.name', before: "Ada's", after: "Ben's" }] },
  ]);
  const undoable = async () => (await history(shop)).map(({ canUndo }) => canUndo);
  expect(await undoable()).toEqual([true, false]);
  expect((await undo(first)).error.code).toBe('conflict');
  expect((await undo(second)).values['shop.name']).toBe("Ada's");
  expect(await undoable()).toEqual([true, false, true]);
  expect(await undo(first)).toMatchObject({ values: { 'shop.name': 'Kites' }, edited: [] });
  expect(await history(shop)).toHaveLength(4);
});

test('a file that contradicts saved values sets only those aside, for the service and for commands', async () => {
  const english = parse(readFileSync(packagePath('server/language/packs/en.yaml'), 'utf8'));
  const italian = stringify({ says: english.says, statuses: english.statuses, changes: english.changes });
  const packs = scratchFiles({ 'it.yaml': italian });
  const first = await openShop({ orders: null, env: { HOLDLINE_LANGUAGES_DIR: packs } });
  await save(first, {
    'shop.name': 'Kites',
    'shop.languages': ['en', 'fr'],
    'sentences.it.welcome': 'Di niente.',
    'sentences.de.greeting': 'Moin von {{ shop }}!',
  });
  await first.stop();

  const options = { dataDir: first.dataDir, settings: { shop: { language: 'de' } } };
  const asked = await runCommand(['ask', 'Guten Tag'], environmentOf(options));
  expect(asked.stdout).toContain('Moin von Kites!');
  const examined = await runCommand(['doctor'], environmentOf(options));
  expect(examined.stderr).toMatch(/shop\.languages.*no longer fits/);

  const shop = await openShop({ ...options, orders: null });
  const { setAside, edited } = await view(shop);
  expect(setAside.map(({ key }) => key)).toEqual(['shop.languages', 'sentences.it.welcome']);
  expect(edited).toEqual(['shop.name', 'sentences.de.greeting']);
  expect((await save(shop, {}, ['shop.languages', 'sentences.it.welcome'])).setAside).toEqual([]);
});

test('the checklist follows the state of the shop', async () => {
  const site = 'https://shop.example';
  const toDo = async (shop) =>
    (await shop.call('GET /settings/checklist')).steps.flatMap(({ name, isDone, isOptional }) =>
      isDone || isOptional ? [] : name,
    );
  expect(await toDo(await openShop({ orders: null }))).toEqual([
    'name',
    'orders',
    'articles',
    'origin',
    'widget',
    'hosting',
    'hours',
    'staff',
  ]);

  const articles = { 'sale.md': '+++\ndraft = true\n+++\nUse BF50.' };
  const shop = await openShop({ articles, settings: { allowedOrigins: [site, 'http://localhost:8080'] } });
  await hire(shop, 'Ada', 'admin');
  await shop.call('PUT /articles/returns.md', { text: '# Returns\n\nWithin 30 days.', version: null });
  await save(shop, { 'shop.name': 'Kites', 'desk.hours': { daily: '09:00-17:00' } });
  for (const referer of ['https://other.example/', `${shop.url}/console/settings/widget`])
    await loader(shop, { referer });
  expect(await toDo(shop)).toEqual(['widget', 'hosting']);
  expect((await shop.call('GET /status')).knowledge.leftOut).toEqual([
    { file: 'sale.md', what: expect.stringContaining('marks it as a draft') },
  ]);

  await loader(shop, { referer: 'http://localhost:8080/' });
  expect(await toDo(shop)).toEqual(['hosting']);
  for (const referer of [`${site}/`, 'http://localhost:8080/']) await loader(shop, { referer });
  expect(await toDo(shop)).toEqual([]);
});

needs('mongod', 'valkey')('on two nodes', () => {
  test('one of two saves at once wins everywhere, and a save spreads while MongoDB is down', async () => {
    const { a, b, mongo } = await openNodes({ ownMongo: true });
    const { version } = await view(a);
    const greet = (node, text) =>
      node.call('PATCH /settings', { version, set: { 'sentences.en.greeting': text } });

    const answers = await Promise.all([greet(a, 'Hello from A.'), greet(b, 'Hello from B.')]);
    expect(answers.flatMap(({ error }) => error?.code ?? [])).toEqual(['conflict']);
    const won = answers.find(({ error }) => !error);
    for (const node of [a, b]) {
      await expect.poll(() => view(node)).toEqual(won);
      expect(await tried(node, 'Hello')).toBe(won.values['sentences.en.greeting']);
    }

    await mongo.kill();
    const [{ id }] = await history(b);
    await b.call(`POST /settings/history/${id}/undo`);
    await expect.poll(async () => (await view(a)).edited).toEqual([]);
    expect(await tried(a, 'Hello')).toBe('Hello! How can I help?');
  });
});
