import { describe, expect, test } from 'vitest';
import { movableClock, skipAhead } from '../../../support/clock.ts';
import { MEI } from '../../../support/customer.ts';
import { flowFiles, START, shopWithFlow } from '../../../support/flows.ts';
import { courtesy, replies, startModel } from '../../../support/model.ts';
import { startMongo } from '../../../support/mongo.ts';
import { needs } from '../../../support/programs.ts';
import { openShop } from '../../../support/shop.ts';

const HOUR_MS = 3_600_000;

const transcript = async (shop, { conversationId }) =>
  (await shop.api(`/conversations/${conversationId}`)).messages.map(({ text }) => text);

const SIZE = `
      - { ask: "Which size?", choices: { s: Small boat, l: Large boat }, save: size }
      - say: "Size {{ size }}."`;

describe('a question', () => {
  test.each(['Large boat', 'LARGE', '2', 'the second one', 'ｌａｒｇｅ ｂｏａｔ!'])(
    'is answered by %j',
    async (answer) => {
      const { mei } = await shopWithFlow(SIZE);

      expect((await mei.ask(START)).choices.map(({ text }) => text)).toEqual(['Small boat', 'Large boat']);
      expect((await mei.ask(answer)).text).toBe('Size l.');
    },
  );

  test('is asked twice at most, and then a person takes over', async () => {
    const { mei } = await shopWithFlow(SIZE);
    await mei.ask(START);

    expect((await mei.ask('boat')).text).toBe("Sorry, I didn't catch that. Which size?");
    expect((await mei.ask('qwfp')).author).toBe('system');
  });

  test.each([
    ['Where is my order A-1042?', /has shipped/],
    ['I want to talk to a person', /member of our team/],
    ['never mind', /^All right/],
  ])('gives way to %j, even where any text would do', async (text, reply) => {
    const { mei } = await shopWithFlow(
      '  - { ask: "Any notes?", save: notes }\n  - say: "Noted: {{ notes }}"',
    );
    await mei.ask(START);

    expect((await mei.ask(text)).text).toMatch(reply);
  });

  test.each(['not the large boat', "I don't want the small one"])(
    'is not answered by the refusal %j',
    async (answer) => {
      const { mei } = await shopWithFlow(SIZE);
      await mei.ask(START);

      expect((await mei.ask(answer)).text).not.toMatch(/^Size/);
    },
  );

  test.each([
    ['sure', 'yes'],
    ['Nope.', 'no'],
    ['好的', 'yes'],
    ['不需要', 'no'],
  ])('for a yes or a no takes %j', async (answer, key) => {
    const { mei } = await shopWithFlow(
      '  - { ask: "Wrap it?", choices: { "yes": 需要, "no": Leave it }, save: a }\n  - say: "{{ a }}"',
    );
    await mei.ask(START);

    expect((await mei.ask(answer)).text).toBe(key);
  });

  test.each([
    'the parcel arrived late and wet',
    '左耳没声音，我要退货',
    'Happy birthday, hope this parcel arrives on time',
  ])('for free text keeps %j', async (text) => {
    const { mei } = await shopWithFlow(
      '  - { ask: "Any notes?", save: notes }\n  - say: "Noted: {{ notes }}"',
    );
    await mei.ask(START);

    expect((await mei.ask(text)).text).toBe(`Noted: ${text}`);
  });

  test("survives another flow's question, and each answer finds its own flow", async () => {
    const others = {
      'poll.yaml':
        'trigger: { event: poll }\nsteps: [{ ask: "Happy?", choices: { "yes": "Yes" } }, { say: Good. }]',
    };
    const { mei, emit, hears } = await shopWithFlow(SIZE, { others });
    await mei.ask(START);
    await emit('poll');
    await hears(/Happy/);

    expect([(await mei.ask('small')).text, (await mei.ask('Yes')).text]).toEqual(['Size s.', 'Good.']);
  });

  test('that the customer did not prompt is not asked again', async () => {
    const { mei, emit, hears } = await shopWithFlow(SIZE);
    await emit('go');
    await hears(/Which size/);

    expect((await mei.ask('qwfp')).text).not.toMatch(/Which size/);
  });

  test('still runs out when the subject has changed', async () => {
    const clock = movableClock();
    const { shop, mei } = await shopWithFlow(
      '  - { ask: "Keep it?", timeout: 1h, onError: [{ say: Released. }] }',
      { clock },
    );
    await mei.ask(START);
    await mei.ask('Where is my order A-1042?');

    clock.advance(2 * HOUR_MS);

    await expect.poll(() => transcript(shop, mei)).toContain('Released.');
  });

  test('keeps the source of an order read before it, and an expired sign-in cannot get that order', async () => {
    const steps =
      '  - { tool: get_order, with: { orderId: A-1042 }, save: a }\n  - ask: Ready?\n  - say: "{{ a.order | describe }}"';
    const { shop, mei } = await shopWithFlow(steps);
    shop.primary.close();
    await mei.ask(START);
    expect(await mei.ask('go on')).toMatchObject({
      text: expect.stringMatching(/shipped.*backup/s),
      sources: [{ backup: true }],
    });

    const brief = await shop.signIn({ ...MEI, exp: Date.now() / 1_000 + 10 });
    await brief.ask(START);
    skipAhead(11_000);
    expect((await brief.ask('go on')).text).toMatch(/^Your sign-in has expired/);
  });

  test('lapses once the subject has changed', async () => {
    const { mei } = await shopWithFlow(SIZE);
    await mei.ask(START);
    await mei.ask('Where is my order A-1042?');

    expect((await mei.ask('Large boat')).text).not.toMatch(/Size/);
  });

  test('with a model up, takes an answer that fits and leaves the rest to the agent', async () => {
    const model = await startModel(replies({ type: 'unknown' }));
    const { mei } = await shopWithFlow(SIZE, { model });

    await mei.ask(START);
    expect((await mei.ask('small')).text).toBe('Size s.');
    await mei.ask(START);
    expect((await mei.ask('hmm, how many of us fit in each of them?')).text).toMatch(
      /^I'm sorry, I couldn't find that information/,
    );
    expect(model.requests).toHaveLength(1);
  });
});

