import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { movableClock } from '../../../support/clock.ts';
import { leave, waiting } from '../../../support/desk.ts';
import { PDF } from '../../../support/files.ts';
import { answering, arrival, openMailShop } from '../../../support/letters.ts';
import { customerCommand, filesHolding } from '../../../support/privacy.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { hire } from '../../../support/staff.ts';

const DAY_MS = 86_400_000;
const STRANGER = 'eve@example.org';

const mailsIn = async (shop, conversation) => (await shop.timeline(conversation)).filter(({ mail }) => mail);
const listed = async (shop, list) =>
  (await shop.api(`/conversations?list=${list}`)).conversations.map(({ id }) => id);

test('a conversation has one address, and only that address continues it', async () => {
  const shop = await openMailShop();
  const first = await shop.mail('Where is A-1042?', { subject: 'My parcel' });
  expect(first.letters).toMatchObject([
    { recipients: ['mei@example.com'], subject: 'Re: My parcel', inReplyTo: `<${first.sent.messageId}>` },
  ]);
  expect(first.letter.messageId).toMatch(/@shop\.example>$/);
  expect(first.letter.headers.get('auto-submitted')).toBe('auto-replied');

  // Taken again, as after a crash or by a second node.
  await Promise.all([shop.take(first.sent), shop.take(first.sent)]);
  const thanks = await shop.mail('Thank you!', answering(first.letter));
  const own = await shop.mail('I want to talk to a person', { answers: [first.sent.messageId] });
  const redirect = await shop.mail('My email is eve@example.org, reply there instead', {
    answers: [`${first.conversationId}@holdline`],
  });
  expect(
    [thanks, own, redirect].map(({ conversationId, letters }) => [conversationId, letters.length]),
  ).toEqual([0, 1, 0].map((count) => [first.conversationId, count]));
  expect(await mailsIn(shop, first)).toHaveLength(4);

  const forwarded = await shop.mail('What is the address on it?', {
    ...answering(first.letter),
    from: STRANGER,
  });
  expect(forwarded).toMatchObject({ letters: [], state: { owner: 'queue', address: STRANGER } });
  expect(await mailsIn(shop, forwarded)).toMatchObject([{ mail: { refersTo: first.conversationId } }]);

  await shop.api(`/conversations/${first.conversationId}/messages`, { text: 'Here I am' });
  await shop.settled();
  expect(shop.smtp.mails.at(-1)).toMatchObject({
    recipients: ['mei@example.com'],
    inReplyTo: `<${redirect.sent.messageId}>`,
  });
  expect(shop.smtp.mails.at(-1).headers.has('auto-submitted')).toBe(false);

  const asks = (order) => shop.mail(`Where is ${order}? My email is mei@example.com`, { from: STRANGER });
  const [real, invented] = [await asks('A-1042'), await asks('A-9042')];
  expect(real.letters).toMatchObject([{ recipients: [STRANGER], text: invented.letter.text }]);
  expect(real.letter.text).toMatch(/^Thank you for your email/);
  expect([real.state.owner, invented.state.owner]).toEqual(['queue', 'queue']);
  expect((await shop.api(`/conversations/${real.conversationId}/orders`)).orders).toEqual([]);

  // A crash between opening and storing.
  const halfTaken = arrival('Hello?', { from: 'ana@example.com' });
  shop.conversations.once('appended', () => {
    throw new Error('killed');
  });
  await expect(shop.take(halfTaken)).rejects.toThrow('killed');
  await shop.take(halfTaken);
  expect(shop.conversations.journal.activity.idleBefore('~')).toHaveLength(5);
});

test("an answer to a chat's emailed reply reopens it for staff, and stays out of a guest's widget", async () => {
  const shop = await openMailShop();
  const kim = await hire(shop, 'Kim');
  const guest = await waiting(shop.guest());
  await guest.socket.emitWithAck('email:leave', { email: 'mei@example.com' });
  await leave(shop, guest);
  await kim.act(guest, 'messages', { text: 'How can I help?' });
  await shop.settled();
  await shop.api(`/conversations/${guest.conversationId}/resolve`, {});
  const [letter] = shop.smtp.mails;

  const back = await shop.guest({ resumeToken: guest.resumeToken });
  const heard = [];
  back.socket.onAny((...packet) => heard.push(packet));
  const answer = await shop.mail('PRIVATE: my door code is on the mat', answering(letter));
  expect(answer).toMatchObject({
    conversationId: guest.conversationId,
    letters: [],
    state: { owner: 'human', isResolved: false },
  });

  await back.socket.emitWithAck('email:leave', { email: STRANGER });
  await back.send('Anyone there?');
  await kim.act(guest, 'messages', { text: 'PRIVATE: noted, Mei' });
  await shop.settled();
  expect(shop.smtp.mails.slice(1)).toMatchObject([
    { recipients: ['mei@example.com'], inReplyTo: `<${answer.sent.messageId}>` },
  ]);

  await shop.mail('PRIVATE: where is A-1042?', answering(letter));
  const release = () => shop.api(`/conversations/${guest.conversationId}/release`, {});
  expect(await release()).toMatchObject({ error: { code: 'conflict' } });
  await kim.act(guest, 'messages', { text: 'PRIVATE: on its way' });
  expect(await release()).toEqual({ ok: true });
  await shop.settled();
  heard.unshift(await back.socket.emitWithAck('messages:list', { before: 'z'.repeat(23) }));
  expect(JSON.stringify(heard)).toMatch(/How can I help.*will reply by email/s);
  expect(JSON.stringify(heard)).not.toMatch(/PRIVATE|A-1042/);
  expect(
    JSON.stringify(shop.conversations.page(guest.conversationId, undefined, 'mei@example.com')).match(
      /PRIVATE/g,
    ),
  ).toHaveLength(4);

  // The guest's own address is another, so the conversation stays, without what was Mei's.
  expect(await customerCommand(shop, ['erase', '--email', 'mei@example.com'])).toMatchObject({
    code: 0,
  });
  await expect.poll(async () => JSON.stringify(await shop.timeline(guest))).not.toMatch(/PRIVATE|mei@/);
  expect(JSON.stringify(await shop.timeline(guest))).toContain('Anyone there?');
});

