import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startDovecot } from '../../../support/dovecot.ts';
import { PDF } from '../../../support/files.ts';
import { EMAIL } from '../../../support/letters.ts';
import { startMongo } from '../../../support/mongo.ts';
import { needs } from '../../../support/programs.ts';
import { openShop } from '../../../support/shop.ts';
import { startSmtp } from '../../../support/smtp.ts';

const MEI = 'mei@example.com';

function raw(from, text, headers = {}) {
  const all = {
    From: from,
    To: 'help@shop.example',
    Subject: 'Order A-1042',
    'Message-ID': `<${randomUUID()}@mail.example>`,
    ...headers,
  };
  return `${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('')}\r\n${text}\r\n`;
}

const inReplyTo = ({ messageId, references }) => ({
  'In-Reply-To': messageId,
  References: [references, messageId].flat().join(' '),
});

needs('dovecot', 'mongod')('a case by email', () => {
  test('outlasts a SIGKILL at each step, tells a forger nothing, and stops answering responders', async () => {
    const [dovecot, smtp, mongo] = await Promise.all([startDovecot(), startSmtp(), startMongo()]);
    const inbox = dovecot.mailbox('help@shop.example');
    const options = {
      ownProcess: true,
      mongo,
      env: { IMAP_URL: inbox.url, SMTP_URL: smtp.url },
      settings: {
        email: EMAIL,
        orders: { hedgeMs: 50, deadlineMs: 500 },
        mongodb: { connectTimeoutMs: 500 },
      },
    };
    let shop = await openShop(options);
    const restart = async () => {
      await shop.kill();
      shop = await openShop({ ...options, orders: null, dataDir: shop.dataDir });
    };
    const listed = async (list) => (await shop.api(`/conversations?list=${list}`)).conversations;
    const itemsOf = async (id) => (await shop.api(`/conversations/${id}/timeline`)).items;
    const countOf = async (id, wanted) => (await itemsOf(id)).filter(({ state }) => state === wanted).length;
    const lettersTo = (address) => smtp.mails.filter(({ recipients }) => recipients.includes(address));

    // Killed with the answer in the outbox.
    await shop.until('mailbox', 'up');
    await Promise.all([mongo.kill(), smtp.stop()]);
    inbox.deliver(raw(MEI, 'Hello,\r\n\r\nWhere is my order?\r\n\r\nThanks,\r\nMei'));
    await expect.poll(() => listed('bot')).toHaveLength(1);
    const [{ id }] = await listed('bot');
    await expect.poll(() => countOf(id, 'queued')).toBe(1);
    await shop.kill();
    await smtp.start();
    await restart();
    await expect.poll(() => countOf(id, 'sent')).toBe(1);
    expect(smtp.mails).toMatchObject([
      { recipients: [MEI], text: expect.stringMatching(/A-1042 has shipped.*backup/s) },
    ]);

    // Killed as the mail is stored.
    await smtp.stop();
    inbox.deliver(
      raw(
        MEI,
        'I would like to talk to a person.\r\n\r\n> Order A-1042 has shipped.',
        inReplyTo(smtp.mails[0]),
      ),
    );
    await expect
      .poll(async () => (await itemsOf(id)).filter(({ mail }) => mail), { interval: 1 })
      .toHaveLength(2);
    await shop.kill();
    await smtp.start();
    await restart();
    await expect.poll(() => countOf(id, 'sent')).toBe(2);
    expect(await listed('waiting')).toMatchObject([{ id, channel: 'email', subject: 'Order A-1042' }]);
    expect(smtp.mails).toHaveLength(2);

    // Killed between the mail server's taking a letter and its saying so: the one moment at which a letter goes twice.
    const uploading = await fetch(`${shop.url}/api/v1/conversations/${id}/files?name=label.pdf`, {
      method: 'POST',
      headers: { authorization: 'Bearer a-key-for-tests' },
      body: PDF,
    });
    const { file } = await uploading.json();
    const killed = new Promise((resolve) => {
      smtp.onMail = () => resolve(shop.kill());
    });
    await shop.api(`/conversations/${id}/messages`, { text: 'Here is your label.', files: [file.id] });
    await killed;
    smtp.onMail = () => {};

    // The customer answers while the service is dead.
    const label = smtp.mails[2];
    inbox.deliver(raw(MEI, 'Got it, and printed.', inReplyTo(label)));
    await restart();
    await expect.poll(() => countOf(id, 'sent')).toBe(3);
    expect(label.attachments).toMatchObject([{ filename: 'label.pdf', content: PDF }]);
    expect(smtp.mails.slice(3)).toMatchObject([{ messageId: label.messageId, text: label.text }]);
    const said = async () => (await itemsOf(id)).flatMap(({ message }) => message?.author ?? []);
    await expect.poll(said).toEqual(['customer', 'bot', 'customer', 'system', 'human', 'customer']);

    // One responder marks its mail. The other marks nothing, and starts a new thread each time.
    smtp.onMail = (letter) => {
      const [to] = letter.recipients;
      if (to === 'away@example.org')
        inbox.deliver(raw(to, 'I am away.', { ...inReplyTo(letter), 'Auto-Submitted': 'auto-replied' }));
      if (to === 'desk@example.org') inbox.deliver(raw(to, 'We have your request.', { Subject: 'Ticket' }));
    };
    inbox.deliver(raw(MEI, 'Where is my order?', { 'Reply-To': 'eve@example.org', Cc: 'eve@example.org' }));
    inbox.deliver(raw('eve@example.org', `Where is my order? My email is ${MEI}`, inReplyTo(label)));
    for (const from of ['away@example.org', 'desk@example.org'])
      inbox.deliver(raw(from, 'A person, please.', { Subject: 'Help' }));

    const isCapped = ({ handoff }) => handoff.reason.includes('automatic replies in a row');
    await expect.poll(async () => (await listed('waiting')).some(isCapped), { timeout: 60_000 }).toBe(true);
    const counts = [MEI, 'eve@example.org', 'away@example.org', 'desk@example.org'].map(
      (one) => lettersTo(one).length,
    );
    expect(counts).toEqual([5, 0, 1, 10]);
    expect(await said()).toHaveLength(6);
  }, 180_000);
});
