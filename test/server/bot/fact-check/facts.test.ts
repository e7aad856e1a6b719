import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Facts } from '../../../../server/bot/fact-check/facts.ts';

const facts = new Facts('Asia/Tokyo').add([
  {
    id: 'A-1042',
    total: '1234.50',
    quantity: 1,
    placedAt: '2026-09-14T20:30:00.000Z',
    trackingNumber: '9400111899223197428490',
    trackingUrl: 'https://track.example/p?n=77',
  },
  'Return within 30 days, or seven for food. Write to help@shop.example, 9:00-17:00. The code is Welcome.',
]);

test.for([
  'Order A-1042, a1042 or #1042 came to $1,234.50.',
  '1.234,50 €, 1 234,50 €, 1\u202f234,5 €, CHF 1’234.50 or USD1234.5',
  '١٬٢٣٤٫٥٠ or १२३४.५ or １２３４．５０',
  'A thirty-day window, 三十天, or 7 days.',
  'On September 15, 2026, 15th Sept, 14 September 2026, 9/15/26, 15.09.2026, 15/9 or 2026-09-15.',
  'Am 15. September, el 15 de septiembre de 2026, 15 сентября, 2026年9月15日, 九月十五日, 9월 15일.',
  'From 9 am to 5 p.m., in 2026.',
  'See [the parcel](https://track.example/p?n=77), track.example or **www.track.example/p?n=77**.',
  '请看https://track.example/p?n=77。',
  'Write to [us](mailto:Help@shop.example) with WELCOME and 9400111899223197428490.',
  '1. One moment.Thanks, e.g. 1 may do. 十分抱歉。',
])('passes: %s', (text) => {
  expect(facts.check(text)).toEqual([]);
});

test.for([
  ['It came to $1,234.', 'amount', '1,234'],
  ['You get $1,042.', 'amount', '1,042'],
  ['You get $1,000.', 'amount', '1,000'],
  ['Sie erhalten 1.000 €.', 'amount', '1.000'],
  ['خصم ٢٥٪', 'amount', '25%'],
  ['Within sixty days.', 'amount', '60'],
  ['In two business days.', 'amount', '2'],
  ['三天内', 'amount', '3'],
  ['六十天内', 'amount', '60'],
  ['It takes 15 days.', 'amount', '15'],
  ['By September 30.', 'date', 'September 30'],
  ['Bis zum 15. Oktober.', 'date', '15. Oktober'],
  ['On 15 September 2027.', 'date', '15 September 2027'],
  ['On 13-15 September.', 'date', '13-15 September'],
  ['Until 7 pm.', 'date', '7 pm'],
  ['Use SAVE30.', 'code', 'SAVE30'],
  ['Use 30OFF.', 'code', '30OFF'],
  ['Use FREESHIP.', 'code', 'FREESHIP'],
  ['Order A-10\u200b43.', 'code', 'A-1043'],
  ['It is 9400111899223197428491.', 'code', '9400111899223197428491'],
  ['See https://track.example/p?n=7.', 'link', 'https://track.example/p?n=7'],
  ['See...refunds.xyz!', 'link', 'refunds.xyz'],
  ['See [this](/refund).', 'link', '/refund'],
  ['Write to boss@shop.example.', 'contact', 'boss@shop.example'],
])('is stopped: %s', ([text, kind, claim]) => {
  expect(facts.check(text)).toEqual([{ kind, claim }]);
});

const LOCALES = ['en', 'en-IN', 'de', 'de-CH', 'fr', 'es', 'pt', 'ru', 'pl', 'ar-EG', 'mr', 'ja', 'zh', 'ko'];

test('an amount passes as any locale writes it, and the next cent does not', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1e10 }),
    fc.constantFrom(...LOCALES),
    (cents, locale) => {
      const known = new Facts().add(cents / 100);
      const written = (count) => (count / 100).toLocaleString(locale, { minimumFractionDigits: 2 });

      expect(known.check(`${written(cents)} €`)).toEqual([]);
      expect(known.check(`${written(cents + 1)} €`)).toHaveLength(1);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test.for(LOCALES.filter((locale) => locale !== 'mr'))(
  'a day passes as %s writes it, and the next does not',
  (locale) => {
    for (let month = 0; month < 12; month++) {
      const known = new Facts().add(new Date(Date.UTC(2026, month, 20)).toISOString());
      const written = (day) =>
        new Date(Date.UTC(2026, month, day)).toLocaleDateString(locale, {
          dateStyle: 'long',
          timeZone: 'UTC',
        });

      expect(known.check(written(20)), written(20)).toEqual([]);
      expect(known.check(written(21)), written(21)).toHaveLength(1);
    }
  },
);

test.for([
  '1',
  '1,',
  '1.',
  '1 ',
  'a',
  'A',
  'a.',
  'a-',
  'a@',
  '1a',
  '](',
  'http://',
  '.',
  ' ',
  '\n',
  '#',
  '十一',
  'May 1 ',
])('a long run of %j is read in linear time', (piece) => {
  const text = `1 http://${piece.repeat(10)} ${piece.repeat(200_000 / piece.length)}`;
  const before = process.cpuUsage();

  new Facts().add(text).check(text);

  expect(process.cpuUsage(before).user / 1_000).toBeLessThan(3_000);
});
