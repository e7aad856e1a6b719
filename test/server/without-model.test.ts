import { expect, test } from 'vitest';
import { openShop } from '../support/shop.ts';

test('"where is my order" gets a signed-in customer their orders', async () => {
  const mei = await (await openShop()).signIn();

  expect((await mei.ask('where is my order')).orders.map(({ id }) => id)).toContain('A-1042');
});

test('a guest is asked for the number and the email, and then gets the order', async () => {
  const guest = await (await openShop()).guest();

  expect((await guest.ask('where is my order')).text).toMatch(/order number/);
  expect((await guest.ask('a-1042')).text).toMatch(/email/);
  expect((await guest.ask('mei@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
});
