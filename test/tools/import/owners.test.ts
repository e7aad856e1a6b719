import { expect, test } from 'vitest';
import { read, readCsv, readJson } from './read.ts';

test.each([
  'Mei Lin <mei@example.com>',
  'mailto:mei@example.com?subject=Hi',
  'mei@example.com (work)',
  "'mei@example.com'",
  'mei＠example.com',
])('the address is taken out of %s', async (email) => {
  const results = [
    await readCsv(['Order,Email', `1,${email}`]),
    await readJson([{ id: 1, status: 'shipped', email }]),
  ];

  for (const result of results)
    expect(result).toMatchObject({ orders: [{ email: 'mei@example.com' }], warnings: [] });
});

test('an unusual address is kept whole, and what is not one address is warned of', async () => {
  const emails = ["o'neil+a@müller.example", 'mei@example.com; sam@example.com', 'ask Mei'];

  const { orders, warnings } = await readCsv(['Order,Email', ...emails.map((email, id) => `${id},${email}`)]);

  expect(orders.map(({ email }) => email)).toEqual([emails[0], 'mei@example.com', undefined]);
  expect(warnings.join('\n')).toMatch(/^Row 3: .*several.*\nRow 4: .*no address/);
});

test('an order that no customer could see is warned of', async () => {
  const table = await readCsv(['Order,Status,Customer ID', '1,shipped,7', '2,shipped,0', '3,shipped,']);
  const json = await readJson([{ id: 1, status: 'shipped' }]);

  expect(table.findings.warnings()).toEqual([
    expect.stringMatching(/^Row 3 and 1 more: .*no customer can see it/),
  ]);
  expect(json.findings.warnings()).toEqual([expect.stringMatching(/^Row 1: .*replaces one that had/)]);
});

test('customers 12.345 and 12345 stay two', async () => {
  const { orders, warnings } = await readCsv(['Order,Customer ID', '1,12.345', '2,12345']);

  expect(orders.map(({ customerId }) => customerId)).toEqual(['12.345', '12345']);
  expect(warnings).toEqual([expect.stringMatching(/^Row 2: the customer id is kept as written/)]);
});

test("a Shopify row with another email adds nothing to the first customer's order", async () => {
  const { orders, skipped } = await readCsv([
    'Name,Email,Financial Status,Total,Lineitem name',
    '#1,mei@example.com,paid,5,Hat',
    '#1,sam@example.com,,,Ring',
    '#2,mei@example.com,paid,5,Hat',
    '#2,MEI@example.com,,,Cap',
  ]);

  expect(orders).toMatchObject([{ id: '#2', items: [{ name: 'Hat' }, { name: 'Cap' }] }]);
  expect(skipped).toMatchObject([{ row: 2, reason: expect.stringContaining('as its Email') }, { row: 3 }]);
});

test("a GraphQL reply may have the customer's default address, and the SKU on the variant", async () => {
  const id = 'gid://shopify/Order/1';
  const order = { id, name: '#1', customer: { defaultEmailAddress: { emailAddress: 'mei@example.com' } } };
  const tea = { title: 'Tea', quantity: 1, variant: { sku: 'T', price: '9.00' } };
  const cap = { title: 'Cap', quantity: 2, originalUnitPrice: '4.00' };
  const bulk = [order, { ...tea, __parentId: id }, { ...cap, __parentId: id }];

  for (const { orders, findings } of [
    await readJson([{ ...order, lineItems: { edges: [{ node: tea }, { node: cap }] } }]),
    await read('bulk.jsonl', bulk.map((line) => JSON.stringify(line)).join('\n')),
  ]) {
    expect(orders[0].email).toBe('mei@example.com');
    expect(orders[0].items).toEqual([
      { sku: 'T', name: 'Tea', quantity: 1 },
      { name: 'Cap', quantity: 2, price: '4.00' },
    ]);
    expect([...findings.unused]).toEqual([expect.stringContaining('variant.price')]);
  }
});
