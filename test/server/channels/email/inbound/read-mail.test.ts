import { describe, expect, onTestFinished, test } from 'vitest';
import { mailIdOf } from '../../../../../server/channels/email/inbound/mail-id.ts';
import { MailReader } from '../../../../../server/channels/email/inbound/mail-reader.ts';
import { readMail } from '../../../../../server/channels/email/inbound/read-mail.ts';
import { multipart, rawMail } from './raw-mail.ts';

const SHOP = { ownAddresses: ['help@shop.example'], authServer: 'mx.shop.example' };
const read = (raw, shop = {}) => readMail({ raw, shop: { ...SHOP, ...shop } });
const natureOf = async (raw) => (await read(raw)).nature;

const PLAIN = 'Content-Type: text/plain';
const HTML = 'Content-Type: text/html';

describe('text', () => {
  test('gives the sender, the subject and the thread, nearest first', async () => {
    const raw = rawMail('Hello\r\n-- \r\nMei', {
      From: '=?utf-8?B?5p6X576O?= <MEI@Example.com>',
      'Reply-To': 'other@example.net',
      Cc: 'Family: Jo <JO@example.net>;, mei@example.com',
      Subject: '=?gb2312?B?tqm1pQ==?= =?utf-8?Q?=0D=0ABcc:_x?=',
      'Content-Type': 'text/plain; format=flowed',
      'Message-ID': '<4@a>',
      'In-Reply-To': '<3@a>',
      References: '<1@a>\r\n <2@a><3@a>',
    });
    expect(await read(raw)).toMatchObject({
      nature: { kind: 'person' },
      from: { address: 'mei@example.com', name: '林美' },
      cc: ['jo@example.net'],
      replyTo: ['other@example.net'],
      subject: '订单 Bcc: x',
      messageId: '4@a',
      answers: ['3@a', '2@a', '1@a'],
      text: 'Hello',
      cutText: '--\nMei',
    });
  });

  test('keeps both ends of a very long thread', async () => {
    const ids = Array.from({ length: 80 }, (_, at) => `<${at}@a>`);
    const { answers } = await read(rawMail('Hello', { References: ids.join(' ') }));
    expect([answers.length, answers[0], answers.at(-1)]).toEqual([50, '79@a', '0@a']);
  });

  test.for([
    ['gb2312', 'b6a9b5a5', '订单'],
    ['big5', 'ad71b3e6', '訂單'],
    ['shift_jis', '928d95b6', '注文'],
    ['iso-2022-jp', '1b2442436d4a381b2842', '注文'],
    ['iso-8859-1', '4772f6df652080', 'Größe €'],
    [
      undefined,
      Buffer.from('Die Größe paßt nicht, schöne Grüße', 'latin1').toString('hex'),
      'Die Größe paßt nicht, schöne Grüße',
    ],
    [undefined, 'ced2b5c4b6a9b5a5d4dac4c4c0efa3bfd0bbd0bb', '我的订单在哪里？谢谢'],
  ])('decodes %s', async ([charset, hex, text]) => {
    const raw = rawMail(Buffer.from(hex, 'hex'), {
      'Content-Type': charset && `text/plain; charset=${charset}`,
    });
    expect((await read(raw)).text).toBe(text);
  });

  const sentence = `Where is my order? ${'It is late. '.repeat(10)}Really.`;
  const html = `<style>p{}</style><div>${sentence}<img src="https://t.example/1.gif"></div>
    <div>On Wed, Dec 30, 2026 at 10:00 AM Fernway &lt;<a href="mailto:help@shop.example">help@shop.example</a>&gt; wrote:</div>
    <blockquote>You can cancel it.</blockquote>`;

  test.for([
    ['alone', rawMail(html, { 'Content-Type': 'text/html' })],
    ['as the only part', multipart('related', [[HTML, html]])],
    [
      'beside an empty text',
      multipart('alternative', [
        [PLAIN, ' '],
        [HTML, html],
      ]),
    ],
  ])('reads HTML %s', async ([, raw]) => {
    expect(await read(raw)).toMatchObject({
      text: sentence,
      cutText: expect.stringContaining('> You can cancel'),
    });
  });
});

