import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { MAX_FILE_BYTES } from '../../server/protocol/files.ts';
import { identityOf, MEI } from '../support/customer.ts';
import { download, PDF } from '../support/files.ts';
import { needs } from '../support/programs.ts';
import { scratchFile } from '../support/scratch.ts';
import { inspect, test } from './fixture.ts';
import { hand } from './hand-file.ts';
import { bootSignedIn, signIn, storedIn, visitShopSite } from './shop-site.ts';
import { tapWire } from './wire.ts';

const receipt = (name = 'receipt.pdf', buffer = PDF) => ({ name, mimeType: 'application/pdf', buffer });

const picture = (name, buffer) => ({ name, mimeType: 'image/png', buffer });

/** One pixel as a BMP, which a browser can draw and the service does not take. */
const BITMAP = Buffer.from(
  'Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAD/AA==',
  'base64',
);

const LOCATION = 'GPS 30.2672 N 97.7431 W';

/** An orange JPEG as large as a phone's, with its location in an Exif segment. */
async function phonePhoto(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4_000, height: 3_000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#e07030' }).fillRect(0, 0, 4_000, 3_000);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const exif = Buffer.from(`Exif\0\0${LOCATION}`);
  const segment = Buffer.concat([Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif]);
  const buffer = Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
  return { name: 'cracked.jpeg', mimeType: 'image/jpeg', buffer };
}

const redOf = (picture: Locator) =>
  picture.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0]);

async function filesOnRecord(shop) {
  const { messages } = await shop.signIn(MEI);
  return messages.flatMap(({ files = [] }) => files);
}

needs('chromium')('photos and PDFs in the widget', () => {
  test('a photo is scaled down, loses its location, and shows with no img-src', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();

    await chat.attach(await phonePhoto(page), receipt());
    await chat.dialog.getByRole('button', { name: 'Remove receipt.pdf' }).waitFor();
    await inspect(page, 'widget-draft-files');
    await chat.ask('It came like this');

    const [photo] = await filesOnRecord(shop);
    const stored = Buffer.from(await (await download(shop, await identityOf(MEI), photo.id)).arrayBuffer());
    const widthOf = async (bytes) => (await createImageBitmap(new Blob([new Uint8Array(bytes)]))).width;
    expect(await page.evaluate(widthOf, [...stored])).toBe(2_048);
    expect(stored.includes(LOCATION)).toBe(false);

    await page.reload();
    await bootSignedIn(page);
    await chat.launcher.click();
    await expect
      .poll(() => redOf(chat.transcript.getByLabel('cracked.jpg', { exact: true })))
      .toBeGreaterThan(200);
    await inspect(page, 'widget-files');
  });

  test("a guest's PDF, sent with no text, comes back only as a download", async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    await chat.attach(receipt());
    await chat.dialog.getByRole('button', { name: 'Send' }).click();
    await chat.replies.waitFor();
    await page.reload();
    await chat.launcher.click();

    const saving = page.waitForEvent('download');
    await chat.transcript.getByRole('button', { name: 'Download receipt.pdf' }).click();

    expect((await saving).suggestedFilename()).toBe('receipt.pdf');
    expect(await readFile(await (await saving).path())).toEqual(PDF);
    expect(page.context().pages()).toHaveLength(1);
  });

  test('takes files that are pasted or dropped, and lets one be taken out', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await signIn(page, () => MEI);
    await chat.launcher.click();

    await hand(chat.draft, 'paste', 'pasted.gif');
    await hand(chat.transcript, 'drop', 'dropped.gif');
    await chat.dialog.getByRole('button', { name: 'Remove pasted.gif' }).click();
    await chat.ask('Look');

    expect(await filesOnRecord(shop)).toMatchObject([{ name: 'dropped.gif' }]);
  });

  test('a file written offline survives a reload, and goes once and in its turn', async ({ page, chat }) => {
    const wire = await tapWire(page);
    const shop = await visitShopSite(page);
    await wire.sever();
    await signIn(page, () => MEI);
    await chat.launcher.click();
    await chat.attach(receipt());
    await chat.dialog.getByText('receipt.pdf').waitFor();
    await chat.send('With the file');
    await chat.send('After the file');
    const shelved = () =>
      page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    await expect.poll(shelved).toBe(1);

    await page.reload();
    await page.route('**/files?*', (route) => route.abort(), { times: 1 });
    wire.dropAt(/message:created|"ok":true/);
    wire.mend();
    await bootSignedIn(page);

    await expect.poll(() => storedIn(page)).not.toContain('the file');
    const { messages } = await shop.signIn(MEI);
    expect(messages.filter(({ author }) => author === 'customer')).toMatchObject([
      { text: 'With the file', files: [{ name: 'receipt.pdf' }] },
      { text: 'After the file' },
    ]);
    await expect.poll(shelved).toBe(0);
  });

  test('a file that cannot get through does not hold up the next message', async ({ page, chat }) => {
    await visitShopSite(page);
    await page.route('**/files?*', (route) => route.abort());
    await chat.launcher.click();
    await chat.attach(receipt());
    await chat.dialog.getByRole('button', { name: 'Send' }).click();

    await chat.send('Hello');

    await chat.replies.waitFor();
    expect(await chat.unsent.getByRole('alert').innerText()).toContain('did not reach us');
  });

  test('an upload that stalls is made again', async ({ page, chat }) => {
    await page.clock.install();
    await visitShopSite(page);
    await page.route('**/files?*', () => {}, { times: 1 });
    await chat.launcher.click();
    await chat.attach(receipt());
    const stalled = page.waitForRequest('**/files?*');
    await chat.dialog.getByRole('button', { name: 'Send' }).click();
    await stalled;

    await page.clock.runFor(21_000);

    expect(await chat.replies.innerText()).toContain("I've kept that");
  });

  test('says why a file cannot be sent', async ({ page, chat }) => {
    await visitShopSite(page);
    await chat.launcher.click();
    const refusal = (text: string) => chat.dialog.getByRole('alert').getByText(text).waitFor();
    // By its path, because Playwright takes seconds to send a buffer of this size to the page.
    const huge = scratchFile('huge.pdf', Buffer.concat([PDF], MAX_FILE_BYTES + 1));

    await chat.attach({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from('<svg/>') });
    await refusal('Please choose a photo');
    for (const broken of [
      receipt('fake.pdf', Buffer.from('<html>')),
      picture('empty.png', Buffer.alloc(0)),
    ]) {
      await chat.attach(huge);
      await refusal('up to 10 MB');
      await chat.attach(broken);
      await refusal('Please choose a photo');
    }
    await chat.attach(...[1, 2, 3, 4, 5].map((copy) => picture(`${copy}.png`, BITMAP)));
    await refusal('up to 4 files');

    await chat.draft.press('Enter');
    await refusal('Not sent. Please choose a photo');
    await inspect(page, 'widget-file-refused');
  });

  test('offers nothing when the shop takes no files', async ({ page, chat }) => {
    const shop = await visitShopSite(page, { settings: { widget: { files: false } } });
    await signIn(page, () => MEI);
    await chat.launcher.click();

    await hand(chat.draft, 'paste', 'pasted.gif');
    await chat.ask('Hello');

    expect(await chat.dialog.getByRole('button', { name: /Attach|Remove/ }).count()).toBe(0);
    expect(await filesOnRecord(shop)).toEqual([]);
  });
});
