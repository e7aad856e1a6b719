import { expect, test } from 'vitest';
import { signOffOf } from '../../../server/channels/email/sign-off.ts';
import { answering, arrival, openMailShop } from '../../support/letters.ts';
import { customerCommand, filesHolding } from '../../support/privacy.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { hire } from '../../support/staff.ts';

test.each([
  ['Thanks,\nAda', undefined],
  ['Best, ada \n', undefined],
  ['It ships to Canada', 'Ada'],
  ['Ada will call you', 'Ada'],
])('%j is signed with %s', (text, name) => expect(signOffOf({ text, name: 'Ada' })).toBe(name));

test("a mail's name, Cc and Reply-To reach staff, get no reply, and are exported and erased", async () => {
  const shop = await openMailShop();
  const from = { address: 'kai@example.net', name: 'Kai Test' };
  const sent = {
    ...arrival('I want to talk to a person'),
    from,
    cc: ['jo@example.net'],
    replyTo: ['al@example.net'],
  };
  await shop.take(sent);
  await shop.settled();
  const path = `/conversations/${shop.conversations.journal.mail.conversationOf(sent.messageId, from.address)}`;

  expect((await shop.api(path)).customer).toMatchObject({ name: 'Kai Test', email: from.address });
  expect((await shop.api(`${path}/brief`)).summary.text).toMatch(/^Kai Test \(kai@example.net\)/);
  expect((await shop.api(`${path}/fill`, { text: 'Hi {customer}' })).text).toBe('Hi Kai Test');
  expect(shop.smtp.mails.flatMap(({ recipients }) => recipients)).toEqual([from.address]);
  const dataDir = scratchFolder();
  await customerCommand(shop, ['export', dataDir, '--email', from.address]);
  expect(filesHolding({ dataDir }, /jo@example\.net.*al@example\.net/s)).not.toEqual([]);

  await customerCommand(shop, ['erase', '--email', 'jo@example.net']);
  await expect.poll(() => filesHolding(shop, /jo@example\.net/)).toEqual([]);
  expect(filesHolding(shop, /Kai Test/)).not.toEqual([]);
  await customerCommand(shop, ['erase', '--email', from.address]);
  await expect.poll(() => filesHolding(shop, /Kai Test|al@example\.net/)).toEqual([]);
});

test('a first letter tags and resolves as it is stored, and comes back to its writer if it bounces', async () => {
  const shop = await openMailShop();
  const kim = await hire(shop, 'Kim');
  const envelope = { email: 'mei@example.com', subject: 'Your jacket', clientId: 'first-letter' };
  const refused = await kim.call('POST /conversations', { ...envelope, text: 'Hi {customer}' });
  expect(refused.error.message).toContain('{customer} has not been filled in');

  const opened = await kim.call('POST /conversations', envelope);
  const entry = () => shop.api(`/conversations/${opened.conversationId}`);
  expect((await shop.api('/conversations?list=all')).conversations).toEqual([]);
  await kim.act(opened, 'messages', { text: 'It is mended.\nKim', tags: ['repair'], resolve: { upTo: '' } });
  expect(await entry()).toMatchObject({ list: 'resolved', tags: ['repair'] });

  await shop.settled();
  const [letter] = shop.smtp.mails;
  expect([letter.text.trim(), letter.inReplyTo]).toEqual(['It is mended.\nKim', undefined]);
  expect(letter.references).toContain(opened.conversationId);

  await shop.mail('', { kind: 'bounce', cause: 'No such user', bouncedId: letter.messageId.slice(1, -1) });
  const { revision, ...bounced } = await entry();
  expect(bounced).toMatchObject({ list: 'assigned', assignee: { id: kim.id } });

  await shop.mail('One more thing', answering(letter));
  const late = await kim.act(opened, 'messages', { text: 'Bye', resolve: { upTo: revision } });
  expect(late.warnings).toEqual([expect.stringContaining('written again')]);
  expect((await entry()).list).toBe('assigned');
});
