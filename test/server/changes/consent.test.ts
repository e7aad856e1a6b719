import { describe, expect, test } from 'vitest';
import {
  CANCEL,
  confirm,
  decide,
  expectUntouched,
  orderIn,
  reaches,
  statesOf,
  withCard,
} from '../../support/changes.ts';
import { movableClock, skipAhead } from '../../support/clock.ts';
import { MEI, SAM } from '../../support/customer.ts';
import { ask, calls, courtesy, gate, inTurn, replies } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';

const RETURN = ['return_items', { orderId: 'A-1019', items: [{ item: 'DP-22' }] }];

describe('consent', () => {
  test('a double click, a second tab and a later replay give one change', async () => {
    const { shop, mei, card } = await withCard();
    const tab = await shop.signIn();

    const acks = await Promise.all([decide(mei, card), decide(mei, card), decide(tab, card)]);
    await reaches(mei, card, 'done');
    acks.push(await decide(mei, card));

    expect(acks).toEqual(Array(4).fill({ ok: true }));
    expect(await decide(mei, card, false)).toMatchObject({ error: { code: 'not_now' } });
    expect(statesOf(mei, card)).toEqual(['proposed', 'queued', 'done']);
    expect((await orderIn(shop, 'A-1057')).changes).toHaveLength(1);
  });

  test('a declined card stays declined', async () => {
    const { shop, mei, card } = await withCard();
    await decide(mei, card, false);
    expect(await decide(mei, card)).toMatchObject({ error: { code: 'not_now' } });
    expect(statesOf(mei, card)).toEqual(['proposed', 'declined']);
    await expectUntouched(shop);
  });

  test('nobody else can press the button, nor can the customer once their sign-in has expired', async () => {
    const { shop, card } = await withCard();
    const brief = await shop.signIn({ ...MEI, exp: Math.floor(Date.now() / 1_000) + 20 });
    for (const other of [await shop.signIn(SAM), await shop.guest()])
      expect(await decide(other, card)).toMatchObject({ error: { code: 'not_now' } });

    skipAhead(21_000);
    expect(await decide(brief, card)).toMatchObject({ error: { code: 'invalid_identity' } });
    expect((await brief.ask('yes')).text).toMatch(/sign-in has expired/);
    await expectUntouched(shop);
  });

  test('a card expires', async () => {
    const clock = movableClock();
    const { shop, mei, card } = await withCard({ clock, settings: { changes: { expireAfterMs: 120_000 } } });
    clock.advance(60_000);
    expect((await shop.api(`/conversations/${mei.conversationId}`)).messages.at(-1).id).toBe(card.id);

    clock.advance(60_000);
    await reaches(mei, card, 'expired');
    expect(await decide(mei, card)).toMatchObject({ error: { code: 'not_now' } });
    expect((await mei.ask('yes')).action).toBeUndefined();
    await expectUntouched(shop);
  });

  test('asking again replaces the card', async () => {
    const { mei, card } = await withCard();
    const second = await mei.ask('Cancel order A-1057');
    expect(statesOf(mei, card)).toEqual(['proposed', 'expired']);
    expect((await mei.ask('Yes!')).action).toMatchObject({ id: second.action.id, state: 'queued' });
  });

  test.each(['No, thanks', 'Don’t cancel it'])('%j declines', async (text) => {
    const { mei } = await withCard();
    expect((await mei.ask(text)).action.state).toBe('declined');
  });

  test('anything more or less than a plain yes does not count', async () => {
    const { shop, mei, card } = await withCard();
    for (const text of ['ok', 'yes?', 'yes, but only one of them', 'she said "yes"', 'cancel'])
      await mei.ask(text);
    expect(statesOf(mei, card)).toEqual(['proposed']);
    await expectUntouched(shop);
  });

  test('a yes does not count with two cards open', async () => {
    const { shop, mei, model } = await shopWith([calls(CANCEL, RETURN)], {
      env: { HOLDLINE_ROUTING: 'auto' },
    });
    await mei.ask('Cancel A-1057 and also return the daypack from A-1019');
    const cards = mei.received('message:created').filter(({ action }) => action);
    expect(cards.map(({ action }) => action.kind).sort()).toEqual(['cancel_order', 'return_items']);

    expect((await mei.ask('yes')).text).toMatch(/use the buttons/);
    expect(model.requests).toHaveLength(1);
    await expectUntouched(shop);
    for (const card of cards) await confirm(mei, card);
  });

  test('a yes does not count while something else is unanswered', async () => {
    const thinking = gate();
    const { shop, mei } = await shopWith([
      calls(CANCEL),
      inTurn(thinking, replies(courtesy('understood'))),
      replies(courtesy('thanks')),
    ]);
    const card = await mei.ask('Cancel A-1057');

    await mei.send('Hmm, wait');
    await thinking.reached;
    const early = await mei.send('yes');
    thinking.open();
    await mei.replyTo(early.id);
    expect(statesOf(mei, card)).toEqual(['proposed']);
    await expectUntouched(shop);
  });

  test.each([
    ['Is there anything else I can help with?', ask('anything_else')],
    ['Nothing has been changed in this chat.', courtesy('nothing_changed')],
  ])("a yes to a later reply of the agent's does not count: %s", async (words, part) => {
    const { shop, mei } = await shopWith([calls(CANCEL), replies(part), replies(courtesy('thanks'))]);
    await mei.ask('Cancel A-1057');
    expect((await mei.ask('Hmm')).text).toBe(words);
    expect(await mei.ask('yes')).toMatchObject({ text: 'Thanks for letting me know, Mei.' });
    await expectUntouched(shop);
  });

  test('with a person, a yes is for them, and the button still works', async () => {
    const { shop, mei, card } = await withCard();
    await shop.api(`/conversations/${mei.conversationId}/messages`, {
      text: 'Would you take a voucher instead.',
    });
    await mei.send('yes');
    await expectUntouched(shop);
    await confirm(mei, card);
  });
});