test('keeps attachments and pasted pictures, and leaves out logos and seals', async () => {
  const picture = (id, bytes = 10) => [
    `Content-Type: image/png; name=${id}.png\r\nContent-ID: <${id}>`,
    'x'.repeat(bytes),
  ];
  const body = `<img src="cid:pasted" height="400"><img src="cid:icon" height="24"><img src="cid:photo" height="90">
    <a href="https://acme.example"><img src="cid:banner"></a><div class="gmail_signature"><p><img src="cid:logo"></div>
    <img src="cid:last">`;
  const { files } = await read(
    multipart('related', [
      [HTML, body],
      ...['pasted', 'icon', 'banner', 'logo', 'last', 'unshown'].map((id) => picture(id)),
      picture('photo', 200_000),
      ['Content-Type: application/pdf; name=label.pdf\r\nContent-Transfer-Encoding: base64', btoa('%PDF')],
      ['Content-Type: application/pkcs7-signature; name=smime.p7s', 'seal'],
    ]),
  );

  expect(files.map(({ name }) => name)).toEqual([
    'pasted.png',
    'last.png',
    'unshown.png',
    'photo.png',
    'label.pdf',
  ]);
  expect(files.at(-1)).toMatchObject({ type: 'application/pdf', bytes: new TextEncoder().encode('%PDF') });
});

describe('what sort of mail it is', () => {
  test.for([
    ['person', { 'Auto-Submitted': 'No (typed)' }],
    ['person', { From: 'bruno.reply@example.com' }],
    ['person', { From: ['mei@example.com', 'Mei <MEI@example.com>'] }],
    ['automatic', { 'Auto-Submitted': 'auto-replied' }],
    ['automatic', { 'Return-Path': '<>' }],
    ['automatic', { Precedence: 'auto_reply' }],
    ['automatic', { 'X-Autoreply': 'yes' }],
    ['automatic', { From: 'orders-noreply@carrier.example' }],
    ['relayed', { From: 'no-reply@forms.example', 'Reply-To': 'pat@example.com' }],
    ['relayed', { From: 'help@shop.example', 'Reply-To': 'pat@example.com' }],
    ['automatic', { From: 'no-reply@forms.example', 'Reply-To': 'help@shop.example' }],
    ['list', { From: 'no-reply@news.example', 'Reply-To': 'pat@example.com', Precedence: 'bulk' }],
    ['list', { 'List-Id': '<news.example>' }],
    ['list', { 'List-Unsubscribe': '<https://news.example/off>' }],
    ['list', { Precedence: 'bulk' }],
    ['own', { From: 'Fernway <Help@shop.example>', 'Auto-Submitted': 'auto-replied' }],
    ['unreadable', { From: undefined }],
    ['unreadable', { From: 'Mei' }],
    ['unreadable', { 'Content-Type': 'application/pkcs7-mime' }],
  ])('%s: %j', async ([kind, headers]) => {
    expect((await natureOf(rawMail('Hello', headers))).kind).toBe(kind);
  });

  test.for([['mei@example.com, eve@example.net'], [['mei@example.com', 'eve@example.net']]])(
    'takes nobody for the sender of a mail from %j',
    async ([From]) => {
      expect(await read(rawMail('Hello', { From }))).toMatchObject({
        nature: { kind: 'unreadable', cause: 'it names several senders: mei@example.com, eve@example.net' },
        from: undefined,
        text: 'Hello',
      });
    },
  );

  const DAEMON = { From: 'MAILER-DAEMON@mx.example', 'Return-Path': '<>' };
  const reportParts = (action, returned) => [
    [PLAIN, 'This is the mail system.'],
    [
      'Content-Type: message/delivery-status',
      `Reporting-MTA: dns; mx.example\r\n\r\nFinal-Recipient: rfc822; Gone@example.com\r\nAction: ${action}\r\nStatus: 5.1.1\r\nDiagnostic-Code: smtp; 550 5.1.1 No such\r\n  user`,
    ],
    [`Content-Type: ${returned}`, 'From: help@shop.example\r\nMessage-ID:\r\n <ours@shop.example>\r\n\r\nHi'],
  ];

  test.for(['message/rfc822', 'text/rfc822-headers', 'message/rfc822\r\nContent-Disposition: inline'])(
    'reads a bounce that returns %j',
    async (returned) => {
      expect(await natureOf(multipart('report', reportParts('failed', returned), DAEMON))).toEqual({
        kind: 'bounce',
        cause: '550 5.1.1 No such user',
        bouncedId: 'ours@shop.example',
      });
    },
  );

  test('takes neither a delay nor a report that a person attached for a bounce', async () => {
    const delay = multipart('report', reportParts('delayed', 'message/rfc822'), DAEMON);
    expect((await natureOf(delay)).kind).toBe('automatic');
    expect((await natureOf(multipart('mixed', reportParts('failed', 'message/rfc822')))).kind).toBe('person');
  });

  test("takes mail through the shop's own group for its writer's", async () => {
    const group = {
      'List-Id': '<help.shop.example>',
      'List-Unsubscribe': '<mailto:x@a.example>',
      Precedence: 'list',
    };
    const via = { ...group, From: '"Mei via Help" <help@shop.example>' };
    const pass = 'mx.shop.example; dmarc=pass header.from=shop.example';
    const readings = await Promise.all(
      [
        group,
        {
          ...group,
          'List-Id': undefined,
          'List-Post': '<https://a.example/post>, <mailto:Help@shop.example>',
        },
        { ...via, 'X-Original-From': 'Mei Lin <mei@example.com>', 'Reply-To': 'eve@example.org' },
        { ...via, 'X-Original-Sender': 'kim@shop.example', 'Authentication-Results': pass },
        { ...via, 'X-Original-Sender': 'help@shop.example' },
        via,
        { ...group, 'Auto-Submitted': 'auto-replied' },
        { ...group, Precedence: 'bulk' },
        { ...group, 'List-Id': '<news.shop.example>' },
      ].map((headers) => read(rawMail('Hello', headers))),
    );

    expect(readings.map(({ nature, from }) => [nature.kind, from?.address])).toEqual([
      ['person', 'mei@example.com'],
      ['person', 'mei@example.com'],
      ['person', 'mei@example.com'],
      ['person', 'kim@shop.example'],
      ['own', 'help@shop.example'],
      ['unreadable', undefined],
      ['automatic', 'mei@example.com'],
      ['list', 'mei@example.com'],
      ['list', 'mei@example.com'],
    ]);
    expect(readings[3].dmarc).toBe('unknown');
  });

  test('reads a bounce in plain words', async () => {
    const text = '<gone@example.com>:\n192.0.2.451 said: 552 Mailbox full\n\nMessage-ID: <ours@shop.example>';
    expect(await natureOf(rawMail(text, DAEMON))).toEqual({
      kind: 'bounce',
      cause: '552 Mailbox full',
      bouncedId: 'ours@shop.example',
    });
  });
});

