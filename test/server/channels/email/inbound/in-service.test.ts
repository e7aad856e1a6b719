import { afterAll, beforeAll, expect, test } from 'vitest';
import { closing, openDatabase } from '../../../../../fallbacks/clients/sqlite.ts';
import { examine } from '../../../../../server/cli/doctor/doctor.ts';
import { DataFolder, DESK_FILE } from '../../../../../server/settings/data-folder.ts';
import { MAILBOX_PASSWORD, startDovecot } from '../../../../support/dovecot.ts';
import { openNodes } from '../../../../support/nodes.ts';
import { needs } from '../../../../support/programs.ts';
import { openShop, settingsFrom } from '../../../../support/shop.ts';
import { rawMail } from './raw-mail.ts';

const inDatabase = ({ dataDir }, file, query) =>
  closing(openDatabase(new DataFolder(dataDir).file(file)), (db) => db.prepare(query).pluck().all());

/** What customers have written, as a node has it. */
function written(node) {
  const { journal } = node.conversations;
  return journal.lists
    .queue(10)
    .flatMap((id) => journal.events(id, ['message']))
    .flatMap(({ message }) => (message.author === 'customer' ? message.text : []))
    .sort();
}

needs('dovecot')('the mailbox in the service', () => {
  let dovecot = null;
  beforeAll(async () => {
    dovecot = await startDovecot({ isShared: true });
  });
  afterAll(() => dovecot.close());

  test('shows a wrong password in the status, the metrics and the doctor, without repeating it', async () => {
    const { url, address } = dovecot.mailbox();
    const wrong = { IMAP_URL: url.replace(MAILBOX_PASSWORD, 'canary') };
    const shop = await openShop({ env: wrong });
    const examined = async (env) => {
      const settings = settingsFrom({ env });
      return (await examine(settings, new DataFolder(settings.dataDir))).find(
        ({ name }) => name === 'Mailbox',
      );
    };

    await shop.until('mailbox', 'down');
    const source = (await shop.status()).sources.find(({ role }) => role === 'mailbox');
    const metrics = await fetch(`${shop.url}/metrics`, {
      headers: { authorization: 'Bearer a-key-for-tests' },
    });

    expect(source.cause).toMatch(/^the IMAP server refuses the password. Check IMAP_URL/);
    expect(source.cause).not.toContain('canary');
    expect(await metrics.text()).toContain('holdline_source_up{source="mailbox",role="mailbox"} 0');
    expect(await examined(wrong)).toMatchObject({ state: 'failed', detail: source.cause });
    expect(await examined({ IMAP_URL: url })).toMatchObject({
      detail: `reads INBOX of ${address}`,
      advice: [expect.stringContaining('SMTP_URL')],
    });
  });

  needs('mongod', 'valkey')('with two nodes', () => {
    test('only the leader reads, and the next one goes on from its place', async () => {
      const inbox = dovecot.mailbox();
      const { a, b } = await openNodes({ env: { IMAP_URL: inbox.url } });
      const places = (node) => inDatabase(node, DESK_FILE, 'SELECT last_uid FROM mail_cursors');

      inbox.deliver(rawMail('first'));
      await expect.poll(() => places(b)).toEqual([1]);
      await expect.poll(() => written(b)).toEqual(['first']);
      const stopping = a.stop();
      inbox.deliver(rawMail('second'));
      await stopping;

      await expect.poll(() => written(b)).toEqual(['first', 'second']);
      await b.stop();
      const downloads = () => dovecot.log().match(/(?<=body_count=)[1-9]\d*/g);
      await expect.poll(downloads).toEqual(['1', '1']);
    });
  });
});
