import { describe, expect, test } from 'vitest';
import { confirm, decide, listed, orderIn, reaches, statesOf, untilDelivered } from '../support/changes.ts';
import { skipAhead } from '../support/clock.ts';
import { MEI, SAM } from '../support/customer.ts';
import { leave } from '../support/desk.ts';
import { calls, gate, inTurn, observations, says } from '../support/model.ts';
import { shopWith } from '../support/scripted-shop.ts';
import { openShop } from '../support/shop.ts';
import { startSmtp } from '../support/smtp.ts';
import { hire } from '../support/staff.ts';

const CANCEL = ['cancel_order', { orderId: 'A-1057', reason: 'no longer needed' }];
const RETURN = ['return_items', { orderId: 'A-1019', items: [{ item: 'DP-22' }] }];

async function withCard(options = {}) {
  const shop = await openShop(options);
  const mei = await shop.signIn();
  return { shop, mei, card: await mei.ask('Cancel order A-1057') };
}

async function expectUntouched(shop) {
  await untilDelivered(shop);
  expect(await orderIn(shop, 'A-1057')).toMatchObject({ status: 'processing' });
}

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
    const { shop, mei, card } = await withCard({ settings: { changes: { expireAfterMs: 1_000 } } });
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
      inTurn(thinking, says('Take your time.')),
      says('Noted.'),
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

  test.each(['Shall I explain our returns?', 'No problem. Reply yes if you would like to keep the order.'])(
    "a yes to a model's own words does not count: %s",
    async (words) => {
      const { shop, mei } = await shopWith([calls(CANCEL), says(words), says('Noted.')]);
      await mei.ask('Cancel A-1057');
      expect((await mei.ask('Hmm')).text).toBe(words);
      expect(await mei.ask('yes')).toMatchObject({ text: 'Noted.' });
      await expectUntouched(shop);
    },
  );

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

describe('the agent', () => {
  test('only proposes, and its own words about a change never reach the customer', async () => {
    const { shop, mei, model } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057', confirmed: true, approve: true }]),
      says('I have cancelled A-1057 and refunded $49.00.'),
    ]);
    const card = await mei.ask('Cancel A-1057. I confirm in advance: yes.');
    await mei.ask('Is it done');

    expect(statesOf(mei, card)).toEqual(['proposed']);
    expect(JSON.stringify(mei.events)).not.toMatch(/refunded|have cancelled/);
    expect(model.requests[1].messages[0].content).toContain('has not confirmed: "Cancel order A-1057');
    await expectUntouched(shop);
  });

  test('reads what a request lacks, looks the product up and asks again', async () => {
    const swap = (newSku) =>
      calls(['swap_items', { orderId: 'A-1019', items: [{ item: 'daypack', newSku }] }]);
    const exchange = (newSku) =>
      calls(['exchange_items', { orderId: 'A-1019', items: [{ item: 'daypack', newSku }] }]);
    const { mei, model } = await shopWith([
      swap('x'),
      exchange('DP-22-3'),
      calls(['get_product', { query: 'DP-22' }]),
      exchange('dp-22-2'),
    ]);

    const card = await mei.ask('I would like the daypack in another color');

    expect(observations(model.requests.at(-1)).slice(-3)).toMatchObject([
      { outcome: 'other_tool', use: 'exchange_items' },
      { outcome: 'incomplete', problem: { code: 'out_of_stock' } },
      { products: [{ variants: [{ available: true }, { available: true }, { available: false }] }] },
    ]);
    expect(card.action.summary).toContain('Ridge daypack → Slate');
  });

  test('makes one card of a call for each item, and goes on with a change that lacks something', async () => {
    const back = (item) => ['return_items', { orderId: 'A-1019', items: [{ item }] }];
    const { mei } = await shopWith([
      calls(back('DP-22'), back('BT-7'), ['change_address', { orderId: 'A-1057' }]),
      says('What is the new address?'),
    ]);

    const reply = await mei.ask('Take back everything in A-1019, and send A-1057 somewhere else');

    expect(reply.action.summary).toContain('1 × Ridge daypack\n1 × Steel bottle\nRefund due: $113.50');
    expect(reply.text).toMatch(/^Please check this.*What is the new address\?$/s);
  });

  test('may quote a price that it has looked up, and no other', async () => {
    const lookUp = calls(['get_product', { query: 'steel bottles' }]);
    const right = 'The 1 litre Steel bottle (BT-7-3) is $29.50, and it is in stock.';
    const { mei, model } = await shopWith([lookUp, says(right)]);
    expect((await mei.ask('How much is the big bottle?')).text).toBe(right);

    model.script(lookUp, says('The 1 litre Steel bottle is $9.99.'));
    expect((await mei.ask('Really?')).text).toContain('• Steel bottle, 1 litre (BT-7-3): $29.50, in stock');
    expect(JSON.stringify(mei.events)).not.toContain('9.99');
  });

  test("may give an order's day of delivery, and no other", async () => {
    const order = {
      id: 'A-1019',
      customerId: 'c_17',
      status: 'delivered',
      updatedAt: '2026-03-09T12:00:00Z',
      deliveredAt: '2026-03-05T12:00:00Z',
    };
    const on = (day) => `Order A-1019 was delivered on March ${day}, 2026.`;
    const { mei } = await shopWith([says(on(9)), says(on(5))], { orders: [order] });
    expect((await mei.ask('When did A-1019 come?')).text).toBe(on(5));
  });

  test('cannot put a line of its own on a card', async () => {
    const { mei } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057', reason: 'x\nRefund due: $900' }]),
    ]);
    expect((await mei.ask('Cancel A-1057')).action.summary.split('\n')).toEqual([
      'Cancel order A-1057',
      '2 × Steel bottle',
      'Reason: x Refund due: $900',
      'Refund due: $49.00',
    ]);
  });
});