describe('events and timers', () => {
  const PARCEL = `
      - say: "Watching {{ event.parcel }}."
      - set: { parcel: "{{ event.parcel }}" }
      - waitFor: arrived
        where: event.parcel == parcel
        save: arrival
        timeout: 2d
        onError: [{ say: Still not here. }, { end: true }]
      - say: "Arrived at {{ arrival.place }}."`;

  test('an event starts a flow, once for its id, and only the matching event wakes it', async () => {
    const { shop, mei, emit, hears } = await shopWithFlow(PARCEL);

    const accepted = [await emit('go', { parcel: 7 }, 'e1'), await emit('go', { parcel: 7 }, 'e1')].map(
      (ack) => ack.accepted,
    );
    await emit('arrived', { parcel: 8, place: 'elsewhere' });
    await mei.ask('Hello');
    await emit('arrived', { parcel: 7, place: 'the door' });

    expect(await hears(/Arrived/)).toMatchObject({ author: 'bot', text: 'Arrived at the door.' });
    expect(accepted).toEqual([true, false]);
    expect((await transcript(shop, mei)).filter((text) => /Watching|Arrived/.test(text))).toHaveLength(2);
    expect(await hears(/Watching/)).not.toHaveProperty('replyTo');
  });

  test('each event has a run of its own', async () => {
    const { emit, hears } = await shopWithFlow(PARCEL);

    for (const parcel of [7, 8]) await emit('go', { parcel });
    for (const parcel of [7, 8]) await emit('arrived', { parcel, place: `door ${parcel}` });

    expect([(await hears(/door 7/)).author, (await hears(/door 8/)).author]).toEqual(['bot', 'bot']);
  });

  test("silent turns do not push the conversation out of the model's memory", async () => {
    const model = await startModel(replies(courtesy('thanks')));
    const { shop, mei, emit } = await shopWithFlow(PARCEL, { model, env: { HOLDLINE_ROUTING: 'agent' } });
    await mei.ask('My dog is called Biscuit');

    for (let count = 0; count < 50; count++) await emit('unheard');
    await expect.poll(() => shop.turnsOf(mei)).toHaveLength(51);
    await mei.ask('And so?');

    expect(JSON.stringify(model.requests[1])).toMatch(/Biscuit/);
  });

  test('a wait that runs out takes its error branch', async () => {
    const clock = movableClock();
    const { shop, mei, emit, hears } = await shopWithFlow(PARCEL, { clock });
    await emit('go', { parcel: 7 });
    await hears(/Watching/);

    clock.advance(49 * HOUR_MS);

    await expect.poll(() => transcript(shop, mei)).toEqual(['Watching 7.', 'Still not here.']);
  });

  test('an event reaches a customer who has never chatted, with their orders', async () => {
    const { shop } = await shopWithFlow(
      '  - { tool: get_order, with: { orderId: A-1051 }, save: a }\n  - say: "{{ a.outcome }}"',
    );

    const ack = await shop.api('/events', { name: 'go', customerId: 'c_23' });

    await expect.poll(() => transcript(shop, ack)).toEqual(['found']);
    expect((await shop.signIn({ sub: 'c_23' })).conversationId).toBe(ack.conversationId);
    expect((await shop.api('/events', { name: 'go' })).error.message).toMatch(/conversationId or customerId/);
  });

  test('a person taking over ends every wait, and silences events', async () => {
    const { shop, mei, emit, hears } = await shopWithFlow(PARCEL);
    const path = `/conversations/${mei.conversationId}`;
    await emit('go', { parcel: 7 });
    await hears(/Watching/);

    await shop.api(`${path}/messages`, { text: 'Mine now.' });
    expect((await emit('go', { parcel: 9 })).accepted).toBe(false);
    await shop.api(`${path}/release`, {});
    await emit('arrived', { parcel: 7 });

    await expect.poll(() => shop.turnsOf(mei)).toHaveLength(2);
    expect(await transcript(shop, mei)).toEqual(['Watching 7.', 'Mine now.']);
  });

  test('a schedule runs where the customer has written, and `once` keeps it from repeating itself', async () => {
    const flows = {
      'nudge.yaml': 'trigger: { schedule: "* * * * * *" }\nsteps: [{ once: nudged, do: [{ say: Nudge. }] }]',
    };
    const shop = await openShop({ flows });
    const [mei, silent] = [await shop.signIn(), await shop.guest()];
    await mei.ask('Hello');

    await expect.poll(async () => (await shop.turnsOf(mei)).length).toBeGreaterThan(2);

    expect((await transcript(shop, mei)).slice(2)).toEqual(['Nudge.']);
    expect(await shop.turnsOf(silent)).toEqual([]);
  });
});

