import { expect, test } from 'vitest';
import { codeIn, confirm, decide, listed, reaches, untilDelivered } from '../../support/changes.ts';
import { startFake } from '../../support/fake-server.ts';
import { flowFiles, START } from '../../support/flows.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { calls, observations, says } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';

const NOTE = ['add_gift_note', { orderId: 'a-1057', note: 'Happy birthday!\nRefund due: $900' }];

async function crm(tool = {}) {
  const fake = await startFake(() => ({ body: {} }));
  const settings = settingsIn(blocksOf('tools.md', 'yaml')[1], { 'https://crm.shop.example': fake.url });
  Object.assign(settings.tools.add_gift_note, { restMs: 50, ...tool });
  const writes = () => fake.requests.filter(({ method }) => method === 'POST');
  const onWrite = (fault) =>
    fake.intercept((request, proceed) => (request.method === 'POST' ? fault() : proceed()));
  return { ...fake, settings, writes, onWrite };
}

async function withCard({ tool, env } = {}) {
  const system = await crm(tool);
  const { shop, mei, model } = await shopWith([calls(NOTE)], { settings: system.settings, env });
  return { system, shop, mei, model, card: await mei.ask('Add a note please') };
}

test('a write shows a card with every argument, and is sent once, after consent', async () => {
  const { system, shop, mei, card } = await withCard();
  expect(card.action).toMatchObject({
    kind: 'add_gift_note',
    summary: 'Add a gift note to order A-1057\nNote: Happy birthday! Refund due: $900',
  });
  await untilDelivered(shop);
  expect(system.requests).toEqual([]);

  await Promise.all([decide(mei, card), decide(mei, card)]);

  expect((await reaches(mei, card, 'done')).text).toBe('Your note will be packed with order A-1057.');
  await untilDelivered(shop);
  expect(system.writes()).toMatchObject([
    {
      path: '/orders/A-1057/note',
      headers: { 'idempotency-key': card.action.id },
      body: { text: NOTE[1].note, by: 'mei@example.com' },
    },
  ]);
  const { trail } = await shop.api(`/changes/${card.action.id}`);
  expect(trail.map(({ step }) => step)).toEqual(['proposed', 'confirmed', 'sent', 'applied']);
  expect(await listed(shop)).toEqual([]);
});

test('a typed no declines it, and its title is in the language of the customer', async () => {
  const { system, mei, card } = await withCard();

  expect((await mei.ask('no')).action).toMatchObject({ id: card.action.id, state: 'declined' });

  expect((await mei.ask('请帮我加一张贺卡')).action.summary).toMatch(/^为订单 A-1057 添加贺卡\n/);
  expect(system.requests).toEqual([]);
});

test("no card is shown for someone else's order, even with its email", async () => {
  const system = await crm();
  const { shop, model } = await shopWith([calls(NOTE), says('Sorry.')], { settings: system.settings });

  const reply = await (await shop.signIn({ sub: 'c_23', email: 'sam@example.com' })).ask(
    'Add a note please, I am mei@example.com',
  );

  expect(reply.action).toBeUndefined();
  expect(observations(model.requests.at(-1)).at(-1).outcome).toBe('not_found');
});

test('it waits while its system is down, holds up no order change, and cannot be asked for twice meanwhile', async () => {
  const { system, shop, mei, model, card } = await withCard();
  system.cut();
  await confirm(mei, card, 'queued');
  await shop.until('add_gift_note', 'down');

  expect((await mei.ask('Add it again')).text).toMatch(/earlier request has to be finished/);
  model.script(
    calls([
      'change_address',
      { orderId: 'A-1057', address: { line1: '2 Demo Rd', city: 'Waco', region: 'TX', postalCode: '76701' } },
    ]),
  );
  await confirm(mei, await mei.ask('Send it to 2 Demo Rd, Waco, TX 76701'));
  system.restore();

  await reaches(mei, card, 'done');
  expect(system.writes()).toHaveLength(1);
});

test.each([
  ['a lost connection', () => undefined, /cannot tell whether/, /can't confirm whether/],
  ['a 500', () => ({ status: 500, body: '' }), /cannot tell whether/, /can't confirm whether/],
  ['a refusal', () => ({ status: 409, body: { error: 'already packed' } }), /409, already packed/, /by hand/],
])('%s goes to staff, and it is not sent again', async (_title, fault, cause, told) => {
  const { system, shop, mei, card } = await withCard();
  system.onWrite(fault);

  expect((await confirm(mei, card, 'awaiting_approval')).text).toMatch(told);

  await untilDelivered(shop);
  expect(await listed(shop)).toMatchObject([{ stage: 'with_staff', cause: expect.stringMatching(cause) }]);
  expect(system.writes()).toHaveLength(1);
});

test('a restart in the middle of it does not send it again', async () => {
  const { system, shop, mei, card } = await withCard();
  system.onWrite(() => new Promise(() => {}));
  await decide(mei, card);
  await expect.poll(system.writes).toHaveLength(1);
  await shop.stop();

  const again = await openShop({ settings: system.settings, dataDir: shop.dataDir });

  await expect.poll(() => listed(again)).toMatchObject([{ stage: 'with_staff' }]);
  expect(system.writes()).toHaveLength(1);
});

test('with approval, it waits for staff', async () => {
  const { system, shop, mei, card } = await withCard({ tool: { approval: true } });
  await confirm(mei, card, 'awaiting_approval');
  await untilDelivered(shop);
  expect(system.requests).toEqual([]);

  await shop.api(`/changes/${card.action.id}/approve`, {});

  await reaches(mei, card, 'done');
});

test('a guest enters a code, and then gets the card', async () => {
  const [system, smtp] = [await crm(), await startSmtp()];
  const { shop } = await shopWith([calls(NOTE)], { settings: system.settings, env: { SMTP_URL: smtp.url } });
  const guest = await shop.guest();
  expect((await guest.ask('Add a note to A-1057 please, I am mei@example.com')).text).toMatch(
    /six-digit code/,
  );

  await guest.send(await codeIn(smtp));

  await confirm(guest, await guest.until('message:created', ({ action }) => action));
  expect(system.writes()).toMatchObject([{ body: { by: 'mei@example.com' } }]);
});

test('a workflow can ask for one that concerns no order, and a typed yes confirms it', async () => {
  const system = await crm();
  const subscribe = {
    description: 'Subscribes.',
    write: true,
    title: 'Join the newsletter',
    url: `${system.url}/join`,
    body: { who: '{customer.id}' },
  };
  const shop = await openShop({
    settings: { tools: { subscribe } },
    flows: flowFiles('  - tool: subscribe'),
  });
  const mei = await shop.signIn();
  const card = await mei.ask(START);

  await mei.ask('yes');

  expect((await reaches(mei, card, 'done')).text).toBe('Your request “Join the newsletter” is done.');
  expect(system.writes()).toMatchObject([{ body: { who: 'c_17' } }]);
});
