import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { confirm, listed } from '../../support/changes.ts';
import { startFake } from '../../support/fake-server.ts';
import { flowFiles, START } from '../../support/flows.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { calls, courtesy, observations, replies } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { crmServer } from './crm-server.mjs';

const GREETS = replies(courtesy('greeting'));

async function startCrm() {
  const crm = { called: [], sessions: new Map(), isDown: false };
  const server = createServer(async (request, response) => {
    const id = request.headers['mcp-session-id'];
    if (crm.isDown) return response.destroy();
    if (request.headers.authorization !== 'Bearer k') return response.writeHead(401).end();
    if (id) return crm.sessions.get(id)?.handleRequest(request, response) ?? response.writeHead(404).end();

    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (session) => crm.sessions.set(session, transport),
    });
    await crmServer((...call) => crm.called.push(call)).connect(transport);
    // The SDK's server turns every failure into `isError`. Others answer with an error of the protocol.
    const send = transport.send.bind(transport);
    transport.send = (message, options) =>
      crm.called.at(-1)?.[1].code === 'CODE-404' && message.result?.content
        ? send({ jsonrpc: '2.0', id: message.id, error: { code: 404, message: 'no voucher' } }, options)
        : send(message, options);
    await transport.handleRequest(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(crm, {
    settings: settingsIn(blocksOf('tools.md', 'yaml')[2], { 'https://crm.shop.example': url }),
  });
}

/** `offered` is what the model would be shown now, and `use` has it call one tool. */
async function shopOn(settings, options = {}) {
  for (const tool of Object.values(settings.tools)) Object.assign(tool, { restMs: 50, hedgeMs: 20_000 });
  const env = { CRM_KEY: 'k', HOLDLINE_RATE_LIMITS: 'off', ...options.env };
  const { model, shop, mei } = await shopWith([GREETS], { ...options, settings, env });

  async function offered(name) {
    model.script(GREETS);
    await mei.ask('Hello');
    return model.requests
      .at(-1)
      .tools.map((tool) => tool.function)
      .find((tool) => tool.name === name);
  }
  async function use(name, input = {}) {
    await expect.poll(() => offered(name)).toBeDefined();
    model.script(calls([name, input]), replies({ type: 'data', tool: name }), GREETS);
    const before = model.requests.length;
    const reply = await mei.ask('Please');
    const afterCall = model.requests[before + 1];
    return { reply, seen: afterCall && observations(afterCall).at(-1) };
  }
  return { shop, mei, offered, use };
}

test("only a listed tool is offered, without the arguments that code supplies, and the model's own are dropped", async () => {
  const crm = await startCrm();
  const { offered, use } = await shopOn(crm.settings);

  const { reply, seen } = await use('store_credit', {
    email: 'sam@example.com',
    currency: 'USD',
    admin: true,
  });

  expect(seen).toEqual({ outcome: 'found', data: { credit: '12.50' } });
  expect(reply.text).toBe('You have 12.50 in store credit.');
  expect(crm.called).toEqual([['get_credit', { email: 'mei@example.com', currency: 'USD' }]]);
  const { description, parameters } = await offered('store_credit');
  expect([description, Object.keys(parameters.properties)]).toEqual(['Store credit.', ['currency']]);
  expect(await offered('redeem')).toBeUndefined();
  expect((await use('store_credit', { currency: 'EUR' })).seen.error).toMatch(/no euro account/);
});

test('the service starts while the server is down, picks its tool up later, and outlives its restart', async () => {
  const crm = await startCrm();
  crm.isDown = true;
  const { shop, offered, use } = await shopOn(crm.settings);
  await shop.until('store_credit', 'down');
  expect(await offered('store_credit')).toBeUndefined();

  crm.isDown = false;
  await shop.until('store_credit', 'up');
  expect((await use('store_credit')).seen.outcome).toBe('found');

  crm.sessions.clear();
  expect((await use('store_credit')).seen.outcome).toBe('found');
});

test('an HTTP tool can be its backup, also for a workflow while the server has never answered', async () => {
  const [crm, other] = [await startCrm(), await startFake(() => ({ body: { credit: '11.00' } }))];
  crm.isDown = true;
  crm.settings.tools.store_credit.backup = 'old_credit';
  crm.settings.tools.old_credit = { description: 'Credit.', url: `${other.url}/{customer.id}` };
  const flows = flowFiles('  - { tool: store_credit, save: got }\n  - say: You have {{ got.data.credit }}.');
  const { shop, mei } = await shopOn(crm.settings, { flows, env: { HOLDLINE_ROUTING: 'workflows' } });
  await shop.until('store_credit', 'down');

  expect(await mei.ask(START)).toMatchObject({
    text: expect.stringMatching(/^You have 11\.00\./),
    sources: [{ name: 'old_credit', backup: true }],
  });
});

test('a tool that may change something is not used until the settings say which, and a write needs consent', async () => {
  const crm = await startCrm();
  const redeem = { mcp: 'crm', tool: 'redeem', with: { email: '{customer.email}' } };
  crm.settings.tools = {
    unsaid: { ...redeem },
    redeem: { ...redeem, write: true, title: 'Redeem a voucher' },
  };
  const { shop, mei, offered, use } = await shopOn(crm.settings);
  await shop.until('unsaid', 'down');
  expect((await shop.status()).sources.find(({ name }) => name === 'unsaid').cause).toMatch(
    /Say write: true/,
  );
  expect(await offered('unsaid')).toBeUndefined();

  const { reply: card } = await use('redeem', { code: 'XMAS' });
  expect([card.action.summary, crm.called]).toEqual(['Redeem a voucher\nCode: XMAS', []]);

  await confirm(mei, card);
  expect(crm.called).toEqual([['redeem', { email: 'mei@example.com', code: 'XMAS' }]]);
});

test.each([
  ['HALF', /cannot tell whether it was made.*upstream timed out/],
  ['CODE-404', /cannot tell whether it was made/],
])('a write that fails as %s is sent once, and staff are asked to look', async (code, cause) => {
  const crm = await startCrm();
  crm.settings.tools = {
    redeem: { mcp: 'crm', with: { email: '{customer.email}' }, write: true, title: 'Redeem a voucher' },
  };
  const { shop, mei, use } = await shopOn(crm.settings);
  const { reply: card } = await use('redeem', { code });

  await confirm(mei, card, 'awaiting_approval');

  expect([crm.called.length, (await listed(shop))[0].cause]).toEqual([1, expect.stringMatching(cause)]);
});

test('a cause does not repeat what a failed reply says of the address', async () => {
  const fake = await startFake(({ url }) => ({ status: 404, body: `Cannot POST ${url}` }));
  const { shop } = await shopOn({
    mcpServers: { crm: { url: `${fake.url}/a-secret-key/mcp` } },
    tools: { credit: { mcp: 'crm' } },
  });
  await shop.until('credit', 'down');

  expect((await shop.status()).sources.at(-1).cause).toMatch(/^[\d.:]+ answered 404$/);
});

test("a local program gets none of Holdline's secrets, is started again when it dies, and ends with the service", async () => {
  const crm = {
    command: process.execPath,
    args: [packagePath('test/tools/custom/crm-server.mjs'), 'stdio'],
    env: { OWN: '1' },
  };
  const tools = { about: { mcp: 'crm', deadlineMs: 30_000 }, dump: { mcp: 'crm', deadlineMs: 30_000 } };
  const { shop, use } = await shopOn({ mcpServers: { crm }, tools });
  const isRunning = (pid) => expect.poll(async () => process.kill(pid, 0)).toBe(true);
  const hasEnded = (pid) =>
    expect.poll(() => new Promise((resolve) => resolve(process.kill(pid, 0))).catch(() => false)).toBe(false);

  const first = (await use('about')).seen.data;
  expect(first.variables.filter((name) => /^(OWN|VITEST|NODE_ENV)/.test(name))).toEqual(['OWN']);
  process.kill(first.pid);
  await hasEnded(first.pid);

  const second = (await use('about')).seen.data;
  await isRunning(second.pid);
  expect((await use('dump')).seen.outcome).toBe('error');
  await shop.stop();
  await hasEnded(second.pid);
});
