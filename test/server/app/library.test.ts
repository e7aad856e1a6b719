import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import * as library from '../../../server/app/library/index.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { confirm } from '../../support/changes.ts';
import { blocksOf } from '../../support/guides.ts';
import { calls, observations, replies, startModel } from '../../support/model.ts';
import { scratchFiles } from '../../support/scratch.ts';
import { environmentOf, front } from '../../support/shop.ts';

const { createHoldline, defineTool } = library;
const ORDER = { id: 'A-1042', status: 'processing', customerId: 'c_17' };

async function start({ model, ...options }) {
  const env = environmentOf({
    model,
    settings: { orders: { pollEveryMs: 50 } },
    env: { HOLDLINE_LOG_LEVEL: 'silent', SMTP_URL: '', OPENAI_API_KEY: '', OPENAI_MODEL: '' },
  });
  const holdline = await createHoldline({ ...options, env });
  onTestFinished(holdline.stop);
  const shop = front(holdline.url);
  return { shop, mei: await shop.signIn() };
}

/** A shop's project, with the built package and zod installed. */
function projectWith(files) {
  const cwd = scratchFiles(files);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packagePath('.'), join(cwd, 'node_modules/holdline'));
  symlinkSync(packagePath('node_modules/zod'), join(cwd, 'node_modules/zod'));
  return cwd;
}

test('it exports two functions', () => {
  expect(Object.keys(library).sort()).toEqual(['createHoldline', 'defineTool']);
});

test("the manual's program runs on the built package, and ends when it is stopped", async () => {
  const cwd = projectWith({ 'shop.mjs': blocksOf('api.md', 'js')[0] });
  const child = spawn(process.execPath, ['shop.mjs'], { cwd, env: environmentOf({}) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [greeting] = await once(child.stdout, 'data');
  const mei = await front(/http:\S+/.exec(greeting)[0]).signIn();

  expect(await mei.ask('Where is a-1042?')).toMatchObject({
    orders: [{ status: 'shipped' }],
    sources: [{ name: 'erp' }],
  });

  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test("its types check the manual's program, and catch a wrong one", () => {
  const program = blocksOf('api.md', 'js')[0]
    .replace("'shipped'", "'shipped' as const")
    .replace(/^process.*/m, '');
  const wrong = `
    // @ts-expect-error
    defineTool({ name: 'a', description: 'b', input: z.object({ cm: z.number() }), run: ({ cm }) => cm.trim() });
    // @ts-expect-error
    createHoldline({ primary: { name: 'a', find: async () => ({ id: '1', status: 'lost' }) } });`;
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', types: [] };
  const cwd = projectWith({
    'shop.mts': program + wrong,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });

  const { stdout, status } = spawnSync(packagePath('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });

  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('sources in code are asked in order, with ownership applied, and the local copy comes last', async () => {
  const sourceNamed = (name) => ({ name, find: vi.fn(async () => ORDER) });
  const [primary, warehouse] = [{ ...sourceNamed('erp'), all: () => [ORDER] }, sourceNamed('warehouse')];
  const { shop, mei } = await start({ primary, backups: [warehouse] });
  await expect.poll(async () => (await shop.status()).backup.orders).toBe(1);
  await shop.until('backup', 'up');
  const answerer = async () => (await mei.ask('Where is A-1042?')).sources[0].name;

  expect(await answerer()).toBe('erp');
  expect((await (await shop.signIn({ sub: 'c_23' })).ask('Where is A-1042?')).orders).toBeUndefined();
  primary.find.mockRejectedValue(new Error('down'));
  expect(await answerer()).toBe('warehouse');
  warehouse.find.mockRejectedValue(new Error('down'));
  expect(await answerer()).toBe('backup');
});

test('a tool in code gets the verified customer and their order, and a write runs only after consent', async () => {
  const run = vi.fn(() => 'fine');
  const tool = { description: 'Does it.', input: z.object({ orderId: z.string() }), run };
  const tools = [
    defineTool({ ...tool, name: 'peek' }),
    defineTool({ ...tool, name: 'hold', write: true, title: 'Hold {orderId}' }),
  ];
  const model = await startModel(
    calls(['peek', { orderId: '#a-1042' }]),
    replies({ type: 'data', tool: 'peek' }),
    calls(['hold', { orderId: 'A-1042' }]),
  );
  const { mei } = await start({ model, tools, primary: { name: 'erp', find: async () => ORDER } });

  expect((await mei.ask('Look please')).text).toBe('fine');
  expect(observations(model.requests[1]).at(-1)).toEqual({ outcome: 'found', data: 'fine' });
  const card = await mei.ask('Hold it please');
  expect(run.mock.calls).toMatchObject([[{ orderId: 'A-1042' }, { customer: { id: 'c_17' }, order: ORDER }]]);

  await confirm(mei, card);
  expect(run.mock.calls[1]).toMatchObject([
    { orderId: 'A-1042' },
    { actionId: card.action.id, order: ORDER },
  ]);
});

test.each([
  [{ name: 'no spaces' }, /name: expected a name/],
  [{ input: {} }, /input: expected a z\.object/],
  [{ input: z.object({ when: z.date() }) }, /input: Date cannot be represented/],
  [{ write: true }, /needs a title/],
])('a tool that cannot work is refused at the start', async (wrong, message) => {
  const tool = { name: 'mine', description: 'Does it.', input: z.object({}), run() {}, ...wrong };
  await expect(start({ tools: [tool] })).rejects.toThrow(message);
});
