/** How a turn is decided: by the whole message, the fields that it asks for, and what is under discussion. */
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../../server/settings/package-path.ts';
import { decide } from '../../../support/changes.ts';
import { courtesy, replies, startModel } from '../../../support/model.ts';
import { openShop } from '../../../support/shop.ts';

const ARTICLES = { env: { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') } };

/** Mei's reply to the last of these messages, with no model. */
async function after(...messages) {
  const mei = await (await openShop(ARTICLES)).signIn();
  for (const message of messages.slice(0, -1)) await mei.ask(message);
  return mei.ask(messages.at(-1));
}

const buttonsOf = ({ choices = [] }) => choices.map(({ text }) => text);

describe('with a model up', () => {
  async function routeOf(message) {
    const model = await startModel();
    model.script(replies(courtesy('sorry')));
    const shop = await openShop({ model, env: { HOLDLINE_ROUTING: 'auto' } });
    const mei = await shop.signIn();
    const reply = await mei.ask(message);
    return { reply, route: (await shop.turnsOf(mei))[0].route };
  }

  test.each(['Where is A-1042?', 'hi, please cancel order A-1057', 'My recent orders', 'Talk to a person'])(
    'a workflow keeps a message that it accounts for: %s',
    async (message) => expect((await routeOf(message)).route).toBe('workflow'),
  );

  test.each([
    ['a word with no place', 'cancel my tent order'],
    ['a complaint', 'Tracking says delivered but I never got it'],
    ['a contrast', 'My order has shipped but where is it'],
    ['two requests', 'Where is A-1042 and what is your return policy?'],
    ['a question about staff', 'whats the email for customer service'],
  ])('the agent gets a message with %s', async (_, message) => {
    const { route, reply } = await routeOf(message);

    expect([route, reply.author]).toEqual(['agent', 'bot']);
  });

  test.each(['are you a real person?', 'hey, you a bot?'])(
    'the bot says that it is automated, and offers a person: %s',
    async (message) => {
      const { reply } = await routeOf(message);

      expect([reply.text, buttonsOf(reply)]).toEqual([
        expect.stringMatching(/automated/),
        ['Talk to a person'],
      ]);
    },
  );
});

describe('with no model', () => {
  test.each([
    'cancel my tent order',
    "I got an email saying my order is cancelled, I didn't want that",
    'cancel order QWRTPLMNB',
    '取消帐篷的订单',
    'ソファをキャンセルしたい',
  ])('no card is shown for an order that was not meant: %s', async (message) => {
    const reply = await after(message);

    expect(reply.action).toBeUndefined();
    expect(buttonsOf(reply)).not.toEqual([]);
  });

  test.each([
    'Cancel my other order, not A-1057',
    'Is A-1057 cancelled?',
    'Cancel my return',
    'Cancel my account',
    'Cancel the botles',
    'My friend told me to cancel A-1057 but I want to keep it',
    "If A-1057 doesn't ship by Friday cancel it",
    'Change my billing address to 5 Elm Road, Austin, TX 78701',
    "Don't change the address on A-1057 to 12 Oak Ave, Dallas, TX 75201",
  ])('no card is shown for a change that was not plainly asked for: %s', async (message) => {
    expect((await after(message)).action).toBeUndefined();
  });

  test.each(['Please stop emailing me about A-1057', 'Did you charge me twice for A-1057?', 'Why A-1057?'])(
    'no fact of an order is passed off as the answer to: %s',
    async (message) => expect((await after(message)).orders).toBeUndefined(),
  );

  test.each([
    ['what was in it', /Ridge daypack.*Steel bottle/],
    ['when was it delivered', /was delivered on/],
    ['what address is it going to?', /1 Sample St/],
    ['what is the tracking number?', /1Z999AA10123450019/],
    ['how did I pay', /PayPal/],
    ['how much was it', /\$113\.50/],
    ['is it too late to return it?', /can still return/],
    ['里面有什么东西', /Ridge daypack/],
  ])('a follow-up gets its field of the order under discussion: %s', async (message, expected) => {
    const reply = await after('Where is A-1019?', message);

    expect(reply.text).toMatch(expected);
    expect(reply.orders).toMatchObject([{ id: 'A-1019' }]);
  });

  test.each(['Where is A-1057?', 'A-1057 never arrived'])(
    '"%s" does not pick the order to cancel',
    async (message) => {
      const reply = await after('cancel my tent order', message);

      expect([reply.action, reply.text]).toEqual([undefined, expect.stringContaining('A-1057')]);
    },
  );

  test('a yes takes up the offer that a reply ends in', async () => {
    const { action } = await after('Is it too late to cancel A-1057?', 'yes please');

    expect(action).toMatchObject({ kind: 'cancel_order', state: 'proposed' });
  });

  test('an address in answer to "Which order?" is an address, and its postal code no order', async () => {
    const reply = await after(
      'change the address of my tent order',
      'ship it to 8 Birch Road, Stowe, VT 05672',
    );

    expect([reply.text.includes('05672'), buttonsOf(reply)]).toEqual([false, ['A-1057']]);
  });

  test("a change's word in a question about a product asks for no change", async () => {
    expect((await after('Are the headphones noise cancelling?')).text).toMatch(
      /with active noise cancelling/,
    );
  });

  test('a change that says no "it" is for the order that allows it, whatever came up before', async () => {
    const { action } = await after('Where is A-1019?', 'Change my address to 22 Oak St, Dallas, TX 75201');

    expect(action.summary).toMatch(/A-1057/);
  });

  test('a field is asked of another order by naming that', async () => {
    const { text } = await after('what is the total for A-1019', 'what about the headphones?');

    expect(text).toMatch(/\$299\.00/);
  });

  test.each(['is it cancelled?', 'did it go through?'])(
    'after a cancellation, "%s" is about that order',
    async (message) => {
      const mei = await (await openShop()).signIn();
      await mei.ask('Where is A-1042?');
      await decide(mei, await mei.ask('Cancel order A-1057'), true);
      await mei.until('message:created', ({ action }) => action?.state === 'done');

      expect((await mei.ask(message)).text).toMatch(/Order A-1057 was cancelled/);
    },
  );

  test.each([
    ['what did I pay for the daypack?', /Ridge daypack.*\$89\.00/, /113/],
    ['has my daypak been delivered', /A-1019.* was delivered/, /Which/],
    ['refund amount on A-1008?', /refund of \$42\.00/, /return/],
    ['did I get my money back for the lantern?', /refund of \$42\.00 was recorded.* on \w+ \d+/, /return/],
  ])('an item names its order: %s', async (message, expected, never) => {
    const { text } = await after(message);

    expect(text).toMatch(expected);
    expect(text).not.toMatch(never);
  });

  test('the item of a return is the one in the request, and not one in a remark', async () => {
    const { text } = await after('I love the daypack. Can I return the bottle?');

    expect(text).toMatch(/Steel bottle/);
    expect(text).not.toMatch(/daypack/);
  });

  test.each([
    ['what about a large, how much', /^We have the Rain jacket \(L\) in stock, at \$149\.00\.$/],
    ['is it waterproof?', /waterproof, breathable shell/],
    ['what about the tent?', /Two-person tent.*\$349\.00/],
  ])('a follow-up is about the product under discussion: %s', async (message, expected) => {
    expect((await after('What sizes does the rain jacket come in?', message)).text).toMatch(expected);
  });

  test.each([
    ['where is A-1042 and whats your return policy', [/A-1042 has shipped/, /30 days/]],
    ['where is my order and whats your return policy', [/Which order/, /30 days/]],
    ['Where is A-1042, and how much was it?', [/\$299\.00/, /has shipped/]],
    ['上個月的訂單有哪些？退貨政策是什麼？', [/筆訂單|沒有.*訂單/, /30 天/]],
  ])('several questions get several answers: %s', async (message, expected) => {
    const { text } = await after(message);

    for (const part of expected) expect(text).toMatch(part);
  });

  test("the shop's own articles compete with the built-in intents", async () => {
    const articles = {
      'phone.md': '# Can I order by phone?\n\nCall 555 0100 on weekdays to order by phone.',
      'invoice.md': '# Getting an invoice\n\nDownload an invoice from your account page.',
    };
    const mei = await (await openShop({ articles })).signIn();

    expect((await mei.ask('Can I order by phone?')).text).toContain('555 0100');
    expect((await mei.ask('Can I get an invoice for A-1019?')).text).toContain('Download an invoice');
  });

  test('a question that nothing answers gets buttons and no status line, and is listed for staff', async () => {
    const shop = await openShop(ARTICLES);
    const mei = await shop.signIn();

    const reply = await mei.ask('Can A-1042 be engraved with a monogram?');

    expect(reply.text).not.toMatch(/shipped/);
    expect(buttonsOf(reply)).toEqual(expect.arrayContaining(['A-1042', 'Talk to a person']));
    await expect.poll(async () => JSON.stringify(await shop.api('/unanswered'))).toContain('monogram');
  });

  test('a guest corrects their email in passing', async () => {
    const guest = await (await openShop()).guest();
    await guest.ask('A-1042 mie@example.com');

    expect((await guest.ask('sorry typo mei@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
  });

  test("a guest's question keeps its field until they have named the order", async () => {
    const guest = await (await openShop()).guest();
    await guest.ask('how much did I pay for my order?');

    expect((await guest.ask('A-1042 mei@example.com')).text).toMatch(/total.*\$299\.00/);
  });
});
