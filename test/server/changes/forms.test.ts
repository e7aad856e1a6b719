/** The forms that ask for an address and for items, as a client that draws them and one that does not would answer. */
import { describe, expect, test } from 'vitest';
import { pickablesOf } from '../../../server/bot/items/items-meant.ts';
import { readItems } from '../../../server/bot/items/read-items.ts';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { pooledLanguages } from '../../../server/language/packs/packs.ts';
import { Voice } from '../../../server/language/packs/voice.ts';
import { asPressed } from '../../../server/language/typed-buttons.ts';
import { filledIn, textOf } from '../../../server/protocol/forms.ts';
import { addressFor } from '../../../tools/changes/address.ts';
import { regionChoices } from '../../../tools/changes/regions.ts';
import { talk } from '../../support/changes.ts';
import { ask, calls, replies } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';

const READDRESS = 'Change the address of order A-1057';

const meiAlone = async () => (await openShop({ env: { HOLDLINE_RATE_LIMITS: 'off' } })).signIn();
const factsOf = ({ action, text }) => action?.summary.split('\n').slice(1).join(' / ') ?? text;
const valuesIn = ({ form }) => form.fields.flatMap(({ value }) => value || []).join(' / ');
const ticked = ({ form }) => form.items.filter(({ quantity }) => quantity).map(({ label }) => label);

const withValues = ({ form }, values = {}) =>
  textOf({ ...form, fields: form.fields.map((one) => ({ ...one, value: values[one.name] ?? one.value })) });
const withPicks = ({ form }, ...quantities) =>
  textOf({ ...form, items: form.items.map((one, at) => ({ ...one, quantity: quantities[at] })) });

