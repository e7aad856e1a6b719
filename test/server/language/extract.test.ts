import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPEN_START } from '../../../server/language/extract/days.ts';
import { Extractor } from '../../../server/language/extract/extractor.ts';
import { periodWordsSchema } from '../../../server/language/extract/period-words.ts';
import { pooledLanguages } from '../../../server/language/packs/packs.ts';
import { OwnNumbers } from '../../../tools/orders/own-numbers.ts';
import { HARD_FOR_EXTRACTOR, repeatedTo } from '../../support/repetitions.ts';

const languages = pooledLanguages();
const extractor = new Extractor(languages);

/** A Thursday. */
const NOW = Date.parse('2026-10-15T04:00:00Z');
const DAY_MS = 86_400_000;
const SEED = 20261015;

const read = (text: string) => extractor.read(text, 'Asia/Taipei', NOW);

describe('order numbers', () => {
  test.each([
    ['where is a-1042?', 'A-1042'],
    ['#W2611340, w2611340', '#W2611340'],
    ['# 1001', '#1001'],
    ['1001', '1001'],
    ['2025', '2025'],
    ['order 2025 may be late', '2025'],
    ['order no. 512', '512'],
    ['ORD-2026-00017.', 'ORD-2026-00017'],
    ['ORD-2026-09-15', 'ORD-2026-09-15'],
    ['2026-09-15-0042', '2026-09-15-0042'],
    ['MAR-1042', 'MAR-1042'],
    ['112-1234567-1234567', '112-1234567-1234567'],
    ['订单号是202609151234567890', '202609151234567890'],
    ['Ａ－１０４２和＃１００１', 'A-1042 #1001'],
    ['A–1042—where is it', 'A-1042'],
    ['訂單A-1042到哪了', 'A-1042'],
    ['order#1001 orderA-1042 order1002', '#1001 A-1042 1002'],
    ['1001，1002、1003/1004', '1001 1002 1003 1004'],
    ['order 1001 $20 short', '1001'],
    ['1Z999AA10123456784 is for A-1042', 'A-1042'],
    ['1Z999AA10123456784', '1Z999AA10123456784'],
    ['看 https://shop.example/p/55555訂單1001', '1001'],
    ['where is 2024/00123? and FR.10023.', '2024/00123 FR.10023'],
    ['INV/2024/0001', 'INV/2024/0001'],
    ['order no.1042, thanks.1043, A-1042/A-1057', '1042 1043 A-1042 A-1057'],
    ['XKBKNABJK', 'XKBKNABJK'],
    ['cancel order qwrtplmnb', 'QWRTPLMNB'],
    ['cancel order ABEKOTINA', 'ABEKOTINA'],
    ['WHERE IS MY ORDER XKBKNABJK', 'XKBKNABJK'],
    ['order ref x7k9qpl', 'X7K9QPL'],
    ['order A-١٠٤٢, A-१०५७ and ๑๐๐๑', 'A-1042 A-1057 1001'],
    ['订单一零四二到哪了', '1042'],
    ['I used the coupon SAVE2024 on 1042', '1042'],
    ['the VAT on A-1042, and the phone number for 1043', 'A-1042 1043'],
    ['order code 123456', '123456'],
  ])('%s holds %s, and no period', (text, numbers) => {
    expect(read(text)).toEqual({ orderNumbers: numbers.split(' '), emails: [] });
  });

  test.each([
    'orders in 2025, on 2026-09-15 or sept2025',
    '訂單2025年9月',
    'from 2026-09-01-2026-09-15',
    '03/04/2026',
    '$1200, NT$ 1200, USD1200, 1200 dollars, 1200€, 1299.00, 12,000',
    '订单1200元，花了1500',
    '1000 pieces, 5000mAh, 1920x1080, 1440 minutes, my 1000th order at 10:30',
    'mei1042@example.com, shop.example/orders/1042',
    '+886 912 345 678, +8613800138000, (415) 555-0132, 手机号13800138000',
    'my iPhone15 and PS5, order iPhone15',
    'card ending in 4242, zip 94107',
    "my discount code 123456 doesn't work, nor does the promo code I got: WINTER-2024",
    'coupon XMSPRTY, and 887766 is my voucher',
    'VAT number GB123456789, VAT no. DE 123 456 789, tax id is 12-3456789',
    "my postcode's 2000 and the zip code should be 94107-1234",
    'phone number is 5551234567, or try 020 7946 0958 or 07700 900123',
    '优惠码123456不能用，統一編號是12345678，邮编改成100080',
    'my order VANISHED, I want to order HEADPHONES, cancel the order PLEASE',
    'WHY IS MY ORDER NOWHERE',
    'the NIGHTSTAND is LIGHTWEIGHT, hmmmmmm, asdfghjkl',
  ])('%s holds none', (text) => {
    expect(read(text).orderNumbers).toEqual([]);
  });

  test.each([
    ['HL\\d{3}[A-Z]', 'orderｈｌ１２３ｘ, not A-1042 or HL123XY', ['HL123X']],
    ['#\\d{4}', '1001 and #1002, $1200, in 2025, 03/04/2026, 123456', ['1001', '#1002']],
    ['ORDER-\\d+', '查order-7', ['ORDER-7']],
    ['\\d{3}-\\d{3}-\\d{4}', 'it is 415-555-0132', ['415-555-0132']],
    ['[A-Z]{9}', 'my order DELIVERED something WONDERFUL yesterday', []],
    ['[A-Z]{9}', 'is xkbknabjk DELIVERED?', ['XKBKNABJK']],
  ])("a shop's pattern %s replaces the default", (pattern, text, numbers) => {
    expect(new Extractor(languages, pattern).read(text, 'UTC', NOW).orderNumbers).toEqual(numbers);
  });

  test.each([
    ['is abekotina here, or xkbknabjk', ['ABEKOTINA', 'XKBKNABJK']],
    ['a1042, a 1042 or 1042', ['A-1042']],
    ['fr 10023 and 2024-00123', ['FR.10023', '2024/00123']],
    ['ЗК 77', ['ЗК-77']],
    ['order 7', ['7']],
    ['I paid for 7, can I order 7 more', []],
    ['B-5555 and A-10420', ['B-5555', 'A-10420']],
    ['my zip is 5555, and I paid $5555', []],
    ['the code A-1042', ['A-1042']],
  ])("held against a customer's own numbers, %s holds %j", (text, numbers) => {
    const own = new OwnNumbers('ABEKOTINA XKBKNABJK A-1042 FR.10023 2024/00123 ЗК-77 7 5555'.split(' '));
    expect(extractor.read(text, 'UTC', NOW, { own }).orderNumbers).toEqual(numbers);
  });

  test.each([
    ['it is ABEKOTINA', ['ABEKOTINA']],
    ['xkbknabjk', ['XKBKNABJK']],
    ['FR 10023', ['FR 10023']],
    ['yep 10023', ['10023']],
    ['512', ['512']],
    ['forgotten, unfortunately', []],
  ])('in answer to a request for the number, %s holds %j', (text, numbers) => {
    expect(extractor.read(text, 'UTC', NOW, { isAskedFor: true }).orderNumbers).toEqual(numbers);
  });
});

