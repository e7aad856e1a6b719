import { expect, test } from 'vitest';
import { SAM } from '../../support/customer.ts';
import { START, shopWithFlow } from '../../support/flows.ts';
import { calls, courtesy, fails, gate, inTurn, orderPart, replies, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

const QUESTION = 'Where is my order A-1042?';
const SHED = { kind: 'fallback', reason: 'the turn would pass capacity.modelTurns (1)' };
const ONE_PLACE = { capacity: { modelTurns: 1 } };

const HELLO = 'Hi there!';
const greets = replies(courtesy('hello'));

/** A workflow would answer `QUESTION` with the order's status, so the total can only be the model's choice. */
const TOTAL = 'The total for order A-1042 is $299.00.';
const givesTotal = replies(orderPart('A-1042', 'total'));

/** Sam's turn takes the only place, and the model holds it at `held`. */
async function shopAtCapacity(held, ...steps) {
  const model = await startModel(...steps);
  const shop = await openShop({ model, settings: ONE_PLACE });
  const [mei, sam] = [await shop.signIn(), await shop.signIn(SAM)];
  const toSam = sam.ask('Hello there');
  await held.reached;
  return { model, shop, mei, sam, toSam };
}

test('past the capacity a workflow answers at once, and the model is back when there is room', async () => {
  const held = gate();
  const steps = [inTurn(held, greets), givesTotal];
  const { model, shop, mei, toSam } = await shopAtCapacity(held, ...steps);

  expect((await mei.ask(QUESTION)).orders).toMatchObject([{ id: 'A-1042' }]);
  expect(model.requests).toHaveLength(1);

  held.open();
  expect((await toSam).text).toBe('Hi Sam!');
  expect((await mei.ask(QUESTION)).text).toBe(TOTAL);
  expect(await shop.turnsOf(mei)).toMatchObject([
    { route: 'workflow', steps: [SHED, { kind: 'flow' }, { kind: 'tool' }, { kind: 'reply' }] },
    { route: 'agent' },
  ]);
});

test('a crowd gets as many places as there are, and shedding is not held against the model', async () => {
  const held = gate();
  const model = await startModel(inTurn(held, greets));
  const shop = await openShop({ model, settings: { capacity: { modelTurns: 3 } } });
  const guests = await Promise.all(Array.from({ length: 10 }, () => shop.guest()));

  const answered = [];
  const replies = guests.map(async (guest) => answered.push((await guest.ask('Hello there')).text));
  await expect.poll(() => [model.requests.length, answered.length]).toEqual([3, 7]);
  held.open();
  await Promise.all(replies);

  expect(answered.slice(7)).toEqual([HELLO, HELLO, HELLO]);
  expect(model.requests).toHaveLength(3);
  expect((await shop.status()).sources.find(({ role }) => role === 'model').state).toBe('up');
});

test('a turn has one place for all of its calls', async () => {
  const held = gate();
  const steps = [calls(['list_orders']), inTurn(held, greets)];
  const { toSam } = await shopAtCapacity(held, ...steps);

  held.open();
  expect((await toSam).text).toBe('Hi Sam!');
});

test('a turn gives up its place when the model fails', async () => {
  const held = gate();
  const { mei, toSam } = await shopAtCapacity(held, inTurn(held, fails(401)), givesTotal);

  held.open();
  await toSam;
  expect((await mei.ask(QUESTION)).text).toBe(TOTAL);
});

test('a turn gives up its place when a person takes over', async () => {
  const held = gate();
  const { shop, mei, sam } = await shopAtCapacity(held, held, givesTotal);

  await (await hire(shop, 'Kim')).act(sam, 'claim');
  await expect.poll(() => shop.turnsOf(sam)).toMatchObject([{ outcome: 'cancelled' }]);

  expect((await mei.ask(QUESTION)).text).toBe(TOTAL);
});

test('a draft for staff needs a place too', async () => {
  const held = gate();
  const { model, shop, mei } = await shopAtCapacity(held, held);
  await mei.ask(QUESTION);

  const { error } = await shop.api(`/conversations/${mei.conversationId}/draft`, {});

  expect(error.message).toContain('capacity.modelTurns');
  expect(model.requests).toHaveLength(1);
});

test("a flow's model step takes its error branch when there is no place", async () => {
  const held = gate();
  const model = await startModel(held);
  const steps = `
      - { word: Greet them., from: a greeting, onError: [{ say: Plain words. }] }`;
  const { shop, mei } = await shopWithFlow(steps, { model, settings: ONE_PLACE });
  await (await shop.signIn(SAM)).send(START);
  await held.reached;

  expect((await mei.ask(START)).text).toBe('Plain words.');
  expect(model.requests).toHaveLength(1);
});

test('past the last capacity a message is refused and not stored, while a resend is still acknowledged', async () => {
  const held = gate();
  const model = await startModel(inTurn(held, greets));
  const shop = await openShop({ model, settings: { capacity: { turns: 1, connections: 2 } } });
  const [mei, sam] = [await shop.signIn(), await shop.signIn(SAM)];
  const send = ({ socket }) => socket.emitWithAck('message:send', { clientId: 'one', text: 'Hello there' });
  const first = await send(sam);
  await held.reached;

  expect(await send(mei)).toMatchObject({
    ok: false,
    error: { code: 'unavailable', message: expect.stringMatching(/very busy/) },
  });
  expect(await send(sam)).toEqual(first);
  await expect(shop.guest()).rejects.toThrow(/very busy/);

  held.open();
  await expect.poll(() => send(mei)).toMatchObject({ ok: true });
  await expect.poll(() => shop.turnsOf(mei)).toMatchObject([{ outcome: 'answered' }]);
});
