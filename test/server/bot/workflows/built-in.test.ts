import { describe, expect, test } from 'vitest';
import { sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { loadLanguages } from '../../../../server/language/packs/packs.ts';
import { Voice } from '../../../../server/language/packs/voice.ts';
import { SAM } from '../../../support/customer.ts';
import { ask, courtesy, fails, replies, startModel } from '../../../support/model.ts';
import { startMongo } from '../../../support/mongo.ts';
import { needs } from '../../../support/programs.ts';
import { openShop } from '../../../support/shop.ts';

const ids = ({ orders = [] }) => orders.map(({ id }) => id);
const signedIn = async (...who) => (await openShop()).signIn(...who);

needs('mongod')('with no model and MongoDB down', () => {
  test("last month's orders come from the backup, in the customer's language", async () => {
    const mongo = await startMongo();
    const orders = sampleOrders().filter(({ id }) => ['A-1019', 'A-1008', 'A-0961', 'A-0987'].includes(id));
    const maintenance = [{ from: '2020-01-01T00:00Z', until: '2099-03-04T22:30Z' }];
    const shop = await openShop({ mongo, orders, settings: { maintenance } });
    const mei = await shop.signIn(undefined, { timeZone: 'Asia/Taipei', locale: 'en-US' });
    await mongo.kill();
    await shop.until('mongodb', 'down');

    for (const [question, line, notice] of [
      [
        '我想查詢上個月的訂單',
        /A-1019 · \d{4}年\d+月19日 · US\$113\.50 · 已送達/,
        /來自備份，資料截至 .*秒前.*預計 3月5日 .*6:30.* 恢復/,
      ],
      [
        '我想查询上个月的订单',
        /A-1008 · \d{4}年\d+月6日 · US\$42\.00 · 已退款/,
        /来自备份，数据截至 .*秒钟前.*预计 3月5日 .*6:30.*恢复/,
      ],
      [
        'Show me my orders from last month',
        /A-1019 · \w+ 19, \d{4} · \$113\.50 · Delivered/,
        /backup copy, as of .*back at Mar 5, 6:30/,
      ],
    ]) {
      const reply = await mei.ask(question);

      expect(ids(reply)).toEqual(['A-1019', 'A-1008']);
      expect(reply.sources).toMatchObject([{ backup: true }]);
      expect(reply.text).toMatch(line);
      expect(reply.text).toMatch(notice);
    }
  });
});

describe('order status', () => {
  test('one order under way is simply given', async () => {
    expect(await (await signedIn(SAM)).ask('where is my order')).toMatchObject({
      text: expect.stringMatching(
        /^Order A-1051 \(Two-person tent and Camp lantern\) has shipped\. It should arrive by [^.]+\. The UPS tracking number is \w+\.$/,
      ),
      orders: [{ id: 'A-1051', placedAt: expect.any(String), total: '433.00' }],
    });
  });

  test.each(['A-1042', 'the headphones', 'second', '2'])('among several, %j picks one', async (answer) => {
    const mei = await signedIn();

    const question = await mei.ask('Where is my order?');
    expect([ids(question), question.choices.map(({ text }) => text)]).toEqual(
      Array(2).fill(['A-1057', 'A-1042']),
    );

    expect(ids(await mei.ask(answer))).toEqual(['A-1042']);
  });

  test.each([
    [['where is my rain jacket order'], 'A-0961'],
    [["where's my most recent order"], 'A-1057'],
    [['status of order 1042'], 'A-1042'],
    [['Where is A-1042?', 'and the other one?'], 'A-1057'],
    [['Show me my orders from last month', 'what about the first one?'], 'A-1019'],
  ])('%j means %s', async (messages, id) => {
    const mei = await signedIn();

    const replies = [];
    for (const text of messages) replies.push(await mei.ask(text));

    expect(ids(replies.at(-1))).toEqual([id]);
  });

  test('asking on about the same order gets the field, and "my other order" another', async () => {
    const mei = await signedIn();
    await mei.ask('Where is A-1042?');

    expect((await mei.ask('when will it arrive?')).text).toMatch(/^Order A-1042 should arrive by [^.]+\.$/);
    expect(ids(await mei.ask('where is my other order'))).toEqual(['A-1057']);
  });

  test('several numbers are all looked up, and a miss is explained beside a find', async () => {
    const reply = await (await signedIn()).ask('status of ａ－１０４２, #A-1057 and A-1051');

    expect(ids(reply)).toEqual(['A-1042', 'A-1057']);
    expect(reply.text).toMatch(/couldn't find order A-1051/);
  });

  test.each([
    [['where is my order', 'a-1042', 'mei@example.com']],
    [['where is my order', 'MEI@example.com', 'it is A-1042']],
    [['A-1042', 'typo@example.com', 'mei@example.com']],
    [['我的訂單到哪了', '單號A-1042信箱mei@example.com']],
  ])('a guest is asked only for what is missing: %j', async (messages) => {
    const guest = await (await openShop()).guest();

    const found = [];
    for (const text of messages) found.push(ids(await guest.ask(text)));

    expect(found).toEqual([...messages.slice(1).map(() => []), ['A-1042']]);
  });

  test('a guest who only repeats the question is asked twice, and then gets a person', async () => {
    const guest = await (await openShop()).guest();

    const replies = [];
    for (const _ of [1, 2, 3]) replies.push(await guest.ask('where is my order'));

    expect(replies.map(({ author }) => author)).toEqual(['bot', 'bot', 'system']);
  });

  test("the shop's own pattern finds its numbers", async () => {
    const orders = [{ id: 'KXQZ', status: 'shipped', customerId: 'c_17' }, ...sampleOrders()];
    const mei = await (
      await openShop({ orders, settings: { orders: { numberPattern: 'KX[A-Z]{2}' } } })
    ).signIn();

    expect(ids(await mei.ask('where is order kxqz, the RTX4090?'))).toEqual(['KXQZ']);
  });
});

describe('history and refunds', () => {
  test('an empty period is a fact from the primary, and unconfirmed from the backup', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();

    expect((await mei.ask('show my orders from March 2019')).text).toBe(
      "I don't see any orders from Mar 1, 2019 to Mar 31, 2019.",
    );
    shop.primary.close();
    expect((await mei.ask('show my orders from March 2019')).text).toMatch(/can't confirm/);
  });

  test('a period with no start is said as one', async () => {
    expect((await (await signedIn()).ask('show my orders before March 2019')).text).toBe(
      "I don't see any orders up to Feb 28, 2019.",
    );
  });

  test('a long list is cut and says so, and undated orders are not passed over in silence', async () => {
    const order = (index) => ({ id: `B-${index}`, status: 'delivered', customerId: 'c_17' });
    const dated = Array.from({ length: 22 }, (_, index) => ({
      ...order(100 + index),
      placedAt: '2019-03-10T00:00:00Z',
    }));
    const mei = await (await openShop({ orders: [...dated, order(900)] })).signIn();

    const reply = await mei.ask('show my orders from March 2019');

    expect(reply.orders).toHaveLength(20);
    expect(reply.text).toMatch(/found 22 orders.*not shown: 2.*no date.*: 1/s);
  });

  test('a guest is told to sign in for a list', async () => {
    expect((await (await (await openShop()).guest()).ask('My recent orders')).text).toMatch(/sign in/);
  });

  test('no refund is denied from a list that may be incomplete', async () => {
    const shop = await openShop({ orders: sampleOrders().filter(({ id }) => id === 'A-1042') });
    const mei = await shop.signIn();

    expect((await mei.ask('Where is my refund?')).text).toMatch(/^I see no refund/);
    shop.primary.close();
    expect((await mei.ask('Where is my refund?')).text).toMatch(/^I can't confirm a refund/);
  });

  test('a refund is what the order records, and no more', async () => {
    const mei = await signedIn();

    expect(await mei.ask('Where is my refund?')).toMatchObject({
      text: expect.stringMatching(/^A refund of \$42\.00 was recorded for order A-1008 \(Camp lantern\) on/),
      orders: [{ id: 'A-1008' }],
    });
    expect((await mei.ask('Where is my refund for A-1042?')).text).toMatch(
      /has shipped\. No refund has been recorded/,
    );
  });
});

describe('with no model', () => {
  test.each([
    ['Hi', /^Hello, Mei Lin!/],
    ['thanks a lot', /welcome/],
    ['謝謝', /不客氣/],
    ['what is the capital of Peru', /outside what this shop/],
    ["don't cancel it, just tell me where A-1042 is", /^Order A-1042 has shipped/],
  ])('%j stays with the bot', async (text, reply) => {
    expect(await (await signedIn()).ask(text)).toMatchObject({
      author: 'bot',
      text: expect.stringMatching(reply),
    });
  });

  test.each(['I want to talk to a human', '轉接真人客服'])('%j leads to a person', async (text) => {
    const mei = await signedIn();
    await mei.ask(text);

    expect(mei.received('owner:changed')).toEqual([{ owner: 'queue' }]);
  });

  test.each([
    ['What is your return policy?', 'yes please', 'system'],
    ['你们的退货政策是什么？', '好的', 'system'],
    ['What is your return policy?', 'no thanks', 'bot'],
  ])('%j gets the offer of a person, and %j answers it', async (guess, answer, author) => {
    const mei = await signedIn();

    expect((await mei.ask(guess)).choices).toHaveLength(2);
    expect((await mei.ask(answer)).author).toBe(author);
  });

  test('gibberish gets choices twice, and then a person', async () => {
    const mei = await signedIn();

    for (const text of ['qwfp zxcv', 'arst dhne'])
      expect((await mei.ask(text)).choices.at(-1).text).toBe('Talk to a person');

    expect((await mei.ask('jluy kmgb')).author).toBe('system');
  });
});

describe('with a model up', () => {
  async function shopWith(...steps) {
    const model = await startModel(...steps);
    const shop = await openShop({ model, env: { HOLDLINE_ROUTING: 'auto' } });
    const mei = await shop.signIn();
    const routeOf = async (text) => {
      await mei.ask(text);
      const { route, intent } = (await shop.turnsOf(mei)).at(-1);
      return route === 'agent' ? route : intent;
    };
    return { model, mei, routeOf };
  }

  test('every quick reply, in every language, is answered by its flow with no model call', async () => {
    for (const language of loadLanguages()) {
      const { model, routeOf } = await shopWith(replies(courtesy('hello')));
      const voice = new Voice(language, 'UTC');

      const routes = [];
      for (const name of ['OrderStatus', 'OrderHistory', 'RefundStatus', 'Person'])
        routes.push(await routeOf(voice.say(`choose${name}`)));

      expect([routes, model.requests]).toEqual([
        ['order_status', 'order_history', 'refund_status', 'human_agent'],
        [],
      ]);
    }
  });

  test.each([
    "don't cancel it, just tell me where it is",
    'Where is A-1042, and can you also cancel A-1057?',
    'and the other one?',
    '不要取消，告诉我订单到哪了就行',
  ])('%j goes to the agent', async (text) => {
    expect(await (await shopWith(replies(courtesy('understood')))).routeOf(text)).toBe('agent');
  });

  test("a bare number goes to a workflow, unless it answers the agent's own question", async () => {
    const { routeOf } = await shopWith(replies(ask('order_number')), replies(courtesy('thanks')));

    expect(await routeOf('A-1042')).toBe('order_status');
    expect([await routeOf('and the other one?'), await routeOf('A-1057')]).toEqual(['agent', 'agent']);
  });

  test('when the model fails, the best guess answers', async () => {
    const { mei } = await shopWith(fails(401));

    expect(ids(await mei.ask("don't cancel it, just tell me where A-1042 is"))).toEqual(['A-1042']);
  });
});

describe('language', () => {
  test('follows what the customer writes, and stays when a message does not tell', async () => {
    const mei = await signedIn(undefined, { locale: 'zh-TW' });

    const replies = [];
    for (const text of ['A-1042', 'Where is A-1042?', 'A-1042', '订单A-1042到哪了', 'A-1042'])
      replies.push(await mei.ask(text));

    expect(replies.map(({ text }) => /已出貨|has shipped|已发货/.exec(text)[0])).toEqual([
      '已出貨',
      'has shipped',
      'has shipped',
      '已发货',
      '已发货',
    ]);
  });

  test("is the shop's when nothing tells, and a language that we lack is refused", async () => {
    const shop = await openShop({ settings: { shop: { language: 'zh-CN' } } });

    expect((await (await shop.signIn(undefined, { locale: 'not a locale' })).ask('A-1042')).text).toMatch(
      /已发货/,
    );
    await expect(openShop({ settings: { shop: { language: 'ko' } } })).rejects.toThrow(
      /shop.language must be one of de, en/,
    );
  });

  test('money is never rounded', () => {
    const voice = new Voice(
      loadLanguages().find(({ tag }) => tag === 'en'),
      'UTC',
    );
    const amounts = [
      ['9007199254740993.10', 'USD'],
      ['1200', 'JPY'],
      ['10.50', 'JPY'],
      ['1.005', 'EUR'],
      ['5.00', undefined],
    ];

    expect(amounts.map(([amount, currency]) => voice.money(amount, currency))).toEqual([
      '$9,007,199,254,740,993.10',
      '¥1,200',
      '¥10.50',
      '€1.005',
      '5.00',
    ]);
  });
});
