import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutQuotes } from '../../../../../server/channels/email/inbound/quotes.ts';

const NEW = 'Where is A-1042?';
const OLD = 'You can cancel it here.';
const SHOP = 'Fernway <help@shop.example>';

const ATTRIBUTIONS = {
  'Gmail, en': `On Wed, Dec 30, 2026 at 10:00 AM ${SHOP} wrote:`,
  'Gmail, wrapped at the verb': `On Wed, Dec 30, 2026 at 10:00 AM ${SHOP}\nwrote:`,
  'Gmail, wrapped in the address': 'On Wed, Dec 30, 2026 at 10:00 AM Fernway <\nhelp@shop.example> wrote:',
  'Gmail, de': 'Am Mi., 30. Dez. 2026 um 10:00 Uhr schrieb Fernway <\nhelp@shop.example>:',
  'Gmail, fr': `Le mer. 30 déc. 2026 à 10:00, ${SHOP} a\nécrit :`,
  'Gmail, es': 'El mié, 30 dic 2026 a las 10:00, Fernway (<help@shop.example>)\nescribió:',
  'Gmail, ja': `2026年12月30日(水) 10:00 ${SHOP}:`,
  'Gmail, zh-Hans': `${SHOP}\n于2026年12月30日周三 10:00写道：`,
  'Gmail, zh-Hant': `${SHOP} 於 2026年12月30日 週三 上午10:00寫道：`,
  'Apple Mail, en': `> On 30 Dec 2026, at 10:00, ${SHOP} wrote:\n>`,
  'Apple Mail, ja': `> 2026/12/30 10:00、${SHOP}のメール:\n>`,
  'Apple Mail, zh-Hans': `> 在 2026年12月30日，10:00，${SHOP} 写道：\n>`,
  'Thunderbird, en': 'On 30/12/2026 10:00, Fernway wrote:',
  'Thunderbird, de': 'Am 30.12.26 um 10:00 schrieb Fernway:',
  'Thunderbird, fr': 'Le 30/12/2026 à 10:00, Fernway a écrit\u00a0:',
  'Thunderbird, es': 'El 30/12/26 a las 10:00, Fernway escribió:',
  'Thunderbird, ja': 'Fernway さんは書きました:',
  'Thunderbird, zh-Hant': 'Fernway 於 2026/12/30 10:00 寫道:',
};

const RULE = '________________________________';
const block = (from, sent, to, subject) =>
  `${from} ${SHOP}\n${sent} 2026-12-30 10:00\n${to} mei@example.com\n${subject} Re: order`;

const COPIES = {
  'Outlook, en': `${RULE}\n${block('From:', 'Sent:', 'To:', 'Subject:')}`,
  'Outlook, no address': 'From: Fernway\nSent: Wednesday\nTo: Mei\nSubject: Re: order',
  'Outlook, in bold': block('*From:*', '*Sent:*', '*To:*', '*Subject:*'),
  'Outlook, de': block('Von:', 'Gesendet:', 'An:', 'Betreff:'),
  'Outlook, fr': block('De\u00a0:', 'Envoyé\u00a0:', 'À\u00a0:', 'Objet\u00a0:'),
  'Outlook, es': block('De:', 'Enviado el:', 'Para:', 'Asunto:'),
  'Outlook, ja': `${RULE}\n${block('差出人:', '送信日時:', '宛先:', '件名:')}`,
  'Outlook, zh-Hans': block('发件人:', '发送时间:', '收件人:', '主题:'),
  'Outlook, zh-Hant': block('寄件者:', '寄件日期:', '收件者:', '主旨:'),
  'Outlook, plain': '-----Original Message-----',
  QQ: `------------------ 原始邮件 ------------------\n${block('发件人:', '发送时间:', '收件人:', '主题:')}`,
  'QQ, with entities': '------------------&nbsp;原始邮件&nbsp;------------------',
  'QQ, on a phone': '---原始邮件---',
  NetEase: '在 2026-12-30 10:00:00，"Fernway" <help@shop.example> 写道：',
  Yahoo: `    On Wednesday, December 30, 2026 at 10:00:00 AM GMT, ${SHOP} wrote:`,
  'a forward in Gmail': `---------- Forwarded message ---------\n${block('From:', 'Date:', 'To:', 'Subject:')}`,
  'a forward in Apple Mail': 'Begin forwarded message:',
};

