import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderEmailsIn, typedEmailsIn } from '../../tools/orders/email-roles.ts';
import { findEmails } from '../../tools/orders/emails.ts';

const emailsIn = (text) => findEmails(text).flatMap(({ email, isWhole }) => (isWhole ? [email] : []));

test.each([
  ['sean.o’neill@example.com', "sean.o'neill@example.com"],
  ['it is Renée.Dupont@example.com.', 'renée.dupont@example.com'],
  ['rene\u0301e.dupont@example.com', 'renée.dupont@example.com'],
  ['(jürgen@müller.example)', 'jürgen@müller.example'],
  ['почта: иван.петров@пример.рф, спасибо', 'иван.петров@пример.рф'],
  ['राम@उदाहरण.भारत', 'राम@उदाहरण.भारत'],
  ['我的邮箱是王小明@例子.中国谢谢', '王小明@例子.中国'],
  ['订单A-1042，邮箱mei@example.com.谢谢', 'mei@example.com'],
  ['請寄到mei@example.com.tw謝謝', 'mei@example.com.tw'],
  ['メールはmei@example.comです', 'mei@example.com'],
  ['mei@example.com으로 보내주세요', 'mei@example.com'],
  ["'r&d_team+eu@example.com'", 'r&d_team+eu@example.com'],
  ['_mei@example.com', '_mei@example.com'],
  ['anne‑ma\u00adrie@example.com', 'anne-marie@example.com'],
  ['well...mei@example.com.Thanks', 'mei@example.com'],
  ['mei@shop.test', 'mei@shop.test'],
  ['Mei@Example.Com', 'mei@example.com'],
  ['Where is A-1042?mei@example.com', 'mei@example.com'],
  ['**mei@example.com**', 'mei@example.com'],
])('%s is read whole', (text, email) => {
  expect(emailsIn(text)).toEqual([email]);
});

test.each([
  'mei,lin@example.com',
  'mei/lin@example.com',
  'mei=lin@example.com',
  'mei..lin@example.com',
  'anne–marie@example.com',
  'mei@lin@example.com',
  'mei @example.com',
  'mei@example,com',
  'mei@example.com1',
  'my email is mei@example.com.please reply',
  'mei@example.con',
  '张三123@example.com',
  `${'a'.repeat(70)}@example.com`,
])('%s is an address that cannot be used', (text) => {
  expect([emailsIn(text), findEmails(text).length > 0]).toEqual([[], true]);
});

test('a handle or a price is no address, and a list holds several', () => {
  expect(findEmails('I told @fernway about 2 @ $5 and 3@4.50')).toEqual([]);
  expect(emailsIn('ana@example.com,ben@example.com')).toEqual(['ana@example.com', 'ben@example.com']);
});

test('an address of any letters is never cut short', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abz09éñøßłжλعש한'), minLength: 1, maxLength: 3 });
  const local = fc.tuple(word, fc.constantFrom(...".-_+'&/=#*~"), word).map((parts) => parts.join(''));

  fc.assert(
    fc.property(
      local.filter((name) => !/\d\//.test(name)),
      (name) => {
        expect([[], [`${name}@example.com`]]).toContainEqual(emailsIn(`write to ${name}@example.com please`));
      },
    ),
    { seed: 13, numRuns: 2_000 },
  );
});

test.each([
  ['X', 'alone'],
  ['sorry, X thanks', 'alone'],
  ['Order A-1042, my email is X', 'own'],
  ['you can reach me at X, I have to go', 'own'],
  ['please reply to X', 'own'],
  ['can you use X instead?', 'own'],
  ['X is my email', 'own'],
  ['我的邮箱是X', 'own'],
  ['請回覆到 X 謝謝', 'own'],
  ['Where is A-1042? X', 'given'],
  ['It is A-1042, under X', 'given'],
  ['the confirmation was emailed to X', 'named'],
  ['I already wrote to X', 'correspondent'],
  ['I got a strange email from X', 'correspondent'],
  ['我已经给X发过邮件了', 'correspondent'],
  ["my wife's email is X", 'relative'],
  ['a gift for my sister Ana, X', 'relative'],
  ['it was a gift for my sister. A-1042, X', 'given'],
  ['我朋友的邮箱是X', 'relative'],
  ['They said: reply to X', 'named'],
  ['please email X and ask them', 'named'],
  ['is it X?', 'named'],
  ["don't email me at X", 'named'],
  ['my old email was X', 'given'],
  ['X recommended you', 'named'],
  ['Email: X', 'own'],
  ['您好，邮箱是X', 'own'],
  ["It's a gift. Email: X", 'given'],
  ['The recipient is Ana, email: X', 'given'],
  ['For Ana. The email is X', 'given'],
  ['这是礼物，邮箱：X', 'given'],
  ["It's a gift for Ana. Send updates to X", 'named'],
  ["It's a gift. My email is X", 'own'],
  ['A-1042-X', 'given'],
  ['my email is 1042.X', 'given'],
  ['my email is X.call', 'given'],
  ['my email is X.my', 'own'],
  ['my email is X.my order is late', 'given'],
  ['my email is X.tw thanks', 'own'],
  ['john1990X', 'alone'],
])('in "%s" the address is: %s', (text, role) => {
  expect(typedEmailsIn(text.replace('X', 'pat@example.com'))).toMatchObject([{ role }]);
});

test('an address alone may finish the sentence before it', () => {
  expect(typedEmailsIn('claims@carrier.example', 'I already wrote to')).toMatchObject([
    { role: 'correspondent' },
  ]);
});

test('an order is not looked up by an address that was only written to', () => {
  expect(orderEmailsIn('My email is mei@example.com. I wrote to claims@carrier.example')).toEqual([
    'mei@example.com',
  ]);
});
