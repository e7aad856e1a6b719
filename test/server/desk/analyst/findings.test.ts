import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Findings } from '../../../../server/desk/analyst/findings.ts';

function unsupported(answer) {
  const findings = new Findings();
  findings.add('第三季度（7月至9月）：9月 3 万元。十月的任务是五万五千元。');
  findings.add(
    { rows: [['A-1042', '2023-09-15 08:30:00', 18320.456, -0.125, 77000]], rowCount: 23 },
    "SELECT *, 77000 FROM t WHERE day >= '2023-09-01' AND age > 14 AND total < 30000",
  );
  return findings.check(answer).map(({ claim }) => claim);
}

test.for([
  '9 月份的目标是 30,000 元，23 家供应商中有一家不达标：18,320 元。',
  '目标为三万元，十月为 55000 元，共二十三家。',
  '约 1.8 万元，或 18.3k，即 ¥18,320.46。',
  'It fell by 12.5%, or about 13%, in Q3 2023.',
  '1. Order A-1042 (#1042) on 2023-09-15 at 08:30.\n2. Since September 1, 2023, for over 14 days.',
  '２０２３年９月１５日：１８３２０元',
  'USD18320 on 15th September, or 18320,46 €.',
  'The top 3 follow. 前 5 名如下。',
  '万一有问题，十分抱歉，请再问一次。',
])('passes: %s', (answer) => {
  expect(unsupported(answer)).toEqual([]);
});

test.for([
  ['It is 11,680 short.', '11,680'],
  ['It sold 18,321.', '18,321'],
  ['It sold 18,320.00.', '18,320.00'],
  ['目标是 4 万元', '4 万'],
  ['目标是两万五', '25000'],
  ['That is 61% of it.', '61%'],
  ['There are 15 suppliers.', '15'],
  ['It sold 77,000.', '77,000'],
  ['Order A-1043 is late.', 'A-1043'],
  ['On 2023-09-08.', '2023-09-08'],
  ['On September 27.', 'September 27'],
  ['On September 30, 2023.', 'September 30, 2023'],
  ['On 15 August.', '15 August'],
  ['在9月30日', '9月30日'],
  ['It may 500 times fail.', '500'],
])('is stopped: %s', ([answer, claim]) => {
  expect(unsupported(answer)).toEqual([claim]);
});

test.for([
  ['Der Umsatz war 1.999,75 €.', []],
  ['Profit was -4,000.', []],
  ['Profit: −$4,000', []],
  ['It made a loss of 4,000.', []],
  ['Profit fell by 4,000.', []],
  ['亏损 4000 元', []],
  ['It made a profit of 4,000.', ['4,000']],
  ['Costs fell, and the result is 4,000.', ['4,000']],
  ['After refunds the profit is 4,000.', ['4,000']],
  ['Sales were -1,999.75.', ['1,999.75']],
])('a figure keeps its sign: %s', ([answer, claims]) => {
  const findings = new Findings().add({ rows: [[-4000, 1999.75]] });
  expect(findings.check(answer).map(({ claim }) => claim)).toEqual(claims);
});

test('a number that a query filters by counts if the result holds it, and only then', () => {
  const findings = new Findings();
  findings.add(
    { rows: [['A', 500]], rowCount: 100 },
    'SELECT a, s FROM t WHERE s >= 500 AND s < 900 LIMIT 100',
  );
  expect(findings.check('Of 100, A sold 500, and none sold 900.')).toEqual([
    { kind: 'amount', claim: '900' },
  ]);
});

test('a value passes at any rounding, and its neighbour at that rounding does not', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1e12 }),
    fc.integer({ min: 0, max: 3 }),
    (count, places) => {
      const value = count / 1_000;
      const findings = new Findings();
      findings.add(value);
      const written = (one) =>
        one.toLocaleString('en', { minimumFractionDigits: places, maximumFractionDigits: places });

      expect(findings.check(`It is $${written(value)}.`)).toEqual([]);
      expect(findings.check(`It is $${written(value + 2 * 10 ** -places)}.`)).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 10 });
});
