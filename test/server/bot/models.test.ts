import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadSettings } from '../../../server/settings/settings.ts';
import { SAM } from '../../support/customer.ts';
import {
  begins,
  calls,
  chunks,
  courtesy,
  delta,
  fails,
  finish,
  inTurn,
  observations,
  orderPart,
  replies,
  stalls,
  startModel,
} from '../../support/model.ts';
import { scratchFile } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';

afterEach(() => void vi.useRealTimers());

const call = (orderId, more = {}) => ({
  function: { name: 'get_order', arguments: JSON.stringify({ orderId }) },
  ...more,
});
const HELLO = 'Hi Mei!';
const greets = replies(courtesy('hello'));

/** Streams the same reply as `greets`, and leaves the stream open. */
const beginsToGreet = chunks(
  delta({
    tool_calls: [
      {
        index: 0,
        id: 'a',
        function: { name: 'reply', arguments: JSON.stringify({ parts: [courtesy('hello')] }) },
      },
    ],
  }),
);
const lastCalls = (request) => request.messages.findLast(({ tool_calls }) => tool_calls);

describe('a list of models', () => {
  async function shopWith(first, second, agent = {}) {
    const models = [
      { model: 'one', baseUrl: first.url, apiKeyEnv: 'KEY_ONE' },
      { model: 'two', baseUrl: second.url },
    ];
    const shop = await openShop({
      settings: { models, agent },
      env: { KEY_ONE: 'first-key', HOLDLINE_ROUTING: 'agent' },
    });
    return { shop, mei: await shop.signIn() };
  }

  const trickles = (response) => {
    const timer = setInterval(() => begins('More. ')(response), 20);
    response.on('close', () => clearInterval(timer));
  };

  test.each([
    ['breaks off', (response) => response.end(), {}],
    ['stalls', stalls, { silenceMs: 1_000 }],
    ['trickles', trickles, { deadlineMs: 5_000 }],
  ])(
    'when the first %s in mid-reply, the next answers with no doubled or dangling text',
    async (_name, ending, agent) => {
      const [first, second] = [
        await startModel(inTurn(begins('Hello there. I was '), ending)),
        await startModel(replies(courtesy('goodbye'))),
      ];
      const { shop, mei } = await shopWith(first, second, agent);

      expect((await mei.ask('Hi')).text).toBe('Thanks for getting in touch. Take care!');

      expect(JSON.stringify(mei.events)).not.toContain('Hello there');
      expect((await shop.turnsOf(mei))[0].steps[0]).toMatchObject({
        model: 'two',
        attempts: [{ outcome: 'failed' }, { outcome: 'found' }],
      });
      expect([first, second].map(({ requests }) => requests[0].headers.authorization)).toEqual([
        'Bearer first-key',
        undefined,
      ]);
    },
  );

  test("one model's own fields are not sent to the next", async () => {
    const signed = chunks(
      delta({
        reasoning_content: 'hm',
        tool_calls: [call('A-1042', { id: 'a', extra_content: { sig: 1 } })],
      }),
    );
    const [first, second] = [
      await startModel(inTurn(signed, finish('stop')), fails(500)),
      await startModel(replies(orderPart('A-1042'))),
    ];
    const { shop, mei } = await shopWith(first, second);

    expect((await mei.ask('My headphones?')).text).toMatch(/^Order A-1042 .*has shipped/);
    expect(await shop.turnsOf(mei)).toMatchObject([{ route: 'agent' }]);
    expect(JSON.stringify(second.requests[0])).not.toMatch(/extra_content|reasoning_content/);
  });

  test("the SDK's own variables reach no server", async () => {
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer gateway\nX-Secret: gateway');
    vi.stubEnv('OPENAI_ORG_ID', 'gateway');
    onTestFinished(() => void vi.unstubAllEnvs());
    const model = await startModel(greets);

    await (await shopWith(model, model)).mei.ask('Hi');

    expect(model.requests[0].headers.authorization).toBe('Bearer first-key');
    expect(JSON.stringify(model.requests[0].headers)).not.toMatch(/gateway/);
  });

  test('the environment comes first, and a missing key or a shared name is refused', () => {
    const load = (yaml, env = {}) =>
      loadSettings({ HOLDLINE_CONFIG: scratchFile('h.yaml', yaml), ...env }).models;
    const local = 'baseUrl: "http://127.0.0.1:1/v1"';

    expect(
      load(`models: [{ model: b, ${local} }]`, {
        OPENAI_BASE_URL: 'http://127.0.0.1:2/v1',
        OPENAI_API_KEY: 'k',
      }),
    ).toMatchObject([
      { name: 'model', apiKey: 'k' },
      { name: 'b', apiKey: undefined },
    ]);
    expect(() => load(`models: [{ model: b, ${local}, apiKeyEnv: B_KEY }]`)).toThrow(
      /B_KEY, which is not set/,
    );
    expect(() => load(`models: [{ model: b, ${local} }, { model: b, ${local} }]`)).toThrow(
      /Two models are called b/,
    );
  });
});

