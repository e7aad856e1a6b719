import { expect } from 'vitest';
import { openNodes } from '../support/nodes.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

needs('chromium', 'mongod', 'valkey')('nodes in the console', { timeout: 120_000 }, () => {
  test('Health lists the nodes, marks the one in view, and shows that one is gone', async ({ sitDown }) => {
    const { a, b } = await openNodes();
    const [self, other] = (await b.status()).nodes;
    const kim = await sitDown(b, { account: await hire(b, 'Kim'), path: '/health' });
    const rowOf = ({ id }) =>
      kim.page.getByRole('region', { name: 'Nodes' }).getByRole('listitem').filter({ hasText: id });

    await rowOf(self).getByText('You are viewing this one').waitFor();
    await rowOf(other).getByText('Leader').waitFor();
    await inspect(kim, 'nodes');

    await a.stop();
    await rowOf(other).getByText('Gone').waitFor();
    await rowOf(self).getByText('Leader').waitFor();
    await kim.page.setViewportSize({ width: 375, height: 800 });
    await inspect(kim, 'nodes-gone-phone');
  });

  test('a node that has lost both links does not say that the other is up', async ({ sitDown }) => {
    const { b, valkey, mongo } = await openNodes({ ownMongo: true });
    const kim = await sitDown(b, { account: await hire(b, 'Kim'), path: '/health' });

    await Promise.all([valkey.kill(), mongo.kill()]);

    await kim.page.getByRole('region', { name: 'Nodes' }).getByText('Not known').waitFor();
  });

  test('a service that runs alone lists none', async ({ sitDown }) => {
    const shop = await openShop();
    const kim = await sitDown(shop, { account: await hire(shop, 'Kim'), path: '/health' });

    await kim.page.getByRole('region', { name: 'Sources' }).waitFor();
    expect(await kim.page.getByRole('region', { name: 'Nodes' }).count()).toBe(0);
  });
});
