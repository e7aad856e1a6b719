/** Requests and answers as people type them, with no model. */
import { describe, expect, test } from 'vitest';
import { readAddress } from '../../../server/language/extract/address.ts';
import { pooledLanguages } from '../../../server/language/packs/packs.ts';
import { confirm, statesOf, talk } from '../../support/changes.ts';
import { openShop } from '../../support/shop.ts';

const shirt = (color, size, stock = 5) => ({
  sku: `T-${color}-${size}`,
  options: { color, size },
  price: '20.00',
  stock,
});
const SHIRTS = {
  id: 'shirt',
  name: 'T-shirt',
  variants: [
    shirt('Blue', 'M'),
    shirt('Blue', 'S', 0),
    shirt('Blue', 'L'),
    shirt('Red', 'L'),
    shirt('Red', 'XL'),
  ],
};
const ITEMS = [
  { sku: 'T-Blue-M', name: 'T-shirt', quantity: 1, price: '20.00' },
  { sku: 'BT-7', name: 'Steel bottle', quantity: 2, price: '24.50' },
  { sku: 'HP-1', name: 'Travel headphones', quantity: 1, price: '299.00' },
];
const HOME = {
  name: 'Mei Lin',
  line1: '1 Sample St',
  city: 'Austin',
  region: 'TX',
  postalCode: '78701',
  country: 'US',
};

/** Each customer has an order B-n001 that is being processed, and B-n002, which has just been delivered. */
async function shopWithCustomers(count) {
  const orders = Array.from({ length: count }, (_, index) =>
    ['processing', 'delivered'].map((status, at) => ({
      id: `B-${index + 1}00${at + 1}`,
      customerId: `c${index}`,
      status,
      currency: 'USD',
      deliveredAt: at === 1 ? new Date().toISOString() : undefined,
      items: ITEMS,
      shippingAddress: HOME,
    })),
  ).flat();
  const shop = await openShop({ orders, env: { HOLDLINE_RATE_LIMITS: 'off' } });
  await shop.primary.products.save([SHIRTS]);
  return shop;
}

/** Plays each script as a customer of its own. `P` and `D` stand for their two orders. */
async function play(scripts, check) {
  const shop = await shopWithCustomers(scripts.length);
  for (const [index, [texts, expected]] of scripts.entries()) {
    const customer = await shop.signIn({ sub: `c${index}` });
    const numbered = texts.map((text) =>
      text.replace(/\bP\b/, `B-${index + 1}001`).replace(/\bD\b/, `B-${index + 1}002`),
    );
    check(await talk(customer, ...numbered), expected, texts.join(' → '));
  }
}

const expectCard = ({ action, text }, facts, script) =>
  expect.soft(action?.summary.split('\n').slice(1).join(' / ') ?? text, script).toMatch(facts);

const expectNoCard = ({ action, text }, words, script) =>
  expect.soft([action, text], script).toEqual([undefined, expect.stringMatching(words)]);

