import { expect } from 'vitest';
import { links, RETURNS, startSite } from '../support/help-site.ts';
import { says, startModel } from '../support/model.ts';
import { openShop } from '../support/shop.ts';
import { test } from './console-window.ts';

test('an admin adds a site, uploads files, and publishes a translation', async ({ sitDown }) => {
  const site = await startSite({
    '/help/': links('returns', 'app'),
    '/help/returns': RETURNS,
    '/help/app': '<script src="a.js"></script>',
  });
  const model = await startModel(
    says('# Rückgabe\n\nSie können Artikel innerhalb von 13 Tagen zurückgeben.'),
  );
  const shop = await openShop({
    orders: null,
    settings: { knowledge: { allowPrivateSites: true } },
    env: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'any' },
  });
  const account = { email: 'ada@shop.example', name: 'Ada', role: 'admin' };
  const { password } = await shop.api('/staff', account);
  const ada = await sitDown(shop, { account: { ...account, password }, path: '/knowledge/sites' });
  const link = (name) => ada.page.getByRole('link', { name });

  await ada.button('Add a site').click();
  await ada.page.getByLabel('Address').fill(`${site.url}/help/`);
  await ada.confirm('Add and read');
  await ada.page.getByText('2 pages left out').click();
  await ada.sees('it needs JavaScript');

  await link('Upload files').click();
  await ada.page.locator('input[type=file]').setInputFiles([
    { name: 'care.md', mimeType: 'text/plain', buffer: Buffer.from('# Care\n\nWater a fern twice a week.') },
    { name: 'slides.key', mimeType: 'text/plain', buffer: Buffer.from('Slides') },
  ]);
  await ada.sees('slides.key is left out.');
  await ada.page.getByText('What was found', { exact: true }).click();
  await ada.sees('Water a fern');
  await ada.button('Publish 1 file').click();
  await link(/Care.*Uploaded/).waitFor();

  await link('Return policy').click();
  await link('Translate').click();
  await ada.page.getByLabel('Language').selectOption('de');
  await ada.button('Translate with the model').click();
  await ada.sees('Figures differ. Only in the original: 30. Only in the translation: 13.');
  const text = ada.page.getByRole('textbox', { name: 'Translation' });
  await text.fill((await text.inputValue()).replace('13', '30'));
  await ada.button('Publish').click();
  await ada.sees('The German translation of');
  expect((await shop.status()).knowledge.files).toBe(3);
});
