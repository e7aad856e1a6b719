import { homedir } from 'node:os';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { addressOf, existingPath, originsOf, shopifyAddressOf } from '../../../../server/cli/init/typed.ts';
import { scratchFile } from '../../../support/scratch.ts';

test('a path is found however a terminal writes it', () => {
  const path = scratchFile("Mei's orders (1).csv", '');
  const written = [
    path,
    `"${path}"`,
    `& "${path}"`,
    `'${path.replace("'", "'\\''")}'`,
    path.replace(/[ '()]/g, '\\$&'),
    pathToFileURL(path).href,
  ];

  expect(written.map(existingPath)).toEqual(written.map(() => path));
  expect(existingPath('~')).toBe(homedir());
  expect([`${path}x`, '""'].map(existingPath)).toEqual([undefined, undefined]);
});

test.each([
  ['Shop.example/products/tent?x=1', ['https://shop.example', 'https://www.shop.example']],
  ['"https://www.shop.example/"', ['https://www.shop.example', 'https://shop.example']],
  ['eu.shop.example:443', ['https://eu.shop.example']],
  ['localhost:8080/index.html', ['http://localhost:8080', 'http://127.0.0.1:8080']],
  ['127.0.0.1:5500', ['http://127.0.0.1:5500', 'http://localhost:5500']],
  ['[::1]:8080', ['http://[::1]:8080']],
  ['shop.local', ['http://shop.local']],
])('the site %s has its origins', (answer, origins) => {
  expect(originsOf(addressOf(answer))).toEqual(origins);
});

test.each([
  'yes',
  '8080',
  './page',
  '/var/www',
  '*.shop.example',
  'ftp://shop.example',
  'https://me:pw@shop.example',
])('%s is refused as an address', (answer) => {
  expect(() => addressOf(answer)).toThrow(/address/);
});

test.each([
  'fernway',
  'fernway.myshopify.com/admin/orders',
  'admin.shopify.com/store/fernway',
  'https://admin.shopify.com/store/fernway/orders?query=x',
])('%s names the Shopify shop', (answer) => {
  expect(shopifyAddressOf(answer)).toBe('https://fernway.myshopify.com');
});
