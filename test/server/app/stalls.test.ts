/** What keeps a customer's or a model's text from holding the event loop. The times are in the benchmarks. */
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Journal } from '../../../server/conversations/journal.ts';
import { Detector } from '../../../server/language/detect/detector.ts';
import { Extractor } from '../../../server/language/extract/extractor.ts';
import { Router } from '../../../server/language/router/router.ts';
import {
  ask,
  begins,
  calls,
  chunks,
  courtesy,
  delta,
  gate,
  inTurn,
  observations,
  replies,
} from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';

afterEach(() => void vi.restoreAllMocks());

/** Gives every text that the extractor, the router or the detector has been handed. */
function watchReaders() {
  const spies = [
    vi.spyOn(Extractor.prototype, 'read'),
    vi.spyOn(Extractor.prototype, 'orderNumbersIn'),
    vi.spyOn(Router.prototype, 'route'),
    vi.spyOn(Detector.prototype, 'detect'),
  ];
  return () => spies.flatMap(({ mock }) => mock.calls.map(([text]) => text));
}

describe('messages that pile up during a turn', () => {
  const LONG = Array.from({ length: 28 }, (_, index) => `letter ${index} `.padEnd(4_000, 'many words '));

  async function pileUp(next) {
    const thinking = gate();
    const settings = { tokens: { perConversation: 10_000_000 } };
    const { model, shop, mei } = await shopWith([inTurn(thinking, replies(courtesy('hello'))), next], {
      settings,
    });
    await mei.send('one');
    await thinking.reached;
    const acks = await Promise.all(LONG.map((text) => mei.send(text)));
    thinking.open();
    return { model, shop, mei, last: await mei.replyTo(acks.at(-1).id) };
  }

  test('are read 4,000 characters at a time, and the model sees every one', async () => {
    const read = watchReaders();

    const { model } = await pileUp(replies(courtesy('thanks')));

    expect(Math.max(...read().map(({ length }) => length))).toBe(4_000);
    const lastTyped = ({ messages }) => messages.findLast(({ role }) => role === 'user').content;
    expect(model.requests.slice(1).map(lastTyped)).toEqual(LONG);
  });

  test('all go to a person with the first that does', async () => {
    const { shop, mei, last } = await pileUp(calls(['hand_off', { reason: 'A long story.' }]));

    expect(last.author).toBe('system');
    expect(shop.conversations.state(mei.conversationId)).toMatchObject({ owner: 'queue', unanswered: [] });
    expect((await shop.turnsOf(mei)).at(-1).replyTo).toBe(last.replyTo);
  });
});

describe('a message that crashed its turn', () => {
  const POISON = 'zanzibar order 77001';

  test('twice goes to a person whole, and neither giving up, the brief, search nor a later turn reads it', async () => {
    const before = await openShop();
    const { conversationId } = await before.signIn();
    await before.stop();
    const database = openDatabase(join(before.dataDir, 'journal.db'));
    const journal = new Journal(database);
    const message = { author: 'customer', text: POISON };
    const [{ id }] = journal.append(conversationId, () => [
      { type: 'message', message, sender: { network: '' } },
    ]);
    journal.append(conversationId, () => [{ type: 'retried', key: `retried:${id}`, messageId: id }]);
    database.close();
    const read = watchReaders();

    const shop = await openShop({ dataDir: before.dataDir });
    const conversation = () => shop.api(`/conversations/${conversationId}`);
    await expect.poll(conversation).toMatchObject({ owner: 'queue', messages: [message, { replyTo: id }] });
    const brief = await shop.api(`/conversations/${conversationId}/brief`);
    const found = await shop.api('/search?q=zanzibar');
    await shop.api(`/conversations/${conversationId}/release`, {});
    await (await shop.signIn()).ask('mei@example.com');

    expect(read()).not.toContain(POISON);
    expect(brief).toMatchObject({
      summary: { text: expect.stringMatching(/could not be read/) },
      orderIds: [],
    });
    expect(found.conversations).toEqual([]);
  });

  test('while it was first being read gets a person at once', async () => {
    const mei = await (await openShop()).signIn();
    const { read } = Extractor.prototype;
    vi.spyOn(Extractor.prototype, 'read').mockImplementation(function (text, ...rest) {
      if (text === POISON) throw new RangeError('Maximum call stack size exceeded');
      return read.call(this, text, ...rest);
    });

    expect(await mei.ask(POISON)).toMatchObject({ author: 'system' });
  });
});