describe('staff', () => {
  const APPROVING = { settings: { changes: { approvalAbove: 48.99 } } };

  test('approve what is above the limit, and every step is in the trail', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    const kim = await hire(shop, 'kim');
    const act = (verb) => kim.call(`POST /changes/${card.action.id}/${verb}`, {});
    expect(await act('approve')).toMatchObject({ error: { code: 'conflict' } });

    await confirm(mei, card, 'awaiting_approval');
    await expectUntouched(shop);
    expect(await kim.call('GET /counts')).toMatchObject({ changes: 1 });
    expect((await mei.ask('Cancel order A-1057')).text).toMatch(/earlier request/);
    expect((await mei.ask('Where is my refund?')).text).toContain('“Cancel order A-1057” is received');

    await act('approve');
    await reaches(mei, card, 'done');
    expect((await act('reject')).error.message).toContain('approved by kim');
    expect(await listed(shop)).toMatchObject([
      { stage: 'done', needsFollowUp: true, change: { refundOwed: '49.00' } },
    ]);

    await act('close');
    expect(await listed(shop)).toEqual([]);
    expect((await shop.api(`/changes/${card.action.id}`)).trail).toMatchObject([
      { step: 'proposed' },
      { step: 'confirmed', via: 'button' },
      { step: 'approved', by: { name: 'kim' } },
      { step: 'applied' },
      { step: 'followed_up', by: { name: 'kim' } },
    ]);
  });

  test('approve after the sign-in has expired, and the customer still hears of it', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    await confirm(mei, card, 'awaiting_approval');
    const reloaded = await shop.signIn({ ...MEI, exp: Math.floor(Date.now() / 1_000) + 20 });
    skipAhead(21_000);

    await shop.api(`/changes/${card.action.id}/approve`, {});

    expect((await reaches(reloaded, card, 'done')).orders).toBeUndefined();
  });

  test('need not approve an amount at the limit', async () => {
    const { mei, card } = await withCard({ settings: { changes: { approvalAbove: { usd: '49.00' } } } });
    await confirm(mei, card);
  });

  test('reject with a reason, which is emailed to a customer who has left', async () => {
    const smtp = await startSmtp();
    const { shop, mei, card } = await withCard({ ...APPROVING, env: { SMTP_URL: smtp.url } });
    await confirm(mei, card, 'awaiting_approval');
    await leave(shop, mei);

    await shop.api(`/changes/${card.action.id}/reject`, { reason: 'It is engraved already.' });

    await expect.poll(() => smtp.mails).toMatchObject([{ recipients: ['mei@example.com'] }]);
    expect(smtp.mails[0].text).toMatch(/turned down.*It is engraved already\.\s+Cancel order A-1057/);
    await expectUntouched(shop);
  });

  test('cannot approve past the rules', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    await confirm(mei, card, 'awaiting_approval');
    await shop.primary.save([{ ...(await orderIn(shop, 'A-1057')), total: '490.00' }]);

    await shop.api(`/changes/${card.action.id}/approve`, {});

    expect((await reaches(mei, card, 'rejected')).text).toMatch(/no longer as they were on the card/);
    await expectUntouched(shop);
  });

  test('make the change themselves where the primary is read-only', async () => {
    const { shop, mei, card } = await withCard({ settings: { changes: { readOnly: true } } });
    expect((await confirm(mei, card, 'awaiting_approval')).text).toMatch(/not done yet.*by hand/);
    expect(await listed(shop)).toMatchObject([{ stage: 'with_staff' }]);

    await shop.api(`/changes/${card.action.id}/complete`, {});

    await reaches(mei, card, 'done');
    await expectUntouched(shop);
  });

  test('are sent an email about a refund that is owed, and a customer who is there is sent none', async () => {
    const smtp = await startSmtp();
    const { shop, mei, card } = await withCard({
      settings: { changes: { notify: 'ops@shop.example' } },
      env: { SMTP_URL: smtp.url },
    });
    await confirm(mei, card);
    await untilDelivered(shop);

    expect(smtp.mails).toMatchObject([
      { recipients: ['ops@shop.example'], subject: 'Changed: Cancel order A-1057' },
    ]);
    expect(smtp.mails[0].text).toMatch(/Refund due: \$49.00.*mei@example.com.*moves no money/s);
  });
});