test('items and counts are read from the request and from the answers', () =>
  play(
    [
      [
        ['return everything except the headphones from D', 'no'],
        /^1 × T-shirt \/ 2 × Steel bottle \/ Refund/,
      ],
      [
        ['return both bottles and the shirt from D', "That's all"],
        /^1 × T-shirt \/ 2 × Steel bottle \/ Refund/,
      ],
      [['return one bottle from D', 'no'], /^1 × Steel bottle \/ Refund/],
      [
        ['Return order D', 'the bottles', 'two', 'yes', 'headphone', 'no'],
        /^2 × Steel bottle \/ 1 × Travel headphones \/ Refund/,
      ],
      [
        ['Return order D', 'tshirt', 'and the bottles too', 'just one', 'no'],
        /^1 × T-shirt \/ 1 × Steel bottle \/ Refund/,
      ],
      [['Return order D', 'shirt and headphones', 'no'], /^1 × T-shirt \/ 1 × Travel headphones \/ Refund/],
      [['return the shirt from D, the headphones are great', 'no'], /^1 × T-shirt \/ Refund/],
      [
        ['Return order D', 'shirt and headphones', 'not the shirt', 'thats all'],
        /^1 × Travel headphones \/ Refund/,
      ],
      [
        ['return the shirt and the headphones from D', 'remove the headphones', 'that is all thanks'],
        /^1 × T-shirt \/ Refund/,
      ],
      [['return the shirt from D', 'only the headphones'], /^1 × Travel headphones \/ Refund/],
      [['Return order D', "the shirt and that's all"], /^1 × T-shirt \/ Refund/],
      [
        ['return the shirt from D', 'not the shirt, the headphones', 'no thats all'],
        /^1 × Travel headphones \/ Refund/,
      ],
      [['return the shirt from D', 'the headphones instead'], /^1 × Travel headphones \/ Refund/],
      [['return the shirt from D', 'the headphones are fine', 'done'], /^1 × T-shirt \/ Refund/],
      [['return the shirt from D', 'how much are the headphones?'], /^(?!So far).*\$299/],
      [['Return order D', 'all of it'], /due: \$368.00$/],
      [['订单 D 退货', '全部'], /368.00$/],
      [['Exchange an item in order D', 'return the shirt', 'no'], /^1 × T-shirt \/ Refund/],
    ],
    expectCard,
  ));

