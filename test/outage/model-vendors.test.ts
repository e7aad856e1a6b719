import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { examine } from '../../server/cli/doctor/doctor.ts';
import { DataFolder } from '../../server/settings/data-folder.ts';
import { loadSettings } from '../../server/settings/settings.ts';
import { openCase } from '../server/desk/analyst/case.ts';
import { startFake } from '../support/fake-server.ts';
import {
  begins,
  calls,
  chunks,
  courtesy,
  delta,
  fails,
  gate,
  inTurn,
  replies,
  says,
  stalls,
  startModel,
} from '../support/model.ts';
import { scratchFile } from '../support/scratch.ts';
import { openShop, settingsFrom } from '../support/shop.ts';

const HELLO = replies(courtesy('hello'));

/** A server that treats turns and probes alike, and keeps both in `all`. */
async function vendor(behave) {
  const all = [];
  const step = (response, request) => {
    all.push(request);
    return behave(request)(response, request);
  };
  return Object.assign(await startModel(step), { probe: step, all });
}

const listed = (server, entry = {}, settings = {}, env = {}) => ({
  settings: { ...settings, models: [{ name: 'model', model: 'one', baseUrl: server.url, ...entry }] },
  env: { HOLDLINE_ROUTING: 'agent', ...env },
});

async function doctor(options, name = 'Model (model)') {
  const settings = settingsFrom(options);
  return (await examine(settings, new DataFolder(settings.dataDir))).find((finding) => finding.name === name);
}

const healthOf = async (shop) => (await shop.status()).sources.find(({ name }) => name === 'model');
const answer = async (shop, text = 'Hi') => (await (await shop.guest()).ask(text)).text;
const after = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));
const load = (yaml, env = {}) => loadSettings({ HOLDLINE_CONFIG: scratchFile('h.yaml', yaml), ...env });

const HELLO_CALL = {
  index: 0,
  id: 'call_1',
  type: 'function',
  function: { name: 'reply', arguments: JSON.stringify({ parts: [courtesy('hello')] }) },
};

/** `HELLO`, with the usage that the server reports for it. */
const reporting = (usage) =>
  inTurn(
    chunks(delta({ tool_calls: [HELLO_CALL] })),
    chunks(delta({}, 'tool_calls'), { usage: { prompt_tokens: 100, completion_tokens: 2, ...usage } }),
    (response) => response.end(),
  );

/** Moves the clock that waits are measured on. Timers run as usual. */
function skipAhead(ms) {
  const now = performance.now.bind(performance);
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
}

describe("OpenAI's reasoning models", () => {
  const NEEDS_NONE = {
    message: "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.",
    param: 'reasoning_effort',
  };
  const luna = ({ tools, reasoning_effort }) =>
    tools && reasoning_effort !== 'none' ? fails(400, NEEDS_NONE) : HELLO;

  test('a key alone chooses gpt-6-luna, with its reasoning off', () => {
    expect(loadSettings({ OPENAI_API_KEY: 'k' }).models).toMatchObject([
      { model: 'gpt-6-luna', body: { reasoning_effort: 'none' } },
    ]);
  });

  test.each([
    ['gpt-6-luna', 2],
    ['gpt-6-sol', 3],
    [undefined, 3],
  ])('OPENAI_MODEL=%s answers two turns in %i requests', async (OPENAI_MODEL, count) => {
    const model = await vendor(luna);
    const shop = await openShop({ model, env: { OPENAI_MODEL } });

    expect([await answer(shop), await answer(shop)]).toEqual(['Hi there!', 'Hi there!']);
    expect(model.all).toHaveLength(count);
  });

  test('an effort that the shop chose is not overruled, and doctor says why it fails', async () => {
    const finding = await doctor(listed(await vendor(luna), { body: { reasoning_effort: 'low' } }));

    expect(finding).toMatchObject({ state: 'failed', detail: expect.stringContaining('Function tools') });
  });
});

