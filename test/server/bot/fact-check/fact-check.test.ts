import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Evidence, FactCheck } from '../../../../server/bot/fact-check/fact-check.ts';
import { periodWordsSchema } from '../../../../server/language/extract/period-words.ts';
import { claimWordsSchema } from '../../../../server/language/packs/claim-words.ts';
import { orderSchema } from '../../../../tools/orders/order.ts';
import { HARD_FOR_FACT_CHECK, repeatedTo } from '../../../support/repetitions.ts';
import { completeLength, evidenceOf, newFactCheck, readCorpus } from './corpus.ts';

const factCheck = newFactCheck();
const invented = readCorpus('invented.yaml');
const truths = readCorpus('true.yaml');

const verdicts = new Map<Evidence, Map<string, boolean>>();

/** Whether a text passes the check. Verdicts are kept, since most ways of cutting a stream give the same prefixes. */
function passes(text: string, evidence: Evidence): boolean {
  const known = verdicts.get(evidence) ?? new Map();
  verdicts.set(evidence, known);
  if (!known.has(text)) known.set(text, factCheck.check(text, evidence).length === 0);
  return known.get(text);
}

/** What a customer has been shown when the stream ends, or when the check stops it. */
function shown(reply: string, evidence: Evidence, chunkLengths: number[]): string {
  let released = '';
  for (let arrived = 0, chunk = 0; arrived < reply.length; chunk++) {
    arrived += chunkLengths[chunk % chunkLengths.length] ?? 1;
    const prefix = reply.slice(
      0,
      arrived >= reply.length ? undefined : completeLength(reply.slice(0, arrived)),
    );
    if (prefix === released) continue;
    if (!passes(prefix, evidence)) break;
    released = prefix;
  }
  return released;
}

const chunkLengths = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 });

describe('the corpora', () => {
  test('no invented claim passes', () => {
    const passed = invented.filter(({ reply, evidence }) => factCheck.check(reply, evidence).length === 0);

    expect(invented.length).toBeGreaterThanOrEqual(150);
    expect(passed.map(({ reply }) => reply)).toEqual([]);
  });

  test('no invented claim is shown, wherever the stream is cut', () => {
    fc.assert(
      fc.property(chunkLengths, (lengths) => {
        const leaked = invented.filter(({ reply, evidence }) =>
          shown(`Thanks for asking. ${reply}\nAnything else?`, evidence, lengths).includes(
            reply.slice(0, -1),
          ),
        );
        expect(leaked.map(({ reply }) => reply)).toEqual([]);
      }),
      { numRuns: 5 },
    );
  });

  test('at most 2% of true replies are stopped, wherever the stream is cut', () => {
    expect(truths.length).toBeGreaterThanOrEqual(150);

    fc.assert(
      fc.property(chunkLengths, (lengths) => {
        const stopped = truths.filter(({ reply, evidence }) => shown(reply, evidence, lengths) !== reply);
        const replies = stopped.map(({ reply }) => reply);
        expect(stopped.length, replies.join('\n')).toBeLessThanOrEqual(truths.length * 0.02);
      }),
      { numRuns: 5 },
    );
  });
});

test.each([
  ['Is it A-1043?', 'order_number', 'a-1043'],
  ['The total is $289.', 'amount', '$289'],
  ['It was placed on May 3.', 'date', 'may 3'],
  ['The tracking number is 1Z999AA10123456785.', 'tracking_number', '1z999aa10123456785'],
  ['It is with DHL.', 'carrier', 'dhl'],
  ['See https://example.com/track.', 'link', 'https://example.com/track'],
  ['Write to boss@example.com.', 'contact', 'boss@example.com'],
  ['It was delivered.', 'status', 'it was delivered.'],
  ["I'm transferring you.", 'action', "i'm transferring you."],
  ['It will arrive tomorrow.', 'delivery_promise', 'tomorrow'],
  ['Returns are open for 60 days.', 'policy_figure', '60 days'],
  ['A-1042 does not exist.', 'denial', 'a-1042 does not exist.'],
  ['<think>', 'machinery', '<think>'],
])('names what is wrong with: %s', (reply, kind, claim) => {
  expect(factCheck.check(reply, evidenceOf({ orders: ['A-1042'] }))).toEqual([{ kind, claim }]);
});

test("knows a short order number by the shop's own pattern", () => {
  const reply = 'Do you mean Q7?';

  expect(factCheck.check(reply, evidenceOf({}))).toEqual([]);
  expect(newFactCheck('Q\\d').check(reply, evidenceOf({}))).toEqual([{ kind: 'order_number', claim: 'q7' }]);
});

test.each(['get_order', 'list_orders', 'search_knowledge', 'hand_off', 'track_parcel'])(
  'stops a reply that names the tool %s',
  (name) => {
    const escaped = name.replace('_', '\\_');
    for (const reply of [`Try \`${name}\`.`, `Try ${escaped}.`, `請用${name}查詢。`]) {
      expect(factCheck.check(reply, evidenceOf({}))).toEqual([{ kind: 'machinery', claim: name }]);
    }
  },
);

test("takes no name of the shop's own for a tool", () => {
  const reply = 'Use the code WELCOME_BACK, or write to shop_help@fernway.example.';

  expect(factCheck.check(reply, { ...evidenceOf({}), documents: [reply] })).toEqual([]);
});

test('lets nothing be said of a status that is not recorded', () => {
  const evidence = { ...evidenceOf({}), orders: [orderSchema.parse({ id: 'B-200', status: 'unknown' })] };

  expect(factCheck.check('B-200 has shipped.', evidence)).toMatchObject([{ kind: 'status' }]);
  expect(factCheck.check("B-200 hasn't shipped.", evidence)).toMatchObject([{ kind: 'status' }]);
});

describe('another language', () => {
  const german = (claims: object) =>
    new FactCheck([
      { tag: 'de', claims: claimWordsSchema.parse(claims), periods: periodWordsSchema.parse({}) },
    ]);

  test('needs only its words', () => {
    const check = german({ states: { delivered: ['zugestellt'] }, lists: { negations: ['[noch] nicht'] } });
    const evidence = evidenceOf({ orders: ['A-1042'] });

    expect(check.check('A-1042 wurde zugestellt.', evidence)).toMatchObject([{ kind: 'status' }]);
    expect(check.check('A-1042 wurde noch nicht zugestellt.', evidence)).toEqual([]);
  });

  test('is told of a term that it forgot to define', () => {
    expect(() => german({ lists: { deeds: ['ich habe {getan}'] } })).toThrow(
      '{getan} is not one of the terms',
    );
  });
});

test.each(HARD_FOR_FACT_CHECK)('finds an invention behind 16,000 characters of %j', (piece) => {
  const evidence = evidenceOf({ orders: ['A-1042', 'A-1057', 'A-1019'], documents: ['returns'] });
  const text = `${repeatedTo(15_950, piece)}\n\nIts tracking number is 1Z555BB20987654321.`;

  expect(factCheck.check(text, evidence).map(({ claim }) => claim)).toContainEqual(
    expect.stringMatching(/1Z555BB20987654321/i),
  );
});
