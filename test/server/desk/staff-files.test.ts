import { expect, test } from 'vitest';
import { timelineOf, waiting } from '../../support/desk.ts';
import { download, PDF, PHOTO, upload, uploadAsStaff } from '../../support/files.ts';
import { column, customerCommand, filesHolding } from '../../support/privacy.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

const pdfWith = (text) => Buffer.concat([PDF, Buffer.from(text)]);

test("a reply's file reaches the customer, a note's never does, and erasure takes both", async () => {
  const shop = await openShop();
  const [kim, lee] = [await hire(shop, 'Kim'), await hire(shop, 'Lee')];
  const [guest, other] = [await waiting(shop.guest()), await shop.guest()];
  const statusOf = async ({ id }, customer = guest) =>
    (await download(shop, customer.resumeToken, id)).status;
  const { file: label } = await uploadAsStaff(shop, kim, guest, pdfWith('marker-label'));
  const { file: memo } = await uploadAsStaff(shop, kim, guest, pdfWith('marker-memo'), 'memo.pdf');

  expect(await statusOf(label)).toBe(404);
  await kim.act(guest, 'notes', { files: [memo.id], mentions: [lee.id] });
  const { id } = await kim.act(guest, 'messages', { files: [label.id] });

  expect(await guest.until('message:created', (message) => message.id === id)).toMatchObject({
    text: '',
    files: [label],
  });
  expect([await statusOf(label), await statusOf(label, other), await statusOf(memo)]).toEqual([
    200, 404, 404,
  ]);
  const echoed = await guest.socket.emitWithAck('message:send', {
    clientId: 'c',
    text: '',
    files: [memo.id],
  });
  expect(echoed.error.code).toBe('invalid_payload');
  expect(JSON.stringify(guest.events)).not.toContain('memo.pdf');
  expect(await timelineOf(shop, guest)).toContainEqual(
    expect.objectContaining({ type: 'note', files: [memo] }),
  );
  expect(column(shop, 'journal.db', 'SELECT is_sent FROM files')).toEqual([1, 1]);

  const refusal = async (body, customer = guest) => (await kim.act(customer, 'messages', body)).error.message;
  expect(await refusal({ text: 'Here', attachments: [label.id] })).toContain('attachments');
  expect(await refusal({ text: 'Here', mentions: [lee.id] })).toContain('mentions');
  expect(await refusal({ files: [] })).toContain('cannot be empty');
  expect(await refusal({ files: [label.id] }, other)).toContain('was not uploaded to this conversation');
  expect((await uploadAsStaff(shop, kim, guest, 'plain text')).error.code).toBe('file_type_not_allowed');

  expect(filesHolding(shop, /marker-/)).toHaveLength(2);
  await customerCommand(shop, ['erase', '--conversation', guest.conversationId]);
  expect(filesHolding(shop, /marker-|memo\.pdf/)).toEqual([]);
  expect(column(shop, 'journal.db', 'SELECT note_id FROM mentions')).toEqual([]);
});

test("staff's files and customers' quotas have no bearing on each other", async () => {
  const shop = await openShop({ settings: { widget: { filesMaxMb: 1 } } });
  const kim = await hire(shop, 'Kim');
  const guest = await waiting(shop.guest());
  const large = (fill) => Buffer.concat([PDF, Buffer.alloc(900_000, fill)]);

  expect((await uploadAsStaff(shop, kim, guest, large(1))).ok).toBe(true);
  expect((await upload(shop, guest.resumeToken, large(2))).ok).toBe(true);
  expect((await upload(shop, guest.resumeToken, PHOTO)).error.code).toBe('no_room_for_files');
  expect((await uploadAsStaff(shop, kim, guest, large(3))).ok).toBe(true);
  expect(column(shop, 'journal.db', 'SELECT id FROM files')).toHaveLength(3);
});