describe('an address', () => {
  test('that is not read for sure is a form, which is sent or agreed to', async () => {
    const mei = await meiAlone();
    for (const [typed, street] of [
      ['12 oak street dallas texas 75201', '12 oak street / dallas'],
      ['400 Main St, Dallas, TX 75201, Apt 5', '400 Main St / Apt 5 / Dallas'],
      ['400 Main St, Dallas, TX 75201. When will it arrive?', '400 Main St / Dallas'],
    ]) {
      const asked = await talk(mei, READDRESS, typed);
      expect([asked.action, valuesIn(asked)]).toEqual([undefined, `${street} / TX / 75201 / United States`]);
      expect(asked.text).toContain(`${street.replaceAll(' /', ',')}, TX 75201. Is that right?`);

      expect(factsOf(await mei.ask('yes'))).toBe(`Mei Lin / ${street}, TX 75201 / US`);
      await mei.ask('no');
    }

    const asked = await mei.ask(`${READDRESS} to 12 oak street dallas texas 75201`);
    expect(
      factsOf(await mei.ask(withValues(asked, { line1: '12 Cancel Order Way, rear', name: 'Al' }))),
    ).toBe('Al / 12 Cancel Order Way, rear / dallas, TX 75201 / US');
  });

  test('is asked for again with what it has, until it is whole and its region is real', async () => {
    const mei = await meiAlone();
    const empty = await mei.ask(READDRESS);
    expect(valuesIn(empty)).toBe('United States');

    const lacking = await mei.ask('400 Main St, Dallas, Downtown, 75201');
    expect([lacking.text, valuesIn(lacking)]).toEqual([
      "That doesn't look right for this country. Which state or region?",
      '400 Main St / Dallas / 75201 / United States',
    ]);
    expect(factsOf(await mei.ask(withValues(lacking, { region: 'TX', city: 'Plano' })))).toContain(
      'Plano, TX',
    );
  });

  test('is corrected a part at a time, on its card or while it is checked', async () => {
    const mei = await meiAlone();
    await mei.ask(`${READDRESS} to 12 oak street dallas texas 75201`);

    for (const [typed, address] of [
      ["right, but it's flat 2", '12 oak street / flat 2 / dallas, TX 75201'],
      ['400 Main St, Dallas, TX 75201', '400 Main St / Dallas, TX 75201'],
      ["actually it's apt 5", '400 Main St / apt 5 / Dallas, TX 75201'],
      ['sorry, the zip is 75202', '400 Main St / apt 5 / Dallas, TX 75202'],
      ['no, 410 Main St', '410 Main St / apt 5 / Dallas, TX 75202'],
      ['apt 6, not apt 7', '410 Main St / apt 6 / Dallas, TX 75202'],
      ['sorry, Plano, TX 75023', '410 Main St / apt 6 / Plano, TX 75023'],
    ])
      expect(factsOf(await mei.ask(typed)), typed).toBe(`Mei Lin / ${address} / US`);
  });

  test('on a card is not corrected by a message about something else', async () => {
    const mei = await meiAlone();
    for (const typed of [
      'where is 10423',
      'I paid 10000 for it',
      'my discount code is 12345',
      'is apt 5 ok?',
    ]) {
      expect((await mei.ask(`${READDRESS} to 400 Main St, Dallas, TX 75201`)).action).toBeDefined();
      expect((await mei.ask(typed)).action, typed).toBeUndefined();
    }
  });

  test('is read, and the question beside it is answered', async () => {
    const articles = { 'canada.md': '# Do you ship to Canada?\n\nCanada takes a week.' };
    const mei = await (await openShop({ articles })).signIn();
    const address = '400 Main St, Dallas, TX 75201';

    expect((await talk(mei, READDRESS, `${address}. When will it arrive?`)).text).toMatch(
      /A-1057 hasn't shipped yet.*400 Main St.*Is that right/s,
    );
    expect(factsOf(await mei.ask('yes'))).toContain('400 Main St');
    expect((await mei.ask(`${READDRESS} to ${address}. Do you ship to Canada?`)).text).toMatch(
      /takes a week.*400 Main St/s,
    );
  });

  test('in another country goes to staff', async () => {
    const mei = await meiAlone();
    const abroad = { line1: 'Hauptstr. 5', city: 'Berlin', postalCode: '10115', country: 'Deutschland' };
    const reply = await mei.ask(withValues(await mei.ask(READDRESS), abroad));
    expect([reply.action, reply.text]).toEqual([
      undefined,
      expect.stringMatching(/^I can't make that change/),
    ]);
  });

  test.each([
    [{ country: 'US', region: 'TX' }, 'new york', 'NY'],
    [{ country: 'United States', region: 'Texas' }, 'ny', 'New York'],
    [{ country: 'CA', region: 'ON' }, 'Québec', 'QC'],
    [{ country: 'CN', region: '广东省' }, '浙江省', '浙江省'],
    [{ country: 'GB', region: 'Kent' }, 'Middlesex', 'Middlesex'],
  ])('beside %j has the region %j written as %j', (old, region, written) => {
    expect(addressFor({ line1: '1 A St', region }, old).region).toBe(written);
    const offered = regionChoices(old).map(({ value }) => value);
    expect(offered.includes(written)).toBe(region !== written);
  });
});

describe('items', () => {
  const voices = pooledLanguages().map((language) => new Voice(language, 'UTC'));
  const order = sampleOrders().find(({ id }) => id === 'A-1019');

  test.each([
    ["I'm keeping the daypack and want to return the bottle", 'BT-7'],
    ['I love the daypack. Can I return the bottle?', 'BT-7'],
    ['I like the daypack so I only want to return the bottle', 'BT-7'],
    ['the daypack is great but the bottle needs returning', 'BT-7'],
    ['I love the daypack, return everything else', 'BT-7'],
    ['I love the daypack but want to return the other thing', ''],
    ['除了 daypack 都退货', 'BT-7'],
    ['I love the daypack and the bottle needs returning', 'BT-7'],
    ['return the bottle and the daypack is fine', 'BT-7'],
    ['return the bottle that came with the daypack', 'BT-7'],
    ['return the bottle, not the daypack', 'BT-7'],
    ["I don't want to return the daypack, just the bottle", 'BT-7'],
    ['return everything but the daypack', 'BT-7'],
    ['return everything except the blue thing', ''],
    ['the daypack is lovely, the bottle leaks', ''],
    ['the daypack and the bottle need returning', 'DP-22 BT-7'],
    ['return the ridge daypack, and the steel bottle too', 'DP-22 BT-7'],
    ['daypack 我留着，bottle 退货', 'BT-7'],
  ])('%j means %j', (text, skus) => {
    const voice = voices.find(
      ({ language }) => language.tag === (/\p{sc=Han}/u.test(text) ? 'zh-Hans' : 'en'),
    );
    expect(
      readItems(text, pickablesOf(order), voice)
        .wanted.map(({ item }) => item)
        .join(' '),
    ).toBe(skus);
  });

  test('are a list with only the meant one ticked, which can be unticked', async () => {
    const mei = await meiAlone();
    expect(ticked(await mei.ask('I love the daypack. Can I return the bottle?'))).toEqual(['Steel bottle']);
    await mei.ask('never mind');

    const asked = await mei.ask("I'm keeping the daypack and want to return the bottle");
    expect(ticked(asked)).toEqual(['Steel bottle']);
    expect(factsOf(await mei.ask(withPicks(asked, 1, 0)))).toBe('1 × Ridge daypack / Refund due: $89.00');
  });

  test('are picked by "only the bottle", typed where they are shown', async () => {
    expect(factsOf(await talk(await meiAlone(), 'Return order A-1019', 'only the bottle'))).toBe(
      '1 × Steel bottle / Refund due: $24.50',
    );
  });

  test('keep their variants when the list is sent', async () => {
    const mei = await meiAlone();
    const asked = await talk(mei, 'Return or exchange an item', 'replacement', 'A-1019', 'daypack', 'slate');
    expect(await talk(mei, withPicks(asked, 1, 1), '1 litre').then(factsOf)).toMatch(/Slate.*1 litre/);
  });

  test.each([
    'These:',
    'These:\n3 × Mug',
    'These:\n0.5 × Mug',
    'These:\n1 × Jug',
    'These:\n1 × Mug\nor not',
    '1 × Mug',
  ])('%j is not the list, filled in', (text) => {
    const form = { kind: 'items', heading: 'These:', items: [{ label: 'Mug', quantity: 0, most: 2 }] };
    expect(filledIn(form, text)).toBeUndefined();
  });
});

test('a form is answered in its own language, whatever is written in it', async () => {
  const mei = await meiAlone();
  const values = { line1: '12 The Old Mill Road', city: 'Dallas', region: 'TX', postalCode: '75201' };
  const address = await mei.ask(withValues(await mei.ask('修改訂單 A-1057 的地址'), values));
  expect(address.action.summary).toMatch(/訂單 A-1057.*Old Mill Road/s);

  const items = await mei.ask(withPicks(await mei.ask('訂單 A-1019 退貨'), 1, 1));
  expect(items.action.summary).toMatch(/訂單 A-1019.*daypack.*bottle/s);
});

test("a button's label, typed, sends what the button does", () => {
  const english = pooledLanguages().find(({ tag }) => tag === 'en');
  const choices = [
    { label: 'A-1019 · Ridge daypack', text: 'A-1019' },
    { label: 'Refund status', text: 'Refund status' },
  ];
  const typed = ['a-1019 ridge daypack', 'the refund status please', 'refund', 'not refund status'];
  expect(typed.map((text) => asPressed(text, choices, english))).toEqual([
    'A-1019',
    'Refund status',
    'refund',
    'not refund status',
  ]);
});

test('the agent shows the same forms, and a filled-in address needs no model', async () => {
  const { mei, model } = await shopWith(
    [
      replies(ask('which_items', { orderIds: ['A-1019'] })),
      calls(['change_address', { orderId: 'A-1057' }]),
      replies(ask('new_address')),
    ],
    { env: { HOLDLINE_ROUTING: 'auto' } },
  );
  const items = await mei.ask('Something in A-1019 is not for me');
  expect(items.form.items.map(({ label }) => label)).toEqual(['Ridge daypack', 'Steel bottle']);

  const asked = await mei.ask('Bad news about my landlord, so A-1057 should go to 12 Oak Street');
  expect(valuesIn(asked)).toBe('12 Oak Street / United States');

  const card = await mei.ask(
    withValues(asked, { line2: 'Damaged parcel desk', city: 'Dallas', region: 'TX', postalCode: '75201' }),
  );
  expect([factsOf(card), model.requests.length]).toEqual([
    'Mei Lin / 12 Oak Street / Damaged parcel desk / Dallas, TX 75201 / US',
    3,
  ]);
});