describe('servers that differ', () => {
  async function play(...steps) {
    const model = await startModel(...steps);
    const mei = await (await openShop({ model })).signIn();
    return { model, reply: await mei.ask('My two latest?') };
  }

  test('no token limit, temperature or tool choice is sent, since some server refuses each', async () => {
    const { model } = await play(greets);

    expect(Object.keys(model.requests[0]).sort()).toEqual([
      'headers',
      'messages',
      'model',
      'stream',
      'stream_options',
      'tools',
    ]);
  });

  test('Azure: chunks with no choices, and choices with no delta', async () => {
    const { reply } = await play(inTurn(chunks({ choices: [] }, { choices: [{ index: 0 }] }), greets));

    expect(reply.text).toBe(HELLO);
  });

  test('Gemini: calls with no index that end in `stop`, whose extra content goes back', async () => {
    const both = [
      call('A-1042', { id: 'a', extra_content: { google: { thought_signature: 's' } } }),
      call('A-1057', { id: 'b' }),
    ];
    const { model, reply } = await play(
      inTurn(chunks(...both.map((one) => delta({ tool_calls: [one] }))), finish('stop')),
      replies(orderPart('A-1042'), orderPart('A-1057')),
    );

    expect(reply.orders).toHaveLength(2);
    expect(lastCalls(model.requests[1]).tool_calls).toMatchObject(both);
  });

  test('DeepSeek: reasoning goes back on a tool turn, and never to the customer', async () => {
    const thinks = chunks(delta({ reasoning_content: 'Let me ' }), delta({ reasoning_content: 'see.' }));
    const { model, reply } = await play(inTurn(thinks, calls(['list_orders'])), inTurn(thinks, greets));

    expect([lastCalls(model.requests[1]).reasoning_content, reply.text]).toEqual(['Let me see.', HELLO]);
  });

  test('llama.cpp: arguments as an object, with no id', async () => {
    const loose = { index: 0, function: { name: 'get_order', arguments: { orderId: 'A-1042' } } };
    const { model } = await play(
      inTurn(chunks(delta({ tool_calls: [loose] })), finish('tool_calls')),
      greets,
    );

    expect(observations(model.requests[1]).at(-1)).toMatchObject({
      outcome: 'found',
      order: { id: 'A-1042' },
    });
    expect(model.requests[1].messages.at(-1).tool_call_id).toBe(
      lastCalls(model.requests[1]).tool_calls[0].id,
    );
  });

  test('a socket left open after the end, with no usage', async () => {
    const { reply } = await play(
      inTurn(beginsToGreet, chunks(delta({}, 'stop')), (response) => response.write('data: [DONE]\n\n')),
    );

    expect(reply.text).toBe(HELLO);
  });

  test('a server that refuses calls it did not sign gets the look-up as text, from then on', async () => {
    const hasUnsigned = ({ messages }) =>
      messages.some(({ tool_calls = [] }) => tool_calls.some(({ id }) => !id.startsWith('call_')));
    const strict = (response, request) =>
      (hasUnsigned(request) ? fails(400) : replies(orderPart('A-1042', 'total')))(response, request);
    const model = await startModel(strict);
    const mei = await (await openShop({ model })).signIn();

    for (const _ of [1, 2])
      expect((await mei.ask('And A-1042?')).text).toBe('The total for order A-1042 is $299.00.');

    expect(model.requests).toHaveLength(3);
    expect(model.requests[2].messages.at(-1).content).toMatch(/1Z999AA10123456784/);
  });
});

describe('token budgets', () => {
  const costly = inTurn(
    beginsToGreet,
    chunks(delta({}, 'stop'), { usage: { prompt_tokens: 9_000, completion_tokens: 1_000 } }),
    (response) => response.end(),
  );
  const travel = (hours) =>
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * 3_600_000, shouldAdvanceTime: true });
  const isModel = async (customer) => /^Hi \w+!$/.test((await customer.ask('Hi')).text);

  test('past that of a conversation, workflows answer it until the customer has been away', async () => {
    const shop = await openShop({
      model: await startModel(costly),
      settings: { tokens: { perConversation: 20_000 } },
    });
    const mei = await shop.signIn();

    expect([await isModel(mei), await isModel(mei), await isModel(mei)]).toEqual([true, true, false]);
    expect((await shop.turnsOf(mei)).at(-1).steps[0].reason).toMatch(/tokens.perConversation/);
    expect(await isModel(await shop.signIn(SAM))).toBe(true);

    travel(7);
    expect(await isModel(await shop.signIn())).toBe(true);
  });

  test('a reply that runs away is counted too', async () => {
    const model = await startModel(chunks(delta({ content: 'x'.repeat(16_001) })));
    const mei = await (await openShop({ model, settings: { tokens: { perDay: 5_000 } } })).signIn();

    for (const _ of [1, 2]) await mei.ask('Hi');

    expect(model.requests).toHaveLength(1);
  });

  test("past the day's, they answer everyone, also after a restart, until the next day", async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-05-05T10:00:00Z'), shouldAdvanceTime: true });
    const options = { model: await startModel(costly), settings: { tokens: { perDay: 10_000 } } };
    const first = await openShop(options);
    expect([await isModel(await first.guest()), await isModel(await first.guest())]).toEqual([true, false]);
    await first.stop();

    const second = await openShop({ ...options, dataDir: first.dataDir });
    expect(await isModel(await second.guest())).toBe(false);
    expect((await second.status()).tokens).toEqual({ today: 10_000, perDay: 10_000 });
    travel(15);
    expect(await isModel(await second.guest())).toBe(true);
  });
});
