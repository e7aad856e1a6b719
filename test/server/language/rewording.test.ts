import { describe, expect, test } from 'vitest';
import { loadLanguages } from '../../../server/language/packs/packs.ts';
import { reworded } from '../../../server/language/rewording/rewording.ts';
import { rewordingsOf } from '../../../server/language/rewording/schema.ts';
import { loadSettings } from '../../../server/settings/settings.ts';
import { runCommand } from '../../support/command.ts';
import { courtesy, orderPart, replies, startModel } from '../../support/model.ts';
import { scratchFile } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

const configOf = (text) => ({ HOLDLINE_CONFIG: scratchFile('holdline.yaml', text) });
const read = (text) => rewordingsOf(loadSettings(configOf(text)).shop());
const shopSaying = (en, options = {}) => openShop({ settings: { sentences: { en } }, ...options });
const labelsOf = ({ choices }) => choices.map(({ label }) => label);

describe("a shop's own sentences", () => {
  const shipped = { label: 'On its way', says: 'Good news: {{ order }} is on its way.' };

  test('are used by workflows, cards and notices, and only in their language', async () => {
    const shop = await shopSaying({
      handedOff: 'A colleague is coming.',
      statuses: { shipped },
      changes: { cancel_order: { title: 'Call off {{ order }}', done: '{{ order }} is called off.' } },
    });
    const mei = await shop.signIn();

    expect((await mei.ask('Where is A-1042?')).text).toMatch(/^Good news: A-1042 is on its way\./);
    expect((await mei.ask('Show my recent orders')).text).toMatch(/A-1042.*On its way/);
    expect((await mei.ask('订单 A-1042 到哪了？')).text).toContain('已发货');
    expect((await mei.ask('Please cancel order A-1057')).action.summary).toMatch(/^Call off A-1057/);
    await mei.send('yes');
    await mei.until('message:created', ({ text }) => text.includes('A-1057 is called off.'));
    expect((await mei.ask('I want to talk to a person')).text).toContain('A colleague is coming.');
  });

  test("are used by the agent's parts", async () => {
    const model = await startModel(replies(courtesy('hello'), orderPart('A-1042')));
    const shop = await shopSaying({ hello: 'Ahoy!', statuses: { shipped } }, { model });

    expect((await (await shop.signIn()).ask('Hi, where is A-1042?')).text).toMatch(
      /^Ahoy! Good news: A-1042 is on its way\./,
    );
  });

  test.each([
    ['runs out of memory', '{% if name %}{% for i in (1..999999999) %}a{% endfor %}{% endif %}Hi', /memory/],
    ['says too much', '{% for i in (1..500) %}{{ name }}{% endfor %}', /ran past|render limit/],
    ['throws', '{{ "now" | date: "%Y", name }}', /time zone/i],
  ])('give way to the built-in one when a template %s, which is reported once', (_name, greeting, cause) => {
    const pack = loadLanguages().find(({ tag }) => tag === 'en');
    const failures = [];
    const { en } = read(JSON.stringify({ sentences: { en: { greeting } } }));
    const { says } = reworded(pack, en, (...failure) => failures.push(failure));
    const name = 'Mei'.repeat(20);
    const builtIn = pack.says.greeting({ name });

    expect([says.greeting({ name }), says.greeting({ name })]).toEqual([builtIn, builtIn]);
    expect(failures).toEqual([['sentences.en.greeting', expect.stringMatching(cause)]]);
  });

  test('give way to the built-in one when they come out empty', async () => {
    const shop = await shopSaying({ greeting: '{% if name %}Welcome back!{% endif %}' });

    expect((await (await shop.signIn()).ask('Hello')).text).toBe('Welcome back!');
    expect((await (await shop.guest()).ask('Hello')).text).toBe('Hello! How can I help?');
  });
});

describe('a reworded quick reply', () => {
  test('works when it is pressed or typed, and so do the built-in words', async () => {
    const shop = await shopSaying({ chooseOrderHistory: 'My loot so far', choosePerson: '🙋' });
    const mei = await shop.signIn();
    const { choices } = await mei.ask('Hello');
    expect(choices).toContainEqual({ label: 'My loot so far', text: 'My loot so far' });

    for (const text of ['My loot so far', 'my LOOT so far!', 'My recent orders'])
      expect((await mei.ask(text)).text).toMatch(/^I found \d+ orders/);
    expect((await mei.ask('🙂')).text).not.toContain('asked for a member');
    expect((await mei.ask('🙋')).text).toContain('asked for a member of our team');
  });

  test.each(['Pull the plug on A-1057', 'pull the plug on a-1057.'])(
    'that is a title starts its change: %s',
    async (text) => {
      const shop = await shopSaying({ changes: { cancel_order: { title: 'Pull the plug on {{ order }}' } } });

      const { action } = await (await shop.signIn()).ask(text);

      expect(action).toMatchObject({
        state: 'proposed',
        summary: expect.stringMatching(/^Pull the plug on A-1057/),
      });
    },
  );

  test("answers a flow's question", async () => {
    const shop = await shopSaying(
      { choosePerson: 'Fetch the captain', chooseNo: 'Belay that' },
      { articles: {} },
    );
    const mei = await shop.signIn();
    const question = 'What is your warranty policy?';
    expect(labelsOf(await mei.ask(question))).toEqual(['Fetch the captain', 'Belay that']);

    expect((await mei.ask('Belay that')).text).toMatch(/^All right/);
    await mei.ask(question);
    expect((await mei.ask('Fetch the captain')).text).toContain('asked for a member of our team');
  });

  test('is not taken for a no to an open card', async () => {
    const shop = await shopSaying({ chooseOrderHistory: 'No, show my loot' });
    const mei = await shop.signIn();
    await mei.ask('Please cancel order A-1057');

    expect((await mei.ask('No, show my loot')).text).toMatch(/^I found \d+ orders/);
    expect(JSON.stringify(mei.events)).not.toContain('declined');
  });

  test("that two languages share is read in the conversation's", async () => {
    const own = { chooseOrderHistory: '📦' };
    const shop = await openShop({ settings: { sentences: { en: own, 'zh-Hant': own } } });
    const mei = await shop.signIn();

    expect((await mei.ask('📦')).text).toMatch(/^I found/);
    await mei.ask('訂單 A-1042 到哪裡了？');
    expect((await mei.ask('📦')).text).toContain('已出貨');
  });
});