test('a variant is read by its options, and keeps those that are not named', () =>
  play(
    [
      [['swap the shirt in P for L red', 'no'], /T-shirt → Red, L /],
      [['exchange the blue shirt in D for red XL', 'no'], /T-shirt → Red, XL /],
      [['把 P 的shirt换成L码', '就这些'], /T-shirt → Blue, L /],
      [['Exchange the shirt in order D', 'large', 'no'], /T-shirt → Blue, L /],
      [['Exchange the shirt in order D', 'extra large, red', 'no'], /T-shirt → Red, XL /],
      [['Exchange the shirt in order D', 'the second', 'no'], /T-shirt → Red, L /],
      [
        ['Exchange the shirt in order D', 'S blue'],
        /^I'm afraid we're sold out of the T-shirt \(Blue, S\) at the moment\. T-shirt: which one/,
      ],
      [['Exchange the shirt in order D', 'red'], /can't change it to that\. T-shirt: which one/],
      [
        ['Exchange the shirt and the headphones in D', 'large', 'sand', 'no'],
        /→ Blue, L \/ 1 × Travel headphones → Sand /,
      ],
      [['Exchange a bottle in order P', '1', '500ml', 'no'], /Steel bottle → 500 ml /],
    ],
    expectCard,
  ));

test('an address is taken only if it is one', () => {
  const ask = 'Change the address of order P';
  const dallas = /^Mei Lin \/ 500 Oak Ave \/ Dallas, TX 75201 \/ US$/;
  return play(
    [
      [[ask, "sure it's 500 Oak Ave, Dallas, TX 75201 thanks!"], dallas],
      [[ask, '500 Oak Ave, Dallas, TX 75201, phone 214-555-0100'], dallas],
      [['ship P to 500 Oak Ave, Dallas, TX 75201 instead'], dallas],
      [[ask, 'my office', '500 Oak Ave, Dallas, TX', "I don't know", '75201'], dallas],
      [[ask, '500 Oak Ave', 'same', 'same', 'same'], /^Mei Lin \/ 500 Oak Ave \/ Austin, TX 78701 \/ US$/],
      [[ask, 'John Smith, 500 Oak Ave, Dallas, TX 75201'], /^John Smith \/ 500 Oak Ave \/ Dallas/],
      [[ask, '500 Oak Ave', 'Dallas, TX 75201'], dallas],
      [[ask, '9 Elm St', '500 Oak Ave, Dallas, texas, 75201'], dallas],
      [[ask, '500 Oak Ave', 'Dallas TX', '752', '75201'], dallas],
      [[ask, '500 Oak Ave Dallas TX 75201', 'correct'], dallas],
      [[ask, '9 Elm St Waco TX 76701', 'no'], /^What is the new address/],
      [[ask, '9 Elm St Waco TX 76701', "correct, but it's a flat"], /^Sorry, I didn't catch that/],
      [[ask, '9 [Elm](x) St Waco TX 76701'], /as: 9 Elm\(x\) St, Waco/],
      [[ask, 'same but apt 12'], /^Sorry, I didn't catch that/],
      [[ask, '100 Queen St W, Toronto, ON M5H 2N2'], /^I can't make that change/],
    ],
    expectCard,
  );
});

test("an address's numbers are not taken for more orders", () =>
  play(
    [
      [['Change the address of order P to 12 Oak Ave, Waco, TX 76701.']],
      [['Change the address of order P to 10450 Oak Ave, Waco, TX 76701-1234']],
    ],
    ({ action, text }) => {
      expect(action.summary).toMatch(/Oak Ave\nWaco, TX 76701/);
      expect(text).not.toMatch(/something else|couldn't find/);
    },
  ));

test('what no flow can do, and what is only a question, gives no card', () =>
  play(
    [
      [['cancel the bottles from P but keep the shirt'], /only cancel order B-1001 as a whole/],
      [['cancel one of the bottles'], /as a whole/],
      [['can I cancel an order after it ships?'], /^I can cancel a whole order/],
      [["if it doesn't ship by friday I'll cancel"], /^I can cancel a whole order/],
      [['change my billing address'], /For any other change/],
      [['I want to change my order'], /For any other change/],
      [['add another bottle to P'], /For any other change/],
      [['Cancel order P', 'yes', 'oops undo that, I want it after all'], /can't take back/],
      [['Return order D', 'Everything', 'yes', 'cancel my return request'], /can't take back/],
    ],
    expectNoCard,
  ));

describe('with a card open', () => {
  async function withCard() {
    const mei = await (await shopWithCustomers(1)).signIn({ sub: 'c0' });
    return { mei, ask: () => mei.ask('Cancel order B-1001') };
  }

  test('a refusal declines it, however it is put', async () => {
    const { mei, ask } = await withCard();
    for (const text of [
      'actually no, keep it',
      "please don't",
      "no that's wrong",
      'I changed my mind',
      '算了 不取消了',
    ]) {
      await ask();
      expect.soft((await mei.ask(text)).action?.state, text).toBe('declined');
    }
  });

  test.each(['sorry 502 not 500', 'Where is B-1002'])(
    'a yes after %j first has the request named again',
    async (between) => {
      const { mei, ask } = await withCard();
      const card = await ask();

      expect((await talk(mei, between, 'yes')).text).toContain('To go ahead with “Cancel order B-1001”');
      expect(statesOf(mei, card)).toEqual(['proposed']);
      expect((await mei.ask('yes')).action.state).toBe('queued');
    },
  );

  test('a refusal that asks for a person gets one', async () => {
    const { mei, ask } = await withCard();
    const card = await ask();
    await mei.ask('no, I want a real person');
    expect([statesOf(mei, card), mei.received('owner:changed')]).toEqual([
      ['proposed', 'declined'],
      [{ owner: 'queue' }],
    ]);
  });

  test('"Yes, cancel it" leaves the card as it is', async () => {
    const { mei, ask } = await withCard();
    const card = await ask();
    expect((await mei.ask('Yes, cancel it')).text).toMatch(/^Nothing has changed yet/);
    await confirm(mei, card);
  });
});

const WORDS = Object.fromEntries(pooledLanguages().map(({ tag, changeWords }) => [tag, changeWords]));
const read = (typed) => readAddress(typed, WORDS[/\p{sc=Han}/u.test(typed) ? 'zh-Hans' : 'en']);

test.each([
  [
    '22 Oak St, Dallas, Texas 75201, USA',
    { line1: '22 Oak St', city: 'Dallas', region: 'Texas', postalCode: '75201', country: 'USA' },
  ],
  [
    '12345 Oak St\nSuite 1200\nDallas TX 75201-1234',
    { line1: '12345 Oak St', line2: 'Suite 1200', city: 'Dallas', region: 'TX', postalCode: '75201-1234' },
  ],
  [
    'Flat 2, 10 High St, London, sw1a 1aa',
    { line1: 'Flat 2', line2: '10 High St', city: 'London', postalCode: 'SW1A 1AA' },
  ],
  [
    'Rose Cottage, 3 Mill Lane, Bath, BA1 1AA',
    { line1: 'Rose Cottage', line2: '3 Mill Lane', city: 'Bath', postalCode: 'BA1 1AA' },
  ],
  ['Hauptstr. 5, 10115 Berlin', { line1: 'Hauptstr. 5', city: 'Berlin', postalCode: '10115' }],
  ['22 Oak St, TX 75201', { line1: '22 Oak St', region: 'TX', postalCode: '75201' }],
  ['22 Oak St, Waco, 76701, TX', { line1: '22 Oak St', city: 'Waco', region: 'TX', postalCode: '76701' }],
  ['22 Oak Ct', { line1: '22 Oak Ct' }],
  ['22 Oak Ave NE', { line1: '22 Oak Ave NE' }],
  [
    '22 N. Oak St., St. Louis, missouri 63101',
    { line1: '22 N. Oak St.', city: 'St. Louis', region: 'missouri', postalCode: '63101' },
  ],
  ['22 Oak Ct 06101', { line1: '22 Oak Ct', postalCode: '06101' }],
  ['22 Oak St, Apt 1204', { line1: '22 Oak St', line2: 'Apt 1204' }],
  [
    '广东省深圳市南山区科技路1号，邮编518000',
    { region: '广东省', city: '深圳市', line1: '南山区科技路1号', postalCode: '518000' },
  ],
  [
    '收件人：李四，电话：13800138000，地址：浙江省杭州市西湖区文三路90号，邮编310012',
    { name: '李四', region: '浙江省', city: '杭州市', line1: '西湖区文三路90号', postalCode: '310012' },
  ],
  [
    '张三 13800138000 广东省 深圳市 南山区科技路1号',
    { name: '张三', region: '广东省', city: '深圳市', line1: '南山区科技路1号' },
  ],
  ['上海市浦东新区世纪大道100号', { region: '上海市', city: '上海市', line1: '浦东新区世纪大道100号' }],
  ['110台北市信義區松仁路100號', { city: '台北市', line1: '信義區松仁路100號', postalCode: '110' }],
])('reads the address %j', (typed, address) => {
  expect(read(typed)).toEqual({ address, isSure: true });
});

const DALLAS = { line1: '400 Main St', city: 'Dallas', region: 'TX', postalCode: '75201' };

test.each([
  ['400 Main St Dallas TX 75201', DALLAS],
  ['400 Main St, Dallas Texas 75201', { ...DALLAS, region: 'Texas' }],
  ['1 First St, New York 10001', { line1: '1 First St', region: 'New York', postalCode: '10001' }],
  ['do use 400 Main St, Dallas, TX 75201', { ...DALLAS, line1: 'do use 400 Main St' }],
  ['400 Main St Dallas, TX 75201', DALLAS],
  ['400 Main St Apt 5 Dallas TX 75201', { ...DALLAS, line2: 'Apt 5' }],
  ['400 Main St, Dallas, TX 75201 Suite 1200', { ...DALLAS, line2: 'Suite 1200' }],
  ['400 Main St, Dallas, TX 75201, leave it with the neighbour', DALLAS],
  ['400 Main St, Dallas, TX 75201 when will it come', DALLAS],
  ['400 Main St, Dallas, TX 75201. Does order 10423 go there too?', DALLAS],
  ['I have moved house. 400 Main St, Dallas, TX 75201', DALLAS],
  ['400 Main St, Dallas, TX. When will it arrive?', { ...DALLAS, postalCode: undefined }],
  ['9 Elm Ave St. Paul MN 55101', { line1: '9 Elm Ave St. Paul', region: 'MN', postalCode: '55101' }],
  [
    '9 elm road north bend oregon 97459',
    { line1: '9 elm road north bend', region: 'oregon', postalCode: '97459' },
  ],
  ['广东省深圳市南山区科技路1号，什么时候到', { region: '广东省', city: '深圳市', line1: '南山区科技路1号' }],
])('reads %j as far as it can, for the customer to check', (typed, address) => {
  expect(read(typed)).toEqual({ address, isSure: false });
});