test('DeepSeek gets reasoning_content on every assistant message, and its own reasoning back', async () => {
  const thinks = chunks(delta({ reasoning_content: 'Hm.' }));
  const isOwnLookUp = ({ tool_calls }) => tool_calls?.[0].function.arguments.includes('A-1057');
  const model = await vendor(({ messages }) => {
    if (messages.some(({ role, reasoning_content }) => role === 'assistant' && !reasoning_content))
      return fails(400, { message: 'The `reasoning_content` in the thinking mode must be passed back.' });
    const isAsked = messages.some(({ content }) => content === 'My latest?');
    const looksUp = isAsked && !messages.some(isOwnLookUp);
    return inTurn(thinks, looksUp ? calls(['get_order', { orderId: 'A-1057' }]) : HELLO);
  });
  const mei = await (await openShop({ model })).signIn();

  for (const text of ['Hi', 'My latest?', 'And A-1042?']) expect((await mei.ask(text)).text).toBe('Hi Mei!');

  expect(model.all).toHaveLength(5);
  expect(model.all.at(-1).messages.find(isOwnLookUp).reasoning_content).toBe('Hm.');
});

describe('body and headers', () => {
  const headers = { 'anthropic-workspace-id': ['$', '{WORKSPACE}'].join('') };
  const env = { WORKSPACE: 'wrkspc_canary', KEY: 'key-canary' };

  test('go with turns and with doctor', async () => {
    const model = await vendor((request) =>
      request.headers['anthropic-workspace-id'] === env.WORKSPACE ? HELLO : fails(400),
    );
    const options = listed(model, { headers, body: { thinking: { type: 'disabled' } } }, {}, env);

    expect(await answer(await openShop(options))).toBe('Hi there!');
    expect((await doctor(options)).state).toBe('ok');
    expect(model.all.map(({ thinking }) => thinking.type)).toEqual(Array(3).fill('disabled'));
  });

  test('go to an embeddings server', async () => {
    const server = await startFake(() => ({ body: { data: [{ embedding: [1] }] } }));
    const embeddings = { model: 'e', baseUrl: server.url, headers, body: { dimensions: 1 } };

    expect((await doctor({ settings: { embeddings }, env }, 'Embeddings')).state).toBe('ok');
    expect(server.requests[0]).toMatchObject({
      body: { model: 'e', dimensions: 1 },
      headers: { 'anthropic-workspace-id': env.WORKSPACE },
    });
  });

  test.each([
    ['body: { stream: false }', /body.stream.*Holdline/],
    ['body: { tools: [] }', /body.tools.*Holdline/],
    ['headers: { Content-Length: 1 }', /Content-Length.*Holdline/],
    ['headers: { x-key: "canary\\n" }', /^(?!.*canary).*x-key.*one line/s],
  ])('%s is refused at the start', (field, complaint) => {
    expect(() => load(`models: [{ model: b, baseUrl: "http://127.0.0.1:1", ${field} }]`)).toThrow(complaint);
  });

  test('a header does not follow a redirect', async () => {
    const elsewhere = await vendor(() => HELLO);
    const model = await vendor(() => fails(307, {}, { location: `${elsewhere.url}/chat/completions` }));

    expect((await doctor(listed(model, { headers }, {}, env))).detail).toMatch(/redirect/);
    expect(elsewhere.all).toEqual([]);
  });

  test("a server that repeats the request shows neither secrets nor a customer's words", async () => {
    const model = await vendor((request) => {
      const { authorization, 'anthropic-workspace-id': workspace } = request.headers;
      const said = JSON.stringify(request.messages.at(-1).content);
      return fails(422, { message: `Unacceptable: ${authorization} ${workspace} ${said}` });
    });
    const options = listed(model, { headers, apiKeyEnv: 'KEY' }, {}, env);
    const shop = await openShop(options);
    const guests = [await shop.guest(), await shop.guest(), await shop.guest()];

    for (const guest of guests) await guest.ask('Thanks\nCanary of 金丝雀路');

    const { sources } = await shop.api('/outages');
    const { steps } = (await shop.turnsOf(guests[0]))[0];
    const failedCall = steps.find(({ kind }) => kind === 'model');
    for (const shown of [sources, await healthOf(shop), failedCall, await doctor(options)]) {
      expect(JSON.stringify(shown)).toMatch(/422 “Unacceptable/);
      expect(JSON.stringify(shown)).not.toMatch(/canary|金丝雀/i);
    }
  });
});

