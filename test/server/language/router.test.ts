import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { evalIntents } from '../../../server/cli/eval/intents.ts';
import { PooledDetector } from '../../../server/language/detect/pooled-detector.ts';
import { pooledLanguages } from '../../../server/language/packs/packs.ts';
import { Router } from '../../../server/language/router/router.ts';
import { vocabularySchema } from '../../../server/language/router/vocabulary.ts';
import { scratchFile } from '../../support/scratch.ts';

const languages = pooledLanguages();
const router = new Router(languages);

const cases = (textsByAnswer: Record<string, string[]>) =>
  Object.entries(textsByAnswer).flatMap(([answer, texts]) => texts.map((text) => [text, answer]));

describe('what it is sure of', () => {
  test.each(
    cases({
      order_status: ['Where is my order?', '我的订单到哪了？', '我的訂單到哪了？'],
      order_history: [
        'My recent orders',
        '我最近的订单',
        '我最近的訂單',
        'Show me my orders from last month',
        '我想查詢上個月的訂單',
        '我想查询上个月的订单',
      ],
      refund_status: ['Refund status', '退款进度', '退款進度'],
      human_agent: ['Talk to a person', '转人工客服', '轉接真人客服'],
    }),
  )('the fixed text %s', (text, intent) => {
    expect(router.route(text)).toMatchObject({ intent, confidence: 'sure' });
  });

  test.each(
    cases({
      order_status: [
        "hi, the package still hasn't turned up",
        'WHERS MY PARCLE',
        'trackmyparcel',
        'A-1042',
        'ａ－１０４２ cancel.refund@example.com',
        '#W2378156',
        'A-1042到哪了',
        'where are A-1042 and A-1057',
        'track 1001, 1002, 1003, 1004 and 1005',
        'A-1042和A-1057到哪了',
        '我的東西怎麼還沒來',
      ],
      order_history: [
        'list what I ordered in February',
        '帮我看看今年买了啥',
        'orders before September',
        'what have I ordered lately',
        '九月以前的訂單',
        '上周一共花了多少',
        '之前的订单给我看下',
      ],
      refund_status: ['my reimbursement is still not on the statement', '請問退費入帳了沒'],
      return_or_refund: ['I need to send back a scarf', '这双鞋太大了，我要换货'],
      cancel_order: ['pls cancle purchase 99812', '麻煩取消A-1057這張單'],
      change_address: ['I have to correct the postcode', '收货地址写错了想改'],
      policy_question: ['do you accept Klarna?', '寄到澎湖運費多少'],
      human_agent: [
        "why don't you connect me to an agent",
        'I do not want to wait get me a human',
        "I don't want to chat with a robot",
        '为什么不转人工',
        '麻煩找專人跟我說',
      ],
      greeting_or_thanks: ['cheers, much appreciated', '太謝謝妳了', '👍', '👍🏽👍🏽', '❤️', '🙏 !'],
      out_of_scope: ["what's the forecast for Paris", '今天天气如何'],
    }),
  )('%s, which is no example', (text, intent) => {
    expect(router.route(text)).toMatchObject({ intent, confidence: 'sure' });
  });
});