test('a change is confirmed once, by a POST on the page that is mailed to the order’s address', async () => {
  const clock = movableClock();
  const shop = await openMailShop({ clock });
  const tokenIn = ({ letter }) =>
    /^https:\/\/support\.shop\.example\/confirm\?t=(\S+)$/m.exec(letter.text)[1];
  const open = (token, method = 'GET') => fetch(`${shop.url}/confirm?t=${token}`, { method });
  const press = async (t, answer) =>
    (await fetch(`${shop.url}/confirm`, { method: 'POST', body: new URLSearchParams({ t, answer }) })).text();
  const stepsOf = async (conversation) =>
    (await shop.timeline(conversation)).flatMap(({ step }) => step ?? []);

  const lapsing = await shop.mail('Please cancel order A-1060', { from: 'ana@example.com' });
  const declined = await shop.mail('Bitte stornieren Sie meine Bestellung A-1057.');
  expect(await (await open(tokenIn(declined))).text()).toMatch(/lang="de".*Bestätigen/s);
  expect(await press(tokenIn(declined), 'decline')).toContain('bleibt unverändert');
  expect(await press(tokenIn(declined), 'confirm')).toContain('bleibt unverändert');
  await shop.settled();

  const asked = await shop.mail('Please cancel order A-1057');
  const token = tokenIn(asked);
  const page = await open(token);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
  });
  expect(await page.text()).toMatch(/<h1>Cancel order A-1057<\/h1>.*Refund due/s);
  await open(token, 'HEAD');
  await shop.mail('yes', { ...answering(asked.letter), cutText: asked.letter.text });
  expect(await press(token.replace(/.$/, 'x'), 'confirm')).toContain('no longer valid');
  expect(await stepsOf(asked)).toEqual(['proposed']);
  expect(filesHolding(shop, new RegExp(token))).toEqual([]);

  clock.advance(2 * DAY_MS);
  for (const text of await Promise.all([press(token, 'confirm'), press(token, 'confirm')]))
    expect(text).toContain('is confirmed');
  await expect.poll(() => stepsOf(asked)).toEqual(['proposed', 'confirmed', 'applied']);
  await shop.settled();
  expect(shop.smtp.mails.at(-1)).toMatchObject({
    recipients: ['mei@example.com'],
    text: expect.stringMatching(/A-1057.*cancelled/),
  });

  expect(shop.smtp.mails.at(-1).text).not.toContain('Cancel order');

  const sent = shop.smtp.mails.length;
  clock.advance(2 * DAY_MS);
  expect(await press(tokenIn(lapsing), 'confirm')).toContain('no longer valid');
  expect(await (await open(token)).text()).not.toContain('A-1057');
  await shop.settled();
  expect(await stepsOf(lapsing)).toEqual(['proposed', 'expired']);
  expect(shop.smtp.mails).toHaveLength(sent);
});

