import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A real SMTP server on loopback. `refusals` holds the codes to answer each address with, one a try. */
export async function startSmtp() {
  const smtp = { mails: [], refusals: {}, port: 0, url: '', onMail: (_mail) => {}, start, stop };
  let server: SMTPServer;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo({ address }, _session, done) {
        const responseCode = smtp.refusals[address]?.shift();
        done(responseCode && Object.assign(new Error('no such mailbox'), { responseCode }));
      },
      async onData(stream, { envelope }, done) {
        smtp.mails.push({
          ...(await simpleParser(stream)),
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        await smtp.onMail(smtp.mails.at(-1));
        done();
      },
    });
    server.on('error', () => {});
    await once(server.listen(smtp.port, '127.0.0.1'), 'listening');
    smtp.port = server.server.address().port;
    smtp.url = `smtp://127.0.0.1:${smtp.port}`;
  }

  function stop() {
    return new Promise((resolve) => server.close(resolve));
  }

  await start();
  onTestFinished(stop);
  return smtp;
}