describe('a wrong sentence', () => {
  test.each([
    ['zh-TW:\n    hello: Hi', /line 2: sentences: there is no language "zh-TW". The nearest is "zh-Hant"/],
    [
      'en:\n    handedOf: Hi',
      /line 3: sentences.en: there is no sentence "handedOf". The nearest is "handedOff"/,
    ],
    ['en:\n    statuses:\n      canceled: { label: Off }', /line 4: .*no status "canceled".*"cancelled"/],
    ['en:\n    changes:\n      cancel_order: { titel: Off }', /line 4: .*no wording "titel".*"title"/],
    [
      'en:\n    greeting: Hi {{ shpo }}',
      /line 3: sentences.en.greeting: there is no value "shpo".*nearest is "shop"/,
    ],
    ['en:\n    notFound: No {{ order.id }}', /line 3: .*no value "order.id"/],
    ['en:\n    goodbye: Bye {{ name }}', /line 3: .*"name" here. This sentence has none/],
    ['en:\n    hello: Hi {% if name %}', /line 3: .*not closed/],
    ['en:\n    greeting: Hi {{ name | shout }}', /line 3: .*undefined filter: shout/],
    ['en:\n    hello: Hi {% include "holdline.yaml" %}', /line 3: sentences.en.hello: /],
    ['en:\n    hello: " "', /line 3: .*expected some words/],
    ['en:\n    hello: 5', /line 3: .*expected a text/],
    ['en: Hello', /line 2: .*expected a table by sentence/],
    ['en:\n    codeLetter: Here it is', /line 3: .*must show {{ code }}/],
    ['en:\n    choosePerson: Yes please', /line 3: .*to mean other things/],
    ['en:\n    choosePerson: Refund status', /line 3: .*could not be told from chooseRefundStatus/],
    ['en:\n    choosePerson: "Get\\nhelp"', /line 3: .*expected one line/],
    ['en:\n    changes:\n      cancel_order: { title: Call it off }', /line 4: .*must show {{ order }}/],
  ])('is refused with its line: %j', (section, cause) => {
    expect(() => read(`sentences:\n  ${section}`)).toThrow(cause);
  });

  test.each(['serve', 'doctor'])('stops holdline %s', async (command) => {
    const { stderr } = await runCommand([command], configOf('sentences:\n  en:\n    helo: Hi'));

    expect(stderr).toMatch(/holdline\.yaml, line 3: .*The nearest is "hello"/);
  });
});

describe('holdline sentences', () => {
  test('shows the values and the present wording', async () => {
    const env = configOf('sentences: { en: { greeting: "Ahoy {{ name }}!" } }');

    const { stdout } = await runCommand(['sentences', '--json'], env);

    expect(JSON.parse(stdout).sentences).toEqual(
      expect.arrayContaining([
        {
          name: 'greeting',
          values: ['name', 'shop'],
          wording: 'Ahoy {{ name }}!',
          builtIn: expect.stringMatching(/^H/),
        },
        { name: 'statuses.shipped.label', values: [], wording: 'Shipped', builtIn: 'Shipped' },
      ]),
    );
  });

  test.each(loadLanguages().map((pack) => [pack.tag, pack]))(
    'prints all of %s as a section that holdline.yaml accepts',
    async (tag, pack) => {
      const { stdout } = await runCommand(['sentences', '--language', tag]);

      const { says, statuses, changes } = read(stdout)[tag];
      const sourcesIn = (all) => JSON.stringify(all, (_name, value) => value.source ?? value);
      expect(sourcesIn([says, statuses, changes])).toBe(sourcesIn([pack.says, pack.statuses, pack.changes]));
    },
  );

  test('names the languages that there are', async () => {
    expect((await runCommand(['sentences', '--language', 'ko'])).stderr).toMatch(
      /--language must be one of de, en, /,
    );
  });
});