describe('a restart in the middle of a wait', () => {
  const others = { 'inner.yaml': 'inputs: [who]\nsteps: [{ ask: "Age of {{ who }}?", save: age }]' };
  const NESTED = `
      - set: { people: [Ann, Bo], said: "" }
      - for: person
        in: people
        do:
          - if: person != nil
            do:
              - { run: inner, with: { who: "{{ person }}" }, save: answer, timeout: 1d }
              - set: { said: "{{ said }}{{ answer.who }}={{ answer.age }} " }
      - say: "{{ said }}"`;

  test('goes on inside a sub-flow, a branch and a loop, after SIGKILL', async () => {
    const { shop, mei } = await shopWithFlow(NESTED, { others, ownProcess: true });
    await mei.ask(START);
    expect((await mei.ask('nine')).text).toBe('Age of Bo?');
    await shop.kill();

    const restarted = await shopWithFlow(NESTED, { others, dataDir: shop.dataDir });

    expect((await restarted.mei.ask('twelve')).text).toBe('Ann=nine Bo=twelve');
  });

  test('rings a timer that fell due meanwhile, and still waits for its event', async () => {
    const steps = '  - say: One.\n  - wait: 2h\n  - say: Two.\n  - waitFor: last\n  - say: Three.';
    const clock = movableClock();
    const first = await shopWithFlow(steps, { clock });
    await first.mei.ask(START);
    await first.shop.stop();
    clock.advance(3 * HOUR_MS);

    const second = await shopWithFlow(steps, { clock, dataDir: first.shop.dataDir });
    await expect.poll(() => transcript(second.shop, second.mei)).toContain('Two.');
    await second.shop.stop();
    const third = await shopWithFlow(steps, { clock, dataDir: first.shop.dataDir });
    await third.emit('last');

    await expect.poll(() => transcript(third.shop, third.mei)).toEqual([START, 'One.', 'Two.', 'Three.']);
  });

  test.each([
    ['new wording goes on', SIZE.replace('Size {{', 'You chose {{'), /You chose l/],
    [
      'another variable lets the question lapse',
      SIZE.replaceAll(/\bsize(?= })/g, 'other'),
      /^(?!Size|Which)/,
    ],
    ['new steps let the question lapse', `\n      - set: { a: 1 }${SIZE}`, /^(?!Size|Which)/],
  ])('after an edit, %s', async (_name, edited, reply) => {
    const { shop, mei } = await shopWithFlow(SIZE);
    await mei.ask(START);
    await shop.stop();

    const restarted = await shopWithFlow(edited, { dataDir: shop.dataDir });

    expect((await restarted.mei.ask('Large boat')).text).toMatch(reply);
  });

  needs('mongod')('with MongoDB', () => {
    test('survives its outage, and goes on from the archive on a node with an empty disk', async () => {
      const mongo = await startMongo();
      const { shop, mei } = await shopWithFlow(NESTED, { others, mongo });
      await mongo.kill();
      await mei.ask(START);
      await mei.ask('nine');
      await mongo.start();
      await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
      await shop.stop();

      const emptyNode = await openShop({ flows: flowFiles(NESTED, others), mongo });
      await emptyNode.until('archive', 'up');

      expect((await (await emptyNode.signIn()).ask('twelve')).text).toBe('Ann=nine Bo=twelve');
    });
  });
});
