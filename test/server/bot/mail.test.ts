import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { NOT_FOR_LETTERS } from '../../../server/bot/mail/doubts.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { openMailShop } from '../../support/letters.ts';
import { ask, calls, orderPart, replies, startModel } from '../../support/model.ts';

const ACKNOWLEDGED = /^Thank you for your email\. A member of our team will read it and reply to you\.\n$/;
const signed = (text) => `Hi,\n\n${text}\n\nThanks,\nMei`;

const ANSWERED = [
  ['Order A-1042', 'Where is my order?\n\nAlso need invoice\n\nMei', /has shipped.*serves as your invoice/s],
  [
    'Order A-1042',
    signed('Could you tell me where my order is? I ordered it last week.'),
    /^Order A-1042 has shipped.*1Z999\w+\.\n\nOrder A-1042: Shipped\n1 × Travel headphones\nTotal: \$299\.00\n\nThis/,
  ],
  ['Where is A-1042?', '', /^Order A-1042 has shipped/],
  [
    'Question',
    'Dear Fernway team,\n\nI placed order A-1042 a few days ago. It has been on my mind, so I would really like to know\nwhen it will arrive.\n\nKind regards,\nMei Lin',
    /should arrive by/,
  ],
  [
    'Tracking',
    'Good morning,\nCan you send me the tracking number for order A-1042? Thank you in advance.\nMei',
    /1Z999/,
  ],
  [
    'Re: Your order A-1042 has shipped',
    signed('When will it arrive? Sorry to bother you.'),
    /A-1042 should arrive/,
  ],
  [
    'Returns',
    signed("What is your return policy? I'm thinking of buying a jacket."),
    /within 30 days.*\nhttps:\/\/fernway.example\/help\/en\/returns/s,
  ],
  ['Rain jacket', signed('Is the rain jacket in stock in size L?'), /^Yes\. We have the Rain jacket \(L\)/],
  [
    'Two things',
    signed('Where is order A-1042? And how long does a refund take?'),
    /has shipped.*Refunds take/s,
  ],
  [
    'Cancel order A-1057',
    signed('I ordered this by mistake. Please cancel it.'),
    /Refund due: \$49\.00.*\/confirm\?t=/s,
  ],
  [
    'Bestellung A-1042',
    'Guten Tag,\n\nwo ist meine Bestellung? Ich habe sie letzte Woche aufgegeben.\n\nMit freundlichen Grüßen\nMei Lin',
    /^Bestellung A-1042 wurde versandt.*1Z999\w+\.\n/,
  ],
  [
    'Pedido A-1042',
    'Hola,\n\n¿Dónde está mi pedido? Lo hice la semana pasada.\n\nUn saludo,\nMei',
    /Pedido A-1042: .*respuesta automática/s,
  ],
  ['订单 A-1042', '您好，\n\n请问我的订单到哪里了？\n\n谢谢\n林梅', /^订单 A-1042 已发货/],
];

const FOR_STAFF = [
  ['Order A-1042', signed('Where is my order, please ring the bell twice when you come')],
  ['Tent', signed('How much does the two-person tent weigh? Is it waterproof?')],
  ['Hello', signed('Where is my order?')],
  ['Hello', 'Hello!'],
  ['Broken bottle', signed('My bottle arrived with a big dent and it leaks. What can you do?')],
  ['Order A-1042', signed('Where is my order? Also, could you add a gift note saying happy birthday?')],
  ['Order A-1042', signed('Where is my order? Please leave it with my neighbour at number 12.')],
  [
    'Order A-1042',
    signed('When will it arrive? By the way the headphones should be Sand, I picked Black by accident.'),
  ],
  ['Order A-1042', signed('Where is my order? Unsubscribe me from your newsletter.')],
  ['Invoice', signed('I need a VAT invoice for order A-1042 for my company.')],
  ['Help', "Hi, I'd like to speak to a person please.\n\nMei"],
  [
    'Partnership',
    'Dear Sir or Madam,\n\nWe are a leading maker of zips. We would like to offer you our catalogue.\n\nYours faithfully,\nBob',
  ],
];

test('a mail gets a whole answer in plain text, or goes to staff with one acknowledgement', async () => {
  const shop = await openMailShop({ env: { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') } });

  for (const [subject, text, expected = ACKNOWLEDGED] of [...ANSWERED, ...FOR_STAFF]) {
    const { letters, state, conversationId } = await shop.mail(text, { subject });
    expect
      .soft(
        letters.map((letter) => letter.text),
        text,
      )
      .toEqual([expect.stringMatching(expected)]);
    expect.soft(state.owner, text).toBe(expected === ACKNOWLEDGED ? 'queue' : 'bot');
    expect.soft(letters[0].text).not.toMatch(/chat|button|queue|[^m]\?/);
    // A person's letter starts the count of automatic replies anew.
    if (shop.conversations.journal.mail.isCapped('mei@example.com', Date.now())) {
      await shop.api(`/conversations/${conversationId}/messages`, { text: 'Anything else?' });
      await shop.settled();
    }
  }
});

test('every sentence that speaks of the chat or of signing in is a notice, or sends a mail to staff', () => {
  const pack = readFileSync(packagePath('server/language/packs/en.yaml'), 'utf8');
  const neverInAReply = ['handedOff', 'emailWithdrawn', 'emailFooter', 'codeLetter'];
  const ofChat = Object.entries(parse(pack).says).filter(([, text]) =>
    /\b(chat|buttons?|press|sign(ed)?[ -]in)\b/i.test(text),
  );

  expect(ofChat.map(([name]) => name).filter((name) => !NOT_FOR_LETTERS.includes(name))).toEqual(
    neverInAReply,
  );
});

test('the agent reads the subject too, and a question of its own goes to staff', async () => {
  const lookUp = calls(['get_order', { orderId: 'A-1042' }]);
  const model = await startModel(lookUp, replies(orderPart('A-1042'), ask('anything_else')));
  const shop = await openMailShop({ model });

  const answered = await shop.mail(signed('Has my brother’s present left you?'), { subject: 'A-1042' });
  expect(JSON.stringify(model.requests[0].messages)).toMatch(/A-1042.{1,3}Has my brother[^?]*\?"/);
  expect(answered.letter.text).toMatch(/^Order A-1042 has shipped[^?]*$/);

  model.script(lookUp, replies(orderPart('A-1042'), ask('details')));
  const { letter, state } = await shop.mail(signed('Something about my brother’s present'), {
    subject: 'A-1042',
  });
  expect(letter.text).toMatch(ACKNOWLEDGED);
  expect(state.case.handoff.reason).toContain('question back');
});