test('normalising leaves real text as NFKC has it, and lets no text grow far', async () => {
  const { nfkc } = await import('../../../tools/unicode.ts');
  const real = fc.string({ unit: fc.constantFrom(...'aＡ１…ﬁé\u0301㎏ 訂'), maxLength: 30 });
  const piece = fc.string({
    unit: fc.constantFrom(...'aﷺ㌖…\u0301\u0f73\uff9e'),
    minLength: 1,
    maxLength: 4,
  });

  fc.assert(fc.property(real, (text) => nfkc(text) === text.normalize('NFKC')));
  fc.assert(
    fc.property(piece, (one) => {
      const normal = nfkc(`${one.repeat(4_000 / one.length)} Ａ－１０４２`);
      return normal.length < 5_600 && normal.endsWith(' A-1042') && !/\p{M}{61}/u.test(normal);
    }),
  );
});

test("a shop's pattern that would take years is stopped, and still finds its numbers elsewhere", async () => {
  const { matchInTime } = await import('../../../tools/shop-pattern.ts');
  const mei = await (
    await openShop({ settings: { orders: { numberPattern: '([A-Z]+-?)+\\d{4}' } } })
  ).signIn();

  expect(matchInTime(() => /(a+)+b/.test('a'.repeat(60)))).toBeUndefined();
  expect(await mei.ask(`Where is ${'a'.repeat(60)}?`)).toMatchObject({ author: 'bot' });
  expect((await mei.ask('Track A-1042')).orders).toMatchObject([{ id: 'A-1042' }]);
});

describe('a model', () => {
  const causesIn = ({ steps }) => steps.flatMap(({ attempts = [] }) => attempts.map(({ cause }) => cause));

  /** Each stream is left open, so only Holdline can end it before the model counts as silent. */
  test.each([
    ['repeats 已为您把', chunks(...Array(250).fill(delta({ content: '已为您把' }))), /repeating itself/],
    ['counts without end', chunks(delta({ content: [...Array(4_000).keys()].join(' ') })), /ran past 16000/],
    ['repeats a sentence', begins('Let me look into that for you. '.repeat(40)), /repeating itself/],
    [
      'sends one endless chunk',
      (response) => response.write(`data: "${'x'.repeat(300_000)}`),
      /a chunk ran past/,
    ],
    [
      'makes hundreds of calls',
      chunks(
        ...Array.from({ length: 200 }, (_, index) => delta({ tool_calls: [{ index, id: `c${index}` }] })),
      ),
      /tool calls/,
    ],
    [
      'thinks without end',
      chunks(...Array(10).fill(delta({ reasoning_content: 'hm '.repeat(20_000) }))),
      /reasoning ran past/,
    ],
  ])('that %s is cut off, and a workflow answers', async (_fault, step, cause) => {
    const { shop, mei } = await shopWith([step]);

    expect((await mei.ask('Where is A-1042?')).text).toMatch(/has shipped/);
    expect(causesIn((await shop.turnsOf(mei))[0])).toContainEqual(expect.stringMatching(cause));
  });

  test('is told when its arguments are nested too deeply', async () => {
    const nested = `{"orderId":${'['.repeat(7_000)}${']'.repeat(7_000)}}`;
    const { model, mei } = await shopWith([calls(['get_order', nested]), replies(ask('order_number'))]);

    await mei.ask('Hm');

    expect(observations(model.requests[1]).at(-1).error).toMatch(/32 levels/);
  });
});