test('reads an email typed in full width, and no month in it', () => {
  expect(read('信箱是Ｓｅｐｔ＠example.com謝謝')).toEqual({ orderNumbers: [], emails: ['sept@example.com'] });
});

describe('periods', () => {
  const PHRASES: [from: string, to: string, phrases: string[]][] = [
    ['2026-10-15', '2026-10-15', ['today', '今天']],
    ['2026-10-14', '2026-10-14', ["yesterday's order", '昨天']],
    ['2026-10-12', '2026-10-12', ['3 days ago', '三天前']],
    ['2026-10-12', '2026-10-18', ['this week', '這週', '本周']],
    ['2026-10-05', '2026-10-11', ['LAST WEEK', '上个礼拜', 'a week ago']],
    ['2026-09-01', '2026-09-30', ['last month', '我想查詢上個月的訂單', 'in September', '9月', '九月份']],
    [
      '2026-09-01',
      '2026-09-30',
      ['today I need last month', 'the last week of September', '2026-09', '9月一共花了多少'],
    ],
    ['2026-08-01', '2026-08-31', ['the month before last', '上上个月', 'two months ago', '兩個月前']],
    ['2026-07-01', '2026-09-30', ['last quarter', '上一季', 'Q3', '第三季度', '7到9月', 'for July to Sept']],
    ['2025-01-01', '2025-12-31', ['last year', 'in 2025', 'my 2025 orders', '2025年', '去年']],
    [
      '2026-09-24',
      '2026-10-15',
      ['最近三周', '最近三週', 'past 3 weeks', 'last twenty-one days', '近二十一天'],
    ],
    ['2026-09-15', '2026-10-15', ['近３０天', 'last30days', 'in the last month', 'since Sep 15']],
    ['2026-08-15', '2026-10-15', ['过去两个月', 'the past couple of months', '這兩個月', '近两月']],
    ['2026-04-15', '2026-10-15', ['半年内', '最近半年', 'last six months']],
    ['2026-04-18', '2026-10-15', ['一百八十天內', 'last 180 days']],
    ['2026-09-30', '2026-10-15', ['半个月内']],
    ['2025-09-01', '2025-09-30', ['sept 2025', '2025年9月', 'September last year']],
    ['2025-12-01', '2025-12-31', ['December', '去年12月', '十二月']],
    ['2025-10-01', '2025-10-31', ['last October']],
    ['2026-05-01', '2026-05-31', ['in May I bought a lamp', 'May', 'no, I meant May', 'may I see May 2026']],
    [
      '2026-09-15',
      '2026-09-15',
      ['Sep 15', '15 September', 'the 15th of Sept, 2026', '9月15號', '九月十五日'],
    ],
    ['2026-09-15', '2026-09-15', ['2026-09-15', '2026/9/15', '15/09/2026', '9/15/2026']],
    ['2026-09-15', '2026-09-15', ['9月15', '九月十五的订单']],
    ['2026-09-01', '2026-09-30', ['九月一共几单', '九月几笔订单', 'not August, September', '不是八月是九月']],
    ['2026-10-05', '2026-10-11', ['上周一共花了多少', 'I have not had the order from last week']],
    [OPEN_START, '2026-08-31', ['orders before September', 'prior to last month', '九月以前的訂單', '9月前']],
    [
      OPEN_START,
      '2026-09-30',
      ['until September', 'up to the end of last month', '到九月為止', '九月底之前'],
    ],
    [OPEN_START, '2024-12-31', ['before 2025', '2025年之前']],
    ['2026-10-01', '2026-10-15', ['after September', '九月以后', '上個月之後']],
    ['2026-09-16', '2026-10-15', ['after Sep 15', '9月15号之后']],
    ['2026-09-01', '2026-10-15', ['not before September', 'September or later']],
    ['2024-02-29', '2024-02-29', ['Feb 29']],
    ['2026-09-01', '2026-10-15', ['since September', '9月以來', '上个月到现在']],
    ['2026-09-01', '2026-09-15', ['from Sep 1 to Sep 15', 'Sep 1-15', '9月1日到15日', '9月1号至9月15号']],
    ['2026-10-01', '2026-10-31', ['from Oct 1 to Oct 31', 'this month']],
    ['2025-11-01', '2026-02-28', ['between November and February', '去年11月到2月', 'Nov to Feb 2026']],
    ['2024-03-01', '2024-05-31', ['from March to May 2024', '2024年3月到5月']],
  ];

  test.each(PHRASES.flatMap(([from, to, phrases]) => phrases.map((phrase) => [phrase, from, to])))(
    '%s is %s to %s',
    (phrase, from, to) => {
      expect(read(phrase)).toEqual({ orderNumbers: [], emails: [], period: { from, to } });
    },
  );

  test.each([
    'may I see my orders',
    'this may be wrong',
    'thanks, April',
    'my iPhone 15 may be broken',
    'my last order',
    'I waited 3 weeks',
    '03/04/2026',
    'since 03/04/2026',
    '2026-02-30',
    '马上月底了',
    '这个月饼坏了',
    '等了三個月',
    'after this month',
    'orders except last month',
    'all but not the ones I placed in September',
    'orders not from last month',
    'Tuesday last week',
    '除了上个月的订单',
    '九月以外的訂單',
    '上周一',
    '上禮拜三的訂單',
    '上个月15号',
    '今年前三个月',
  ])('%s is none', (text) => {
    expect(read(text).period).toBeUndefined();
  });

  test('a month back from the 31st ends with the shorter month', () => {
    const { period } = extractor.read('past month', 'UTC', Date.parse('2028-03-31T12:00:00Z'));
    expect(period).toEqual({ from: '2028-02-29', to: '2028-03-31' });
  });

  test("named periods tile the customer's calendar, at any instant in any zone", () => {
    const instants = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2040, 0) });
    const zones = fc.constantFrom('Pacific/Kiritimati', 'Asia/Kathmandu', 'America/Santiago', 'Etc/GMT+12');
    const units = fc.constantFrom('week', 'month', 'quarter', 'year');

    const property = fc.property(instants, zones, units, (nowMs, timeZone, unit) => {
      const periodOf = (text: string) => extractor.read(text, timeZone, nowMs).period ?? expect.unreachable();
      const today = new Date(nowMs).toLocaleDateString('en-CA', { timeZone });
      const current = periodOf(`this ${unit}`);
      const first = new Date(current.from);

      expect(periodOf('today')).toEqual({ from: today, to: today });
      expect(current.from <= today && today <= current.to).toBe(true);
      expect(unit === 'week' ? first.getUTCDay() : first.getUTCDate()).toBe(1);
      expect(Date.parse(periodOf(`last ${unit}`).to) + DAY_MS).toBe(first.getTime());
    });
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });

  test('any jumble of date words gives real days in order, or nothing', () => {
    const words =
      'since|before|after|until|to|last|ago|Feb|Dec|31|29|999|2025|2099|years|-|/|半|几|十|月|日|年|内|前|到|去年|季度';
    const jumbles = fc.array(fc.constantFrom(...words.split('|')), { maxLength: 8, size: 'max' });

    const property = fc.property(jumbles, (jumble) => {
      const { period } = read(jumble.join(' '));
      if (!period) return;
      expect(new Date(period.from).toISOString().slice(0, 10)).toBe(period.from);
      expect(period.from <= period.to).toBe(true);
    });
    fc.assert(property, { seed: SEED, numRuns: 3000 });
  });
});

describe('a new language', () => {
  test('needs only its words', () => {
    const periods = periodWordsSchema.parse({
      numbers: { 3: ['drei'] },
      units: { week: { name: ['woche[n]'] } },
      ago: ['vor {count} {unit}'],
      beforeOrderNumber: ['bestellung'],
    });
    const german = new Extractor([{ tag: 'de', periods }]);

    expect(german.read('Bestellung1001 vor drei Wochen', 'UTC', NOW)).toMatchObject({
      orderNumbers: ['1001'],
      period: { from: '2026-09-21', to: '2026-09-27' },
    });
  });

  test('is refused for a slot that does not exist', () => {
    expect(() => periodWordsSchema.parse({ ago: ['vor {zahl}'] })).toThrow('{count}, {unit}');
  });
});

test.each(HARD_FOR_EXTRACTOR)('finds an email behind 4,000 characters of "%s"', (piece) => {
  expect(read(`${repeatedTo(3_980, piece)} mei@example.com`).emails).toEqual(['mei@example.com']);
});