describe('Authentication-Results', () => {
  const PASS = 'dmarc=pass (p=NONE) header.from=example.com';
  const dmarcOf = async (headers, shop) =>
    (await read(rawMail('Hello', { 'Authentication-Results': headers }), shop)).dmarc;

  test.for([
    ['pass', [`mx.shop.example; spf=pass;\r\n ${PASS}`]],
    ['pass', ['filter.example; dmarc=fail', `mx.shop.example 1; ${PASS}`]],
    ['fail', ['mx.shop.example; dmarc=fail header.from=example.com', `mx.shop.example; ${PASS}`]],
    ['unknown', ['mx.shop.example; spf=pass', `mx.shop.example; ${PASS}`]],
    ['unknown', [`mx.shop.example.evil.example; ${PASS}`]],
    ['unknown', [`spf=pass; ${PASS}`]],
    ['unknown', ['mx.shop.example; dmarc=pass header.from=example.com.evil.example']],
    ['unknown', [`mx.shop.example; spf=pass (a (b); ${PASS} ;) smtp.mailfrom="a\\"; ${PASS} "@evil.example`]],
  ])('%s: %j', async ([verdict, headers]) => {
    expect(await dmarcOf(headers)).toBe(verdict);
  });

  test("trusts none without the server's name, and Microsoft's nameless one only on top", async () => {
    const microsoft = { authServer: 'mx.microsoft.com' };
    expect(await dmarcOf([`mx.shop.example; ${PASS}`], { authServer: undefined })).toBe('unknown');
    expect(await dmarcOf([`spf=pass; ${PASS}`], microsoft)).toBe('pass');
    expect(await dmarcOf(['other.example; none', `spf=pass; ${PASS}`], microsoft)).toBe('unknown');
  });
});

test('a second delivery has the same id, unless no Message-ID says that it is the same mail', async () => {
  const idsOf = (headers) =>
    Promise.all(['by a', 'by b'].map((Received) => mailIdOf(rawMail('Yes', { Received, ...headers }))));
  expect(new Set(await idsOf({ 'Message-ID': '<1@a>' })).size).toBe(1);
  expect(new Set(await idsOf({ 'Message-ID': undefined })).size).toBe(2);
});

test('a mail that stalls the parser is stopped beside the event loop, and keeps its sender', async () => {
  const reader = new MailReader(SHOP, 1_000);
  onTestFinished(() => reader.close());
  const slow = rawMail('<p>a<b>b</b></p>'.repeat(1_500_000), { 'Content-Type': 'text/html' });

  expect(await reader.read(slow, new AbortController().signal)).toMatchObject({
    nature: { kind: 'unreadable', cause: 'it cannot be parsed: it was stopped at the limit of 1 s' },
    from: { address: 'mei@example.com' },
    subject: 'My order',
  });
});
