import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { NOT_FOR_LETTERS } from '../../../server/bot/mail/doubts.ts';
import { cutQuotes } from '../../../server/channels/email/inbound/quotes.ts';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { moved } from '../../../server/conversations/moves.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { answering, openMailShop } from '../../support/letters.ts';
import { ask, calls, orderPart, replies, startModel } from '../../support/model.ts';

const ACKNOWLEDGED = /^Thank you for your email\. A member of our team will read it and reply to you\.\n$/;
const signed = (text) => `Hi,\n\n${text}\n\nThanks,\nMei`;

const NOTICE =
  'This email is confidential and intended solely for the addressee. If you received it in error, please notify the sender.';
const AT_WORK = 'Best,\nMei\nSenior Project Manager | Lin & Howe LLP\n(512) 555-0142';

const ANSWERED = [
  ['Order update', signed('Where is A-1042? When will it get here?'), /A-1042 .*arrive/],
  ['Shipping', signed('Do you ship to Canada? How much is it and how long does it take?'), /Canada takes/],
  ['Quick question', signed('I hope you are well. Where is my order? The number is A-1042.'), /has shipped/],
  ['Delivery date', `When will A-1042 arrive?\n\n${AT_WORK}\n\n${NOTICE}`, /should arrive/],
  ['A-1042', signed('I ordered the headphones last week. Where is my order?'), /has shipped/],
  ['Refund timing', 'Hi again,\nIf I send something back, how long does the refund take?', /Refunds take/],
  [
    'Order A-1042',
    signed('Could you tell me where my order is? I ordered it last week.'),
    /^Order A-1042 has shipped.*1Z999\w+\.\n\nOrder A-1042: Shipped\n1 × Travel headphones\nTotal: \$299\.00\n\nThis/,
  ],
  ['Where is A-1042?', '', /^Order A-1042 has shipped/],
  [
    'Question',
    'Dear Fernway team,\n\nI placed order A-1042 last week. I would really like to know\nwhen it will arrive.\n\nKind regards,\nMei Lin',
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
    signed('What is your return policy?'),
    /within 30 days.*\nhttps:\/\/fernway.example\/help\/en\/returns/s,
  ],
  ['Rain jacket', signed('Is the rain jacket in stock in size L?'), /^Yes\. We have the Rain jacket \(L\)/],
  [
    'Question',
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
  ['Please cancel A-1042', 'Has it shipped yet?\n\nMei', /30 days\. Order A-1042 has shipped/],
  ['A-1042', 'where is my order\n\nMei Lin\nAcme Ltd\nTel: +1 512 555 0142', /has shipped/],
  ['Hello', 'Please change the address of A-1057 to 400 Main St, Dallas, TX 75201.', /Dallas.*confirm\?t=/s],
  ['订单 A-1042', '您好，\n\n请问我的订单到哪里了？\n\n谢谢\n林梅', /^订单 A-1042 已发货/],
];

const FOR_STAFF = [
  ['A-1042', signed('Where is my order? I ordered the headphones for tomorrow.')],
  ['Hello', signed('Do you take PayPal? How long does it take?')],
  ['Hello', `When will A-1042 arrive?\n\n${AT_WORK}\n\n${NOTICE} Please use the address on file.`],
  ['Hello', `When will A-1042 arrive?\n\n${AT_WORK}\nCall Me\n${NOTICE}`],
  ['A-1042', signed('I ordered 2 headphones. Where is my order?')],
  ['Order A-1042', 'Where is my order?\n\nAlso need invoice\n\nMei'],
  ['A-1042', `${signed('Where is my order?')}\n\nAlso please send me an invoice`],
  ['Hello', `Make it two.\n${signed('Where is order A-1042?')}`],
  ['Hello', 'The headphones should be Sand.\nHi,\nWhere is order A-1042?'],
  ['Hello', 'Where is order A-1042?, Also please send me an invoice'],
  ['Gift wrap', signed('Where is A-1042?')],
  ['Invoice', signed('Where is A-1042?')],
  ['A-1042', signed('It has been on my mind, so I would really like to know when it will arrive.')],
  ['Returns', signed("What is your return policy? I'm thinking of buying a jacket.")],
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

/** A shop whose cap on automatic replies is never met, since a person's letter starts the count anew. */
async function openUncapped() {
  const shop = await openMailShop({ env: { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') } });
  const spare = await shop.mail('Hello!');
  async function mail(text, fields = {}) {
    if (shop.conversations.journal.mail.isCapped('mei@example.com', Date.now())) {
      await shop.api(`/conversations/${spare.conversationId}/messages`, { text: 'Anything else?' });
      await shop.settled();
    }
    return shop.mail(text, fields);
  }
  return { ...shop, mail };
}

/** Checks that each mail gets one letter, which matches its pattern and asks nothing, and who then has it. */
async function expectLetters(mails, owner) {
  const shop = await openUncapped();

  for (const [subject, text, expected = ACKNOWLEDGED] of mails) {
    const { letters, state } = await shop.mail(text, { subject });
    const texts = letters.map((letter) => letter.text);
    expect.soft(texts, text).toEqual([expect.stringMatching(expected)]);
    expect.soft(state.owner, text).toBe(owner);
    expect.soft(texts[0]).not.toMatch(/chat|button|queue|[^m]\?/);
  }
}

test('a mail that the bot understands gets a whole answer in plain text', () =>
  expectLetters(ANSWERED, 'bot'));

test('any other mail goes to staff with one acknowledgement', () => expectLetters(FOR_STAFF, 'queue'));

test('staff are told of a question back only if the bot lacked something from the customer', async () => {
  const shop = await openUncapped();
  const reasonFor = async (text) => (await shop.mail(text, { subject: 'Hello' })).state.case.handoff.reason;

  for (const text of ['Do you have a policy on llamas?', 'Blorp the frobnicator'])
    expect.soft(await reasonFor(text), text).toBe('The bot had no whole answer.');
  for (const text of ['Where is my order?', 'Please change the address of A-1057.'])
    expect.soft(await reasonFor(text), text).toContain('question back');
});

const UNRELATED = [
  'Also please send me an invoice',
  'I need it before Saturday.',
  'I need it today.',
  'That is too late.',
  'I am away next week.',
  'Call Me',
  'Please Cancel The Other One',
  'Can you gift wrap it?',
  'The headphones should be Sand.',
  'You charged me twice.',
  'My phone number has changed.',
  'Make it two.',
  'Send it faster please.',
  'Lo necesito antes del sábado.',
  'Bitte beim Nachbarn abgeben.',
  '请开发票',
];

test('an unrelated sentence, wherever it stands, takes a mail to staff', async () => {
  const shop = await openUncapped();
  const mails = [
    ['Hi,', 'Where is order A-1042?', 'Thanks,', 'Mei'],
    [
      'Dear team,',
      'Please cancel order A-1057.',
      '-- ',
      'Mei',
      'Tel: +1 512 555 0142',
      'Sent from my iPhone',
    ],
    ['What is your return policy?', 'Mei'],
    ['Thank you!', 'Mei'],
  ];
  async function send(lines, whole) {
    const isReply = lines === mails.at(-1);
    const fields = isReply ? answering((await shop.mail('Where is A-1042?')).letter) : {};
    const { text, cutText } = cutQuotes(whole, isReply, 'mei');
    return shop.mail(text, { ...fields, cutText });
  }
  for (const lines of mails) expect((await send(lines, lines.join('\n'))).state.owner).toBe('bot');

  const joints = fc.constantFrom('\n', '\n\n', ' ', ', ');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...mails),
      fc.constantFrom(...UNRELATED),
      fc.nat(),
      joints,
      async (lines, sentence, place, joint) => {
        const at = place % (lines.length + 1);
        const before = lines.slice(0, at).join('\n');
        const whole = [before ? before + joint + sentence : sentence, ...lines.slice(at)].join('\n');
        const { letter, state } = await send(lines, whole);
        expect([state.owner, letter?.text.includes('A-10')], whole).toEqual(['queue', false]);
      },
    ),
    { numRuns: 30, endOnFailure: true },
  );
});

const RESERVATIONS = [
  'Thanks, but I need it before Saturday.',
  'Thanks, I need it before Saturday.',
  'Gracias, pero lo necesito antes del sábado.',
  'That is too late, I need it by Saturday.',
];

test('after an answer, only pure thanks and a sure request about an order stay with the bot', async () => {
  const shop = await openUncapped();
  const reply = async (text) => shop.mail(text, answering((await shop.mail('Where is A-1042?')).letter));

  for (const text of [...RESERVATIONS, 'What is your return policy?', 'Hello?'])
    expect.soft(await reply(text), text).toMatchObject({ letters: [{}], state: { owner: 'queue' } });
  expect(await reply('Thanks!\nMei')).toMatchObject({ letters: [], state: { owner: 'bot' } });
  expect((await reply('What is the tracking number?')).letter.text).toContain('1Z999');

  const mei = await shop.signIn();
  for (const text of RESERVATIONS) {
    await mei.ask('Where is A-1042?');
    expect.soft((await mei.ask(text)).text, text).not.toMatch(/welcome|de nada|con gusto/i);
  }
});

test('a problem reaches staff as a case, and thanks leave it resolved', async () => {
  const shop = await openMailShop();
  const report = await shop.mail('The headphones in A-1042 arrived cracked.\n\nMei', { subject: 'Broken' });
  expect(report.letter.text).toMatch(ACKNOWLEDGED);
  expect(report.state).toMatchObject({
    tags: ['problem', 'damaged'],
    case: { handoff: { kind: 'problem', reason: expect.stringMatching(/^Damaged or faulty, order A-1042/) } },
  });

  const { conversationId } = report;
  const to = { id: 'sam', name: 'Sam' };
  shop.conversations.append(conversationId, () => [moved('claimed', { to }), moved('resolved')]);
  const thanks = await shop.mail('Thank you!', answering(report.letter));
  expect(thanks).toMatchObject({
    conversationId,
    letters: [],
    state: { isResolved: true, lastAssignee: to },
  });
  const more = await shop.mail('Thank you, but it is still cracked', answering(report.letter));
  expect(more.state).toMatchObject({ isResolved: false, case: {} });
});

test('thanks above a quoted notice get no letter, unless the subject asks for something', async () => {
  const shop = await openMailShop();
  const thank = (subject) => shop.mail('Great, thank you!', { subject, cutText: '> It has shipped.' });
  expect(await thank('Re: Your order has shipped')).toMatchObject({ letters: [], state: { owner: 'bot' } });
  expect((await thank('Re: Invoice for my order')).state.owner).toBe('queue');

  const { state } = await shop.mail('I am leaving for Big Bend on Friday. Where is A-1042?');
  expect(state.tags).not.toContain('damaged');
});

test('that an order has not come yet is a complaint only once it is overdue', async () => {
  const shipped = sampleOrders().find(({ id }) => id === 'A-1042');
  const due = (id, days) => ({
    ...shipped,
    id,
    estimatedDelivery: new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10),
  });
  const shop = await openMailShop({ orders: [due('A-1042', 3), due('A-1043', -3)] });
  const ownerFor = async (id) => (await shop.mail(`Where is ${id}? It has not arrived yet.`)).state.owner;
  expect([await ownerFor('A-1042'), await ownerFor('A-1043')]).toEqual(['bot', 'queue']);
});

test('a yes by mail gets the link again, and confirms nothing', async () => {
  const shop = await openMailShop();
  const { letter } = await shop.mail('Please cancel order A-1057');
  const [link] = letter.text.match(/https:\S+/);

  const yes = await shop.mail('Yes, I confirm.', answering(letter));
  expect(yes.letter.text).toMatch(/^Nothing has changed yet/);
  expect(yes.letter.text).toContain(link);
  expect(yes.state).toMatchObject({ owner: 'bot', actions: [{ stage: 'proposed' }] });
  expect((await shop.mail('Yes, but only one', answering(letter))).state.owner).toBe('queue');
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
