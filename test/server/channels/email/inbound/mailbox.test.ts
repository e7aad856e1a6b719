import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../../../fallbacks/clients/sqlite.ts';
import { MailCursors } from '../../../../../server/channels/email/inbound/mail-cursors.ts';
import { Mailbox } from '../../../../../server/channels/email/inbound/mailbox.ts';
import { startDovecot } from '../../../../support/dovecot.ts';
import { needs } from '../../../../support/programs.ts';
import { quietLog, scratchFolder } from '../../../../support/scratch.ts';
import { multipart, rawMail } from './raw-mail.ts';

const YEARS_AGO = new Date('2020-01-01');
const receivedOn = (date) => `from a.example by mx.shop.example; ${date.toUTCString()}`;

needs('dovecot')('the mailbox', () => {
  let dovecot = null;
  beforeAll(async () => {
    dovecot = await startDovecot({ isShared: true });
  });
  afterAll(() => dovecot.close());

  /** An inbox and a data folder. `start` reads the one into the other, and `taken` has what `take` has stored. */
  function setUp() {
    const inbox = dovecot.mailbox();
    const database = openDatabase(join(scratchFolder(), 'desk.db'));
    onTestFinished(() => database.close());
    const taken = [];

    function start({ before = () => {}, ...parts } = {}) {
      const mailbox = new Mailbox(
        { url: inbox.url, ownAddresses: [] },
        {
          cursors: new MailCursors(database),
          async take(arrival) {
            await before(arrival);
            taken.push(arrival);
          },
          checkReady() {},
          isLeader: () => true,
          log: quietLog,
          pollEveryMs: 1,
          ...parts,
        },
      );
      mailbox.start();
      onTestFinished(() => mailbox.stop());
      return mailbox;
    }

    const until = (...texts) => expect.poll(() => taken.map(({ text }) => text)).toEqual(texts);
    return { inbox, taken, start, until };
  }

  test('leaves history alone, hears of new mail without polling, and reads what came while it was off', async () => {
    const { inbox, start, until } = setUp();
    inbox.deliver(rawMail('years old'), YEARS_AGO);
    inbox.deliver(rawMail('a minute old'), new Date(Date.now() - 60_000));
    const mailbox = start({ pollEveryMs: 3_600_000 });
    inbox.deliver(rawMail('first'));
    await until('first');
    inbox.deliver(rawMail('announced'));
    await until('first', 'announced');
    await mailbox.stop();

    inbox.deliver(rawMail('moved back from the archive'), YEARS_AGO);
    await inbox.withClient((client) => client.append('INBOX', rawMail('opened by staff'), ['\\Seen']));
    start();

    await until('first', 'announced', 'opened by staff');
    expect(await inbox.withClient((client) => client.search({ seen: true }))).toHaveLength(1);
  });

  test('keeps different mails whatever their Message-ID, drops a second delivery, and is held up by none', async () => {
    const { inbox, taken, start, until } = setUp();
    start({
      before({ subject, text }) {
        if (text === 'poison' || subject === 'poison') throw new Error('no such column');
      },
    });
    const tooMany = Array.from({ length: 1_100 }, () => ['Content-Type: text/plain', 'part']);
    for (const raw of [
      ...['one', 'two', 'two'].map((text) => rawMail(text, { 'Message-ID': '<same@example.com>' })),
      ...['three', 'four'].map((text) => rawMail(text, { 'Message-ID': undefined })),
      rawMail('poison', { Subject: 'Fails' }),
      rawMail('Hello', { Subject: 'poison' }),
      multipart('mixed', tooMany, { Subject: 'Breaks' }),
      rawMail(Buffer.alloc(36 * 2 ** 20, `${'x'.repeat(998)}\r\n`), { Subject: 'Huge' }),
      '',
      rawMail('last', { Received: receivedOn(YEARS_AGO) }),
    ])
      inbox.deliver(raw);

    await until('one', 'two', 'three', 'four', '', '', '', '', '', 'last');
    const unreadable = taken.filter(({ kind }) => kind === 'unreadable');
    expect(unreadable.map(({ from, subject, cause }) => [from?.address, subject, cause])).toEqual([
      ['mei@example.com', 'Fails', 'it could not be stored: no such column'],
      [undefined, '', 'it could not be stored: no such column'],
      ['mei@example.com', 'Breaks', expect.stringMatching(/^it cannot be parsed: .*child nodes/i)],
      ['mei@example.com', 'Huge', 'it is 37 MB, and the limit is 35 MB'],
      [undefined, '', 'the mail server does not hand it over: the server sent nothing'],
    ]);
    expect(taken.filter(({ isOld }) => isOld)).toMatchObject([{ text: 'last' }]);
    expect(dovecot.log()).not.toMatch(/body_bytes=\d{7}/);
  });

  test('waits out a full disk, shows it, and blames no mail', async () => {
    const { inbox, taken, start, until } = setUp();
    let failures = 0;
    const { breaker } = start({
      before({ kind }) {
        if (kind === 'person' && ++failures <= 3)
          throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
      },
    });
    inbox.deliver(rawMail('whole'));

    await expect
      .poll(() => breaker.health)
      .toMatchObject({ state: 'down', cause: 'database or disk is full' });
    await until('whole');
    expect(taken[0].kind).toBe('person');
    await expect.poll(() => breaker.health.state).toBe('up');
  });

  test('takes each mail once across an outage and a renumbering, and no history that was copied in', async () => {
    const { inbox, taken, start, until } = setUp();
    inbox.deliver(rawMail('history'), YEARS_AGO);
    const { breaker } = start();
    inbox.deliver(rawMail('before'));
    await until('before');
    const validity = () => inbox.withClient(async ({ mailbox }) => mailbox.uidValidity);
    const first = await validity();

    await dovecot.stop();
    await expect
      .poll(() => breaker.health)
      .toMatchObject({ state: 'down', cause: expect.stringContaining('ECONNREFUSED') });
    inbox.renumber();
    inbox.deliver(rawMail('copied history', { Received: receivedOn(YEARS_AGO) }));
    inbox.deliver(rawMail('imported', { Date: YEARS_AGO.toUTCString() }));
    inbox.deliver(rawMail('during'));
    await dovecot.start();
    await until('before', 'imported', 'during');
    inbox.deliver(rawMail('after'));

    await until('before', 'imported', 'during', 'after');
    expect(taken.filter(({ isOld }) => isOld)).toMatchObject([{ text: 'imported' }]);
    expect(await validity()).not.toBe(first);
    await expect.poll(() => breaker.health.state).toBe('up');
  });
});