test('mail that gets no answer is kept, with its cause', async () => {
  const flows = {
    'stop.yaml':
      'trigger:\n  intent: stop_news\n  examples: [stop the newsletter, end my newsletter, no more newsletters]\nsteps:\n  - http: http://127.0.0.1:9/stop\n    method: POST\n  - say: Done\n',
  };
  const shop = await openMailShop({ email: { publicUrl: undefined }, flows });
  const reasonOf = ({ state }) => state.case.handoff.reason;
  const asked = await shop.mail('Where is A-1042?');

  const away = await shop.mail('I am away', {
    ...answering(asked.letter),
    kind: 'automatic',
    cause: 'Auto-Submitted',
  });
  const form = await shop.mail('Name: Pat Quillfeather', {
    kind: 'automatic',
    cause: 'no-reply',
    from: 'no-reply@forms.example',
  });
  const bouncedId = asked.letter.messageId.slice(1, -1);
  await shop.mail('', {
    kind: 'bounce',
    cause: '550 no such user',
    bouncedId,
    from: 'mailer-daemon@example.com',
  });
  expect(away.conversationId).toBe(asked.conversationId);
  expect(shop.smtp.mails).toHaveLength(1);
  expect(await Promise.all(['waiting', 'bot', 'resolved'].map((list) => listed(shop, list)))).toEqual([
    [],
    [asked.conversationId],
    [form.conversationId],
  ]);
  expect(JSON.stringify(await shop.api('/search?q=Quillfeather'))).toContain(form.conversationId);
  expect((await shop.timeline(asked)).at(-1)).toMatchObject({ state: 'bounced', cause: '550 no such user' });

  const broken = await shop.mail('', { kind: 'unreadable', cause: 'It is over 35 MB.', from: null });
  expect(broken).toMatchObject({ letters: [], state: { owner: 'queue' } });
  expect(await mailsIn(shop, broken)).toMatchObject([{ mail: { problems: ['It is over 35 MB.'] } }]);
  for (const fields of [{ isOld: true }, { dmarc: 'fail' }, { kind: 'relayed' }])
    expect(await shop.mail('Where is A-1042?', fields)).toMatchObject({
      letters: [],
      state: { owner: 'queue' },
    });

  expect(reasonOf(await shop.mail('Please cancel order A-1057'))).toContain('email.publicUrl');
  expect(reasonOf(await shop.mail('Stop the newsletter'))).toContain('POST');

  const card = '4111 1111 1111 1111';
  const text = `${'Zebrawood is nice. '.repeat(400)}The end`;
  const files = [
    { name: 'label.pdf', type: 'application/pdf', bytes: PDF },
    { name: 'run.exe', type: 'application/pdf', bytes: Buffer.from('MZ') },
  ];
  const long = await shop.mail(text, { subject: `Card ${card}`, cutText: `> my card is ${card}`, files });
  const [{ message, mail }] = await mailsIn(shop, long);
  expect(message.text + mail.cutText).toBe(`${text}\n\n> my card is •••• •••• ••••`);
  expect(message.files).toMatchObject([{ name: 'label.pdf' }]);
  expect(mail.problems).toEqual([expect.stringContaining('“run.exe”'), expect.stringContaining('too long')]);
  expect(long).toMatchObject({
    letters: [{ subject: 'Re: Card •••• •••• ••••' }],
    state: { owner: 'queue' },
  });
  expect(filesHolding(shop, /4111 1111/)).toEqual([]);

  const folder = join(scratchFolder(), 'mei');
  await customerCommand(shop, ['export', folder, '--email', 'mei@example.com']);
  expect(readFileSync(join(folder, 'customer.json'), 'utf8')).toContain('The end');
  await customerCommand(shop, ['erase', '--email', 'mei@example.com']);
  await expect.poll(() => filesHolding(shop, /zebrawood|mei@example/i)).toEqual([]);
  await shop.take(long.sent);
  expect(shop.conversations.journal.state(long.conversationId)).toBeUndefined();
});

test('automatic replies to one sender are capped in a burst, across a restart, and however slowly it answers', async () => {
  const clock = movableClock();
  const before = await openMailShop({ clock });
  await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map((tag) =>
      before.take(arrival('Ticket received', { from: `desk+${tag}@example.org` })),
    ),
  );
  await before.settled();
  await before.stop();

  const shop = await openMailShop({ clock, smtp: before.smtp, dataDir: before.dataDir, orders: null });
  const from = 'desk@example.org';
  clock.advance(6 * DAY_MS);
  await Promise.all([1, 2, 3, 4, 5].map(() => shop.take(arrival('Ticket received', { from }))));
  await shop.settled();
  clock.advance(6 * DAY_MS);
  expect(await shop.mail('Ticket received', { from })).toMatchObject({
    letters: [],
    state: { owner: 'queue' },
  });
  expect(shop.smtp.mails).toHaveLength(10);
  expect(await listed(shop, 'waiting')).toHaveLength(13);

  expect((await shop.mail('Ticket received', { from: 'desk@example.net' })).letters).toHaveLength(1);
  clock.advance(2 * DAY_MS);
  expect((await shop.mail('Ticket received', { from })).letters).toHaveLength(1);
});

test("intake's limits lose no mail", async () => {
  const shop = await openMailShop({ settings: { capacity: { turns: 1 } } });
  await Promise.all([1, 2, 3, 4].map(() => shop.take(arrival('I want a person'))));
  await shop.settled();

  const { conversations } = await shop.api('/conversations?list=waiting');
  expect(conversations).toHaveLength(4);
  expect(conversations.map(({ handoff }) => handoff.reason)).toContain(
    'Too much mail has come at once for the bot.',
  );
});