describe('a model that fails every turn', () => {
  const NO_TOOLS = '"auto" tool choice requires --enable-auto-tool-choice';
  const refusesTools = ({ tools }) =>
    tools
      ? (response) => response.writeHead(400).end(JSON.stringify({ object: 'error', message: NO_TOOLS }))
      : HELLO;

  test('stays down, with the reason in the status', async () => {
    const model = await vendor(refusesTools);
    const shop = await openShop({ model });

    for (const _ of [1, 2, 3]) await answer(shop);
    const { since } = await healthOf(shop);
    await expect.poll(() => model.all.length).toBeGreaterThan(5);

    expect(await healthOf(shop)).toMatchObject({ state: 'down', since, cause: `400 “${NO_TOOLS}”` });
  });

  test('is down also if it calls a tool well, and only then refuses the result', async () => {
    const isAfterCall = ({ messages }) => messages.at(-1).role === 'tool';
    const shop = await openShop({
      model: await vendor((request) => (isAfterCall(request) ? fails(400) : calls(['list_orders']))),
    });

    for (const _ of [1, 2, 3]) await answer(shop);

    expect(await healthOf(shop)).toMatchObject({ state: 'down' });
  });

  test('is down again after a restart, before any customer has met it', async () => {
    const model = await vendor(refusesTools);
    const shop = await openShop({ model });
    for (const _ of [1, 2, 3]) await answer(shop);
    await shop.stop();

    const again = await openShop({ model, dataDir: shop.dataDir });

    await expect.poll(() => healthOf(again)).toMatchObject({ state: 'down' });
  });

  const has = (test) => (request) => (request.messages.some(test) ? fails(400) : HELLO);
  test.each([
    ['tools', refusesTools],
    ['a system message', has(({ role }) => role === 'system')],
    ['an earlier reply', has(({ role }) => role === 'assistant')],
    [
      'the result of its own call',
      ({ messages }) => (messages.some(({ role }) => role === 'tool') ? fails(400) : calls(['list_orders'])),
    ],
  ])('fails doctor when it refuses %s', async (_name, behave) => {
    expect((await doctor({ model: await vendor(behave) })).state).toBe('failed');
  });

  test('doctor sends the fields, tools and instructions of a real turn', async () => {
    const model = await vendor(() => HELLO);
    const options = { model, settings: { shop: { instructions: 'Be kind.' } } };
    await answer(await openShop(options));
    await doctor(options);

    const [turn, probe] = model.all.map(({ headers: _, messages, tools: [reply, ...tools], ...rest }) => ({
      ...rest,
      system: messages[0],
      tools,
      reply: reply.function.name,
      parts: reply.function.parameters.properties.parts.items.anyOf,
    }));
    // A turn is offered only the tools and parts that can apply to it, and the probe all of them.
    expect(probe).toEqual({
      ...turn,
      tools: expect.arrayContaining(turn.tools),
      parts: expect.arrayContaining(turn.parts),
    });
    expect(model.all[1].messages.map(({ role }) => role).join()).toBe(
      'system,user,assistant,user,assistant,tool',
    );
  });
});

describe('Retry-After', () => {
  test.each([
    ['seconds', () => ({ 'retry-after': '20' }), 20_000],
    ['a date', () => ({ 'retry-after': new Date(Date.now() + 20_000).toUTCString() }), 20_000],
    ['a week', () => ({ 'retry-after': '604800' }), 300_000],
  ])(
    'as %s: customers go on without the model, and nothing is sent until it is over',
    async (_name, headers, waitMs) => {
      let isLimited = true;
      const model = await vendor(() => (isLimited ? fails(429, { message: 'Slow down' }, headers()) : HELLO));
      const shop = await openShop({ model });
      const mei = await shop.signIn();

      for (const _ of [1, 2]) expect((await mei.ask('Where is A-1042?')).text).toMatch(/has shipped/);
      expect([model.all.length, (await healthOf(shop)).state]).toEqual([1, 'down']);

      isLimited = false;
      skipAhead(waitMs);
      await shop.until('model', 'up');
      // The probe's call, and that call sent back.
      await expect.poll(() => model.all.length).toBe(3);
    },
  );
});