describe('what it leaves to the model', () => {
  test.each(
    cases({
      order_status: [
        "don't cancel it, just tell me where it is",
        'dont cancel my order just track it',
        '不要取消，告訴我到哪了就好',
        '我不是要退款，我想知道订单到哪了',
      ],
      refund_status: ["I don't want to return anything, where is my refund"],
      return_or_refund: ["I don't want a refund, I want an exchange"],
    }),
  )('%s is a negation, read as what is wanted', (text, intent) => {
    expect(router.route(text)).toMatchObject({ intent, confidence: 'likely', complication: 'negation' });
  });

  test.each(
    cases({
      human_agent: ["I don't want a human", '不用轉真人客服'],
      cancel_order: ["I don't want my order cancelled", '别取消订单'],
      change_address: ['地址不用改了'],
    }),
  )('%s is never offered %s', (text, refused) => {
    const { intent, alternatives } = router.route(text);

    expect([intent, ...alternatives]).not.toContain(refused);
  });

  test.each(
    cases({
      several_requests: [
        'where is my parcel and what is your return policy',
        'where is A-1042 and cancel A-1057',
        'cancel A-1042 and A-1057',
        'track 1001, 1002, 1003, 1004, 1005 and 1006',
        'where is my order and do you sell socks',
        '查一下订单，顺便改个地址',
      ],
      follow_up: [
        'and the other one?',
        'what about last month',
        'when will it get here',
        '那另一個呢',
        '那上個月呢',
      ],
    }),
  )('%s: %s', (text, complication) => {
    const routing = router.route(text);

    expect(routing.complication).toBe(complication);
    expect(routing.confidence).not.toBe('sure');
  });

  test.each([
    'is the kettle dishwasher safe',
    'which tent is best in wet weather',
    '這個保溫瓶可以裝咖啡嗎',
    'why was my order cancelled',
    'I need an invoice for A-1042',
  ])('%s fits no flow', (text) => {
    expect(router.route(text).confidence).not.toBe('sure');
  });

  test.each(['asdfgh qwer', '曡氀鑫', '???', '😡', '👍👎', ''])(
    'gibberish such as "%s" is unsure',
    (text) => {
      expect(router.route(text).confidence).toBe('unsure');
    },
  );

  test.each([
    'orders except last month',
    'orders from last Tuesday',
    'my orders in Septmber',
    'my orders over the winter',
    'my orders on 03/04/2026',
    'my orders over $50',
    'my orders in March and in June',
    'show my cancelled orders',
    'show my delivered orders',
    'show my refunded orders',
    'list my unpaid orders',
    '上周一的订单',
    '九月初的订单',
    '除了上個月的所有訂單',
  ])('%s narrows a list in a way that no flow reads', (text) => {
    expect(router.route(text).confidence).not.toBe('sure');
  });

  test.each([
    'where are my headphones',
    'where is my tent',
    "hi, where's my new yoga mat?",
    'has my jacket shipped',
    'when does my winter coat arrive',
    '我的耳机到哪了',
    '我的帳篷在哪裡',
  ])('%s asks after an order', (text) => {
    const { intent, confidence } = router.route(text);

    expect(intent).toBe('order_status');
    expect(confidence).not.toBe('unsure');
  });

  test.each(['where is my phone', 'where are my car keys', 'where is my mind'])(
    '%s is never sure',
    (text) => {
      expect(router.route(text).confidence).not.toBe('sure');
    },
  );

  test.each(
    cases({
      order_history: [
        '不对，是十月',
        'no, October',
        '那九月呢',
        'sorry, I meant last week',
        'no, June',
        'what about May?',
        '不是九月，是十月',
      ],
      order_status: ['the first one', 'the other one', 'no, the 2nd one', '第二个', '第3個', '另一個'],
    }),
  )('%s carries on %s', (text, intent) => {
    expect(router.route(text)).toMatchObject({ intent, confidence: 'likely', complication: 'follow_up' });
  });

  test('a request for a person comes before the others in a message', () => {
    expect(router.route('where is my refund? I want to speak to a manager').intent).toBe('human_agent');
  });

  test('any text gets alternatives other than the answer, and a complication is never sure', () => {
    const words = fc.constantFrom(
      "don't",
      'cancel',
      'and',
      'order',
      'it',
      '退款',
      '不用了',
      'A-1042',
      ',',
      'human',
    );
    const texts = fc.array(fc.oneof(words, fc.string({ unit: 'binary' }))).map((parts) => parts.join(' '));

    fc.assert(
      fc.property(texts, (text) => {
        const { intent, alternatives, confidence, complication } = router.route(text);
        expect(alternatives).not.toContain(intent);
        expect(confidence === 'sure' && complication !== undefined).toBe(false);
      }),
    );
  });
});

