/** The worst that a customer and a model can send, through the real service. */
import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ORDER_FIELDS } from '../../server/bot/parts/order-facts.ts';
import { packagePath } from '../../server/settings/package-path.ts';
import { dayOf } from '../../tools/calendar.ts';
import { courtesy, delta, finish, orderPart, replies, startModel } from '../support/model.ts';
import { repeatedTo } from '../support/repetitions.ts';
import { openShop } from '../support/shop.ts';
import { reportStall } from './stall.ts';

/** Without rate limits, so that the same input can be sent again and again. */
const env = { HOLDLINE_RATE_LIMITS: 'off', HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') };

const listTo = (length, item) =>
  Array.from({ length }, (_, index) => item(index))
    .join('')
    .slice(0, length);
const hanAt = (index) => String.fromCharCode(0x4e00 + index);

/** Each makes a message of a given length. They were the slowest in a fuzz over repeated pieces. */
const HARD_MESSAGES = [
  (length) => repeatedTo(length / 2, 'may ') + repeatedTo(length / 2, '…'),
  (length) => listTo(length, (index) => `${1_000 + index} to `),
  (length) => listTo(length, (index) => `a${index}@b.co `),
  (length) => listTo(length, hanAt),
  ...['二十', '9月', '退,', 'a,', 'ﷺ', '\u0f73', '退货政策', 'a.', '1 ', '@'].map(
    (piece) => (length) => repeatedTo(length, piece),
  ),
];

test('A customer', async () => {
  const shop = await openShop({ env });

  await reportStall('A customer, the hardest messages, from 14 guests at once', async (share) => {
    const guests = await Promise.all(HARD_MESSAGES.map(() => shop.guest()));
    const texts = HARD_MESSAGES.map((make) => make(4_000 * share));
    return async () => {
      await Promise.all(guests.map((guest, index) => guest.ask(texts[index])));
      await shop.api('/search?q=order');
    };
  });
});

test('A customer who writes during a turn', async () => {
  const settings = { tokens: { perConversation: 10_000_000 } };
  const shop = await openShop({ env, settings, model: await startModel(replies(courtesy('understood'))) });

  await reportStall('A customer, 40 long messages during a turn, and the brief for staff', async (share) => {
    const guest = await shop.guest();
    const texts = Array.from({ length: 40 * share }, (_, index) => HARD_MESSAGES[index % 4](4_000));
    return async () => {
      const acks = await Promise.all(texts.map((text) => guest.send(text)));
      await guest.replyTo(acks.at(-1).id);
      await shop.api(`/conversations/${guest.conversationId}/brief`);
      await shop.api('/search?q=order');
    };
  });
});

/** A bare client, since socket.io's own would spend more on this thread than the service does. */
async function bareSocket(url) {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, {
    generateMask: (mask) => mask.fill(0),
  });
  onTestFinished(() => socket.terminate());
  const hears = (start) =>
    new Promise((resolve) => socket.on('message', (data) => String(data).startsWith(start) && resolve()));

  await hears('0');
  socket.send('40/chat,{}');
  await hears('42/chat,');
  return async (packets) => {
    for (const packet of packets) socket.send(packet, { binary: false });
    socket.send('42/chat,2["message:received"]');
    await hears('43/chat,2');
  };
}

test("A customer's packets", async () => {
  const { url } = await openShop({ env });
  const packetOf = (fields) => Buffer.from(`42/chat,1["message:send",{"clientId":"a",${fields}}]`);

  await reportStall('A customer, 12 refused packets of 1.8 MB', async (share) => {
    const send = await bareSocket(url);
    const length = 1_800_000 * share;
    const packets = [
      `"text":"${repeatedTo(length / 3, '好')}"`,
      `"files":[${repeatedTo(length, '0,')}0]`,
      `"text":${repeatedTo(length / 2, '[')}${repeatedTo(length / 2, ']')}`,
    ].map(packetOf);
    return () => send(Array(4).fill(packets).flat());
  });

  await reportStall('A customer, 2,000 small packets at once', async (share) => {
    const send = await bareSocket(url);
    return () => send(Array(2_000 * share).fill(packetOf('"text":""')));
  });

  await reportStall('A customer, a long-polling request of 2 MB of empty packets', async (share) => {
    const polling = `${url}/socket.io/?EIO=4&transport=polling`;
    const { sid } = JSON.parse((await (await fetch(polling)).text()).slice(1));
    const body = Buffer.from(repeatedTo(2_000_000 * share, '6\x1e'));
    return () => fetch(`${polling}&sid=${sid}`, { method: 'POST', body }).catch(() => {});
  });

  await reportStall('A visitor, 20,000 pipelined requests', async (share) => {
    const socket = connectTcp(new URL(url).port, '127.0.0.1').resume();
    const requests = Buffer.from('GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(20_000 * share));
    return () => once(socket.end(requests), 'close').catch(() => {});
  });
});

const eventsOf = (deltas) => deltas.map((fields) => `data: ${JSON.stringify(delta(fields))}\n\n`).join('');
const letterByLetter = (text) => eventsOf([...text].map((content) => ({ content })));

const callsOf = (name, inputs) =>
  eventsOf(
    inputs.map((input, index) => ({
      tool_calls: [{ index, id: `c${index}`, function: { name, arguments: JSON.stringify(input) } }],
    })),
  );

/** Parts that all differ, since a repeated one is worded only once. A part's day must be within 60 of today. */
const manyParts = (count, field) =>
  Array.from({ length: count }, (_, at) => ({
    ...orderPart('A-1042', 'status', 'items', field),
    by: dayOf(Date.now() + at * 86_400_000, 'UTC'),
  }));

/** Each case has the number of model calls in its turn, which shows that the stream was read as intended. */
test.each([
  ['one phrase without end', 1, (share) => letterByLetter(repeatedTo(16_000 * share, '已为您把'))],
  [
    'text that nearly is a reply call',
    2,
    (share) => eventsOf([{ content: listTo(15_000 * share, (at) => `{"parts":[${at}}`) }]),
  ],
  [
    '140 parts',
    1,
    (share) =>
      callsOf(
        'reply',
        ORDER_FIELDS.slice(-7).map((field) => ({ parts: manyParts(20 * share, field) })),
      ),
  ],
  [
    'short lines, letter by letter',
    2,
    (share) => letterByLetter(listTo(3_000 * share, (at) => `${hanAt(at)}\n`)),
  ],
  ['30,000 empty chunks', 1, (share) => eventsOf(Array(30_000 * share).fill({}))],
  [
    '20 long searches',
    2,
    (share) =>
      callsOf(
        'search_knowledge',
        Array.from({ length: 20 }, (_, index) => ({
          query: listTo(700 * share, (at) => `退货${hanAt(index + at)}`),
        })),
      ),
  ],
])('A model that sends %s', async (name, modelCalls, streamOf) => {
  const model = await startModel();
  const shop = await openShop({ env, model });

  await reportStall(`A model, ${name}`, async (share) => {
    const stream = Buffer.from(streamOf(share));
    const worst = (response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(stream);
      finish('stop')(response);
    };
    const guest = await shop.guest();
    // A good reply first, or the failures in a row would have the model skipped as down.
    await shop.until((await shop.status()).sources.find(({ role }) => role === 'model').name, 'up');
    model.script(replies(courtesy('hello')), worst, replies(courtesy('understood')));
    await guest.ask('Hello');
    model.requests.splice(0);
    return async () => {
      await guest.ask('Where is A-1042? mei@example.com');
      expect(model.requests).toHaveLength(modelCalls);
    };
  });
});