test.for([
  ...Object.entries(ATTRIBUTIONS).map(([style, line]) => [style, `${line}\n> ${OLD}\n> Fernway`]),
  ...Object.entries(COPIES).map(([style, lines]) => [style, `${lines}\n\n${OLD}`]),
])('cuts and keeps the quote: %s', ([, quote]) => {
  expect(cutQuotes(`${NEW}\n\n${quote}\n`, false)).toEqual({ text: NEW, cutText: quote.trim() });
});

test.for(Object.entries(ATTRIBUTIONS))('reads an answer below the quote: %s', ([, line]) => {
  expect(cutQuotes(`${line}\n> ${OLD}\n\n${NEW}`, true).text).toBe(NEW);
});

test('keeps every answer between quotes, and a line right above the attribution', () => {
  const mail = `Order 2045\n${ATTRIBUTIONS['Gmail, en']}\n> Which size?\nLarge.\n\n> Which colour?\nGreen.`;
  expect(cutQuotes(mail, true).text).toBe('Order 2045\nLarge.\n\nGreen.');
});

test.for([
  '-- \nMei Lin\nAcme Ltd',
  '--\nMei Lin\nmei@example.com',
  'Sent from my iPhone',
  'Get Outlook for iOS<https://aka.ms/o0ukef>',
  'Von meinem iPhone gesendet',
  'Envoyé de mon iPhone',
  'Enviado desde mi iPhone',
  'iPhoneから送信',
  '发自我的iPhone',
  '從我的iPhone傳送',
  'Best regards,\nMei Lin\nAcme Ltd\nTel: 020 7946 1042',
  'Mit freundlichen Grüßen\nJörg Müller\n\nVon meinem iPad gesendet',
  'よろしくお願いいたします。\n山田 太郎',
])('cuts and keeps the signature %j', (signature) => {
  expect(cutQuotes(`${NEW}\n\n${signature}`, false)).toEqual({
    text: NEW,
    cutText: signature.replace('-- ', '--'),
  });
});

test.for([
  'Two things:\n> the lamp is broken\n> the rug is late',
  'Change the address.\nFrom: 1 Old Street\nTo: 2 New Street\nDate: tomorrow',
  'On Monday at 10:00 your courier wrote:\nnobody home',
  'Hello\n--\nMei Lin\nWe cancel noise since 1999',
  'Hello\nRegards,\nMei\nmei@example.com\nAlso send an invoice',
  'Hello\nRegards,\nMei\nCall me on +44 20 7946 1042',
  'The lamp\n--\nand the rug',
  'Here is the return.\nSent from my office on Monday',
  'I got it.\nThanks\nPlease cancel the other one',
  'Hello\nRegards,\nMei\nOrder A-1042',
  'Hello\nRegards,\nMei\nmei@example.com\nPS please cancel it',
  `> ${OLD}`,
  `---------- Forwarded message ---------\n${OLD}`,
  'Sent from my iPhone',
])('cuts nothing from %j', (text) => {
  expect(cutQuotes(text, false)).toEqual({ text, cutText: '' });
});

test('cuts a name only if it is the sender’s', () => {
  const cut = (name) => cutQuotes(`${NEW}\nThanks\n${name}`, false, 'Mei Lin mei').cutText;
  expect(['Mei Lin', 'Please Cancel', '取消订单'].map(cut)).toEqual(['Thanks\nMei Lin', '', '']);
});

test('loses no line, and never cuts a mail to nothing', () => {
  const pieces = [
    NEW,
    `> ${OLD}`,
    '',
    '-- ',
    'Thanks',
    'Mei',
    ...Object.values({ ...ATTRIBUTIONS, ...COPIES }),
  ];
  const linesOf = (text) =>
    text
      .split('\n')
      .flatMap((line) => line.trim() || [])
      .sort();

  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), fc.boolean(), (lines, isReply) => {
      const whole = lines.join('\n');
      const { text, cutText } = cutQuotes(whole, isReply);
      expect(linesOf(`${text}\n${cutText}`)).toEqual(linesOf(whole));
      expect(text === '').toBe(whole.trim() === '');
    }),
  );
});