describe("a shop's own intents", () => {
  const shop = new Router(languages, {
    damaged_item: [
      'my item arrived broken',
      'the product is damaged',
      'the box was crushed',
      '收到的商品坏了',
    ],
    engraving: ['can I get it engraved', 'do you do engraving', "don't cancel the engraving"],
    late_delivery: ['my order is late', 'my delivery is overdue', 'the parcel is delayed'],
    order_status: ['has the owl left'],
  });

  test.each(
    cases({
      damaged_item: [
        'my item arrived broken',
        'my vase came smashed',
        'order A-1042 arrived damaged',
        '東西收到就破了',
      ],
      engraving: ['can you engrave my ring', "Don't cancel the engraving!"],
      late_delivery: ['my package is very late'],
      order_status: ['has the owl left yet?', 'has my item arrived', 'Where is my order?'],
      return_or_refund: ['I want a refund'],
      policy_question: ['do you do free shipping'],
    }),
  )('%s is %s', (text, intent) => {
    expect(shop.route(text)).toMatchObject({ intent, confidence: 'sure' });
  });
});

describe('languages', () => {
  const detector = new PooledDetector(languages);

  test.each([
    ['A-1042 到哪了', ['en', 'zh-Hant'], 'zh-Hant'],
    ['你好', ['zh-Hans', 'zh-Hant'], 'zh-Hans'],
    ['退款进度', ['zh-Hant'], 'zh-Hans'],
    ['退款進度', ['zh-Hans'], 'zh-Hant'],
    ['我的 iPhone Pro Max case 在哪裡', ['en'], 'zh-Hant'],
    ['where is my 茶壶', ['zh-Hans'], 'en'],
    ['A-1042 mei@example.com', ['en'], undefined],
    ['OK', ['en'], undefined],
    ['mei at example dot com', ['en'], undefined],
    ['mei dot chen (at) example.co.uk', ['en'], undefined],
    ['my email is mei at example dot com', ['zh-Hans'], 'en'],
    ['注文はどこですか', ['zh-Hans'], undefined],
    ['配送状況を確認', ['zh-Hant'], undefined],
    ['where is my order of ポッキー', ['zh-Hans'], 'en'],
  ])('%s, preferring %j, is %s', (text, preferred, tag) => {
    expect(detector.detect(detector.proseOf(text), preferred)).toBe(tag);
  });

  test("a new language needs only words, and learns from the others' examples", () => {
    const concepts = { order: 'pedido', cancel: 'cancelar | anular', want: 'quiero', filler: 'mi | el' };
    const spanish = { tag: 'es', router: vocabularySchema.parse({ scripts: ['Latin'], concepts }) };
    const wider = new Router([spanish], {}, router);

    expect(wider.route('quiero anular mi pedido')).toMatchObject({
      intent: 'cancel_order',
      confidence: 'sure',
    });
  });

  test.each([{ scripts: ['Elvish'] }, { concepts: { cancle: 'anular' } }])('%j is refused', (section) => {
    expect(vocabularySchema.safeParse(section).success).toBe(false);
  });
});

describe('eval intents', () => {
  const rows = [
    { text: 'Where is my order?', intent: 'order_status', source: 'ignored' },
    { text: 'Refund status', intent: 'order_status' },
    { text: 'when will it get here', intent: 'order_status' },
    { text: 'asdfgh', intent: 'out_of_scope' },
  ].map((row) => JSON.stringify(row));

  function printed(content: string, options = {}) {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    evalIntents(
      router,
      ({ confidence }) => confidence === 'sure',
      scratchFile('rows.jsonl', content),
      options,
    );
    return log.mock.calls.join('\n');
  }

  test('scores a file saved on Windows', () => {
    const output = printed(`\uFEFF${rows.join('\r\n\r\n')}\r\n`, { json: true });

    expect(JSON.parse(output)).toEqual({ total: 4, accuracy: 0.75, sure: { total: 2, accuracy: 0.5 } });
  });

  test('shows what each intent was mistaken for', () => {
    expect(printed(rows.join('\n'))).toMatch(/order_status +3 +66\.7% +2 +50\.0% +refund_status \(1\)/);
  });

  test.each([
    [`${rows[0]}\n\n{"text": "hi"}`, /line 3: intent/],
    ['not json', /line 1: /],
    ['\n', /has no rows/],
  ])('refuses %j', (content, message) => {
    expect(() => printed(content)).toThrow(message);
  });
});
