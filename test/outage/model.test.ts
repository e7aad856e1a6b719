import { expect, test } from 'vitest';
import { loadSettings } from '../../server/settings/settings.ts';
import {
  begins,
  chunks,
  courtesy,
  delta,
  fails,
  finish,
  inTurn,
  replies,
  says,
  stalls,
  startModel,
} from '../support/model.ts';
import { openShop } from '../support/shop.ts';

const raw = (type, body) => (response) => response.writeHead(200, { 'content-type': type }).end(body);
const halfway = (ending) => inTurn(begins('Let me check. One '), ending);
const every = (ms, chunk) => (response) => {
  const timer = setInterval(() => chunks(chunk)(response), ms);
  response.on('close', () => clearInterval(timer));
};
const HELLO = replies(courtesy('hello'));
const QUICK = { silenceMs: 300 };

test.each([
  ['fails', fails(500), /500/],
  ['refuses the key', fails(401), /401/],
  ['asks to be retried in an hour', fails(429, { message: 'slow down' }, { 'retry-after': '3600' }), /429/],
  ['drops the connection', (response) => response.destroy(), /Connection error/],
  ['stalls before its headers', stalls, /silent/, QUICK],
  ['sends only empty chunks', every(20, { choices: [] }), /silent/, QUICK],
  ['stalls after its first tokens', halfway(stalls), /silent/, QUICK],
  ['trickles for ever', every(20, delta({ content: 'on ' })), /"failed".*within 400 ms/, { deadlineMs: 500 }],
  ['runs away', every(1, delta({ content: 'on '.repeat(500) })), /ran past/],
  ['ends without finishing', halfway((response) => response.end()), /before the model had finished/],
  ['is cut at its length', halfway(finish('length')), /cut short/],
  ['says nothing', says(' '), /empty/],
  ['returns a web page', raw('text/html', '<h1>Sign in</h1>'), /before the model had finished/],
  ['returns broken JSON', raw('text/event-stream', 'data: {"choi\n\n'), /JSON/],
  ['returns another shape', chunks({ choices: 'many' }), /not a completion chunk/],
])('a model that %s still leaves the customer with their order', async (_name, step, cause, agent = {}) => {
  const shop = await openShop({ model: await startModel(step), settings: { agent } });
  const mei = await shop.signIn();

  const reply = await mei.ask('Where is A-1042?');

  expect(reply.text).toMatch(/^Order A-1042 has shipped/);
  expect(JSON.stringify((await shop.turnsOf(mei))[0].steps)).toMatch(cause);
  await mei.until('activity:changed', ({ activity }) => activity === null);
  expect(JSON.stringify(mei.events)).not.toContain('Let me check');
});

test('by default a silent model is given up within 10 s, and a turn within 30 s', () => {
  const { silenceMs, deadlineMs } = loadSettings({}).agent;

  expect(silenceMs).toBeLessThan(10_000);
  expect(deadlineMs).toBeLessThan(30_000);
});

test('one passing failure is retried, but an empty account is not', async () => {
  const model = await startModel(fails(503), HELLO, fails(429, { code: 'insufficient_quota' }));
  const mei = await (await openShop({ model })).signIn();

  expect((await mei.ask('Hi')).text).toBe('Hi Mei!');
  await mei.ask('Hi again');

  expect(model.requests).toHaveLength(3);
});

test('failures with answered turns between them never add up to an outage', async () => {
  const model = await startModel(fails(400), HELLO, fails(400), HELLO, fails(400), HELLO);
  const shop = await openShop({ model });
  const mei = await shop.signIn();

  for (const _ of [1, 2, 3]) {
    await mei.ask('Hi');
    expect((await mei.ask('Hi')).text).toBe('Hi Mei!');
  }

  expect((await shop.api('/outages')).sources.find(({ name }) => name === 'model').outages).toEqual([]);
});

test('a model known to be down costs the customer nothing, and a probe brings it back', async () => {
  const model = await startModel(fails(401));
  model.probe = fails(401);
  const shop = await openShop({ model });
  const mei = await shop.signIn();

  for (let count = 0; count < 4; count++) await mei.ask('Where is A-1042?');
  expect(model.requests).toHaveLength(3);

  model.probe = says('OK');
  model.script(HELLO);
  await shop.until('model', 'up');
  expect((await mei.ask('Hi')).text).toBe('Hi Mei!');
});
