import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../web/widget/markdown/blocks.ts';
import { safeLink } from '../../web/widget/markdown/links.ts';
import { parseSpans, type Span } from '../../web/widget/markdown/spans.ts';

const RUNS = { seed: 20_260_915, numRuns: 400 };

const sketch = (spans: Span[]): string =>
  spans
    .map((span) => {
      if (typeof span === 'string') return span;
      return span.tag === 'a' ? `a(${span.label} → ${span.href})` : `${span.tag}(${sketch(span.spans)})`;
    })
    .join('');

const linksIn = (spans: Span[]) =>
  spans.flatMap((span) => (typeof span === 'string' ? [] : span.tag === 'a' ? [span] : linksIn(span.spans)));

test.for([
  [
    '**Bold**, *slanted*, _slanted_ and `**code**`',
    'strong(Bold), em(slanted), em(slanted) and code(**code**)',
  ],
  ['***both*** and **bold *within***', 'strong(em(both)) and strong(bold em(within))'],
  ['订单**已发货**。', '订单strong(已发货)。'],
  ['\\*not slanted\\*', '*not slanted*'],
  ['[Sizes](https://shop.example/a_(b) "Title")', 'a(Sizes → https://shop.example/a_(b))'],
  ['See https://shop.example/a_b_c.', 'See a(https://shop.example/a_b_c → https://shop.example/a_b_c).'],
  ['请看https://shop.example/help了解', '请看a(https://shop.example/help → https://shop.example/help)了解'],
  ['**<https://shop.example>**', 'strong(a(https://shop.example → https://shop.example/))'],
  ['![A tent](https://shop.example/tent.png)', 'A tent'],
  ['[Press](javascript:alert(1))', 'Press'],
])('reads %s', ([line, expected]) => {
  expect(sketch(parseSpans(line))).toBe(expected);
});

test.for([
  'm***@example.com or s***@example.com',
  'Card **** **** **** 4242',
  '2*3*4 and 2 * 3 * 4',
  'order_id and sku_code_2',
  '<b>markup</b> &amp; [brackets]',
])('leaves %s as it is', (line) => {
  expect(parseSpans(line)).toEqual([line]);
});

test('reads blocks, and keeps single line breaks', () => {
  const text = '## Steps\nRead on.\n• one\n- two\n\n3. three\n> said\n---\n```js\n- *raw*\n\n```\nDone';

  expect(
    parseMarkdown(text).map(({ tag, lines, start = '' }) => [tag + start, ...lines.map(sketch)]),
  ).toEqual([
    ['p', 'strong(Steps)', 'Read on.'],
    ['ul', 'one', 'two'],
    ['ol3', 'three'],
    ['blockquote', 'said'],
    ['pre', '- *raw*', ''],
    ['p', 'Done'],
  ]);
});

test.for([
  'https://bank.example',
  'bank.example/login',
  'ｂａｎｋ．ｅｘａｍｐｌｅ',
  'bank.\u200bexample',
  'bаnk。example',
  '\u200b',
])('the label %j gives way to the real address', (label) => {
  expect(safeLink('https://elsewhere.example/x', label)?.label).toBe('https://elsewhere.example/x');
});

test('refuses an address with a name before its host, and spells out a look-alike host', () => {
  expect(safeLink('https://bank.example@elsewhere.example', 'Bank')).toBeUndefined();
  expect(safeLink('https://bаnk.example', 'Bank')?.host).toMatch(/^xn--/);
});

test('whatever is written, each link is http(s) and shows where it leads', () => {
  const address = fc.constantFrom(
    'javascript:x',
    ' JaVaScRiPt:x',
    'data:,',
    '//a.example',
    'https://a.example/b',
    'http://u@a.example',
  );
  const noise = fc.constantFrom(
    '[',
    ']',
    '(',
    ')',
    '!',
    '<',
    '>',
    '*',
    '**',
    '_',
    '`',
    '\\',
    ' ',
    '\n',
    '- ',
    'b.example',
    '好',
  );
  const link = fc.tuple(noise, address).map(([label, to]) => `[${label}](${to})`);
  const jumble = fc.array(fc.oneof(address, noise, link), { maxLength: 20 }).map((parts) => parts.join(''));

  fc.assert(
    fc.property(jumble, (text) => {
      const spans = parseMarkdown(text).flatMap(({ lines }) => lines.flat());
      for (const { href, label, host } of linksIn(spans)) {
        const url = new URL(href);
        expect(url.href).toMatch(/^https?:\/\/[^@/]+\//);
        expect(host === url.host || label.startsWith(url.origin)).toBe(true);
      }
    }),
    RUNS,
  );
});