test('a refusal is not held against the model, and its words reach no customer', async () => {
  const declines = inTurn(chunks(delta({ refusal: 'I must decline. ' }), delta({}, 'stop')), (response) =>
    response.end(),
  );
  const model = await vendor(() => declines);
  const shop = await openShop({ model });
  const mei = await shop.signIn();

  for (const _ of [1, 2, 3, 4]) expect((await mei.ask('Where is A-1042?')).text).toMatch(/has shipped/);

  expect((await shop.api('/outages')).sources.find(({ name }) => name === 'model').outages).toEqual([]);
  expect(JSON.stringify(await shop.turnsOf(mei))).toMatch(/the model declined to answer/);
  expect(JSON.stringify(mei.events)).not.toMatch(/decline/);
  expect(model.all).toHaveLength(4);
});

describe('a model that reasons unseen', () => {
  const QUICK = { agent: { silenceMs: 300 } };
  const pause = inTurn(chunks(delta({ role: 'assistant' })), after(600));
  const thinks = inTurn(pause, HELLO);

  test('is waited for when its body asks it to reason', async () => {
    const options = listed(await vendor(() => thinks), { body: { reasoning_effort: 'low' } }, QUICK);

    expect(await answer(await openShop(options))).toBe('Hi there!');
  });

  test('is waited for once its usage has shown reasoning', async () => {
    const model = await startModel(
      reporting({ completion_tokens_details: { reasoning_tokens: 64 } }),
      thinks,
    );
    const shop = await openShop({ model, settings: { agent: { silenceMs: 500 } } });

    expect([await answer(shop), await answer(shop)]).toEqual(['Hi there!', 'Hi there!']);
  });

  test('is waited for once a first token has come late, which no customer sees', async () => {
    const [thinking, hungUp] = [gate(), gate()];
    const late = inTurn((response) => void response.on('close', hungUp), thinking, begins('Late. Very '));
    const shop = await openShop({ model: await startModel(late, thinks), settings: QUICK });
    const mei = await shop.signIn();

    expect((await mei.ask('Where is A-1042?')).text).toMatch(/has shipped/);
    thinking.open();
    await hungUp.reached;

    expect((await mei.ask('Hi')).text).toBe('Hi Mei!');
    expect(JSON.stringify(mei.events)).not.toMatch(/Late/);
  });

  test('is waited for by the analyst, even for longer than a turn may take', async () => {
    const settings = { agent: { silenceMs: 300, deadlineMs: 500 } };
    const { ask } = await openCase([inTurn(pause, says('Hello.'))], {
      files: { 'notes.md': 'Nothing yet.' },
      settings,
    });

    expect(await ask()).toMatchObject({ state: 'answered', answer: 'Hello.' });
  });

  test('gets a warning from doctor, where a stalled one fails', async () => {
    const settings = { agent: { silenceMs: 300, deadlineMs: 2_000 } };

    expect(await doctor({ model: await vendor(() => thinks), settings })).toMatchObject({
      state: 'warning',
      advice: [expect.stringContaining('agent.silenceMs')],
    });
    expect((await doctor({ model: await vendor(() => stalls), settings })).state).toBe('failed');
  });
});

describe('a context that is silently cut', () => {
  const ollama = (context) => (request) => {
    const tokens = Math.ceil(JSON.stringify([request.messages, request.tools]).length / 4);
    return reporting({ prompt_tokens: Math.min(tokens, context) });
  };
  const LONG = 'I would like to tell you a bit more of what took place here. '.repeat(60);

  test.each([
    [4_096, 'warning', [expect.stringMatching(/read only 4096 tokens.*OLLAMA_CONTEXT_LENGTH/)]],
    [16_384, 'ok', []],
  ])('at %i tokens doctor gives "%s"', async (context, state, advice) => {
    expect(await doctor({ model: await vendor(ollama(context)) })).toMatchObject({ state, advice });
  });

  test.each([
    [2_048, false],
    [16_384, true],
  ])('at %i tokens, that the reply to a long conversation is used is %s', async (context, isUsed) => {
    const shop = await openShop({
      model: await vendor(ollama(context)),
      env: { HOLDLINE_RATE_LIMITS: 'off' },
    });
    const mei = await shop.signIn();

    for (const _ of [1, 2]) await mei.ask(LONG);
    const { text } = await mei.ask(LONG);

    expect(text === 'Hi Mei!').toBe(isUsed);
    expect(/context is too small/.test(JSON.stringify(await shop.turnsOf(mei)))).toBe(!isUsed);
  });
});
