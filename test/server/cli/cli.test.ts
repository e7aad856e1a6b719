import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { loadSettings } from '../../../server/settings/settings.ts';
import { runCommand } from '../../support/command.ts';
import { startFake } from '../../support/fake-server.ts';
import { calls, replyCall, startModel } from '../../support/model.ts';
import { runProcess, startProcess } from '../../support/process.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';

test('eval intents scores the router, with the intents of the flows that the shop has', async () => {
  const rows = [
    { text: 'Where is my order?', intent: 'order_status' },
    { text: 'it came broken', intent: 'damaged_item' },
    { text: 'Talk to a person', intent: 'cancel_order' },
    { text: 'qwfp zxcv', intent: 'order_status' },
  ];
  const file = scratchFile('rows.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
  const env = { HOLDLINE_WORKFLOWS_DIR: packagePath('examples/workflows') };

  const { stdout } = await runCommand(['eval', 'intents', file, '--json'], env);

  expect(JSON.parse(stdout)).toEqual({
    total: 4,
    accuracy: 0.5,
    sure: { total: 3, accuracy: expect.closeTo(2 / 3) },
  });
});

test("ask gives a shop's own tool the id of the customer", async () => {
  const { url } = await startFake(({ query }) => ({ body: { points: query.who === 'c_17' ? 1200 : 0 } }));
  const model = await startModel(calls(['points', {}], replyCall({ type: 'data', tool: 'points' })));
  const tools = {
    points: { description: 'Loyalty points.', url: `${url}/?who={customer.id}`, hedgeMs: 5_000 },
  };
  const env = {
    HOLDLINE_CONFIG: scratchFile('holdline.yaml', JSON.stringify({ tools })),
    HOLDLINE_ROUTING: 'agent',
    OPENAI_BASE_URL: model.url,
  };
  const ask = (...flags) => runCommand(['ask', 'How many points do I have?', ...flags], env);

  expect((await ask('--as', 'mei@example.com', '--id', 'c_17')).stdout).toContain('Points: 1200');
  expect((await ask('--id', 'c_17')).stderr).toMatch(/--id.*--as/);
});

describe('serve', () => {
  test('needs no settings, keeps its secrets private, and refuses a second service on its folder or port', async () => {
    const env = { HOLDLINE_DATA_DIR: scratchFolder() };
    const { url, kill } = await startProcess(['serve'], env);
    const keyFile = join(env.HOLDLINE_DATA_DIR, 'api-key');
    const headers = { authorization: `Bearer ${readFileSync(keyFile, 'utf8').trim()}` };

    expect((await (await fetch(`${url}/api/v1/status`, { headers })).json()).backup.orders).toBe(0);
    expect(statSync(keyFile).mode & 0o077).toBe(0);
    expect((await runProcess(['serve'], env)).stderr).toMatch(/Another Holdline is running/);
    expect((await runProcess(['serve'], { PORT: new URL(url).port })).stderr).toMatch(
      /Cannot listen.*Set PORT/,
    );
    expect(await kill('SIGTERM')).toBe(0);

    const restarted = await startProcess(['serve'], env);
    expect((await fetch(`${restarted.url}/api/v1/status`, { headers })).status).toBe(200);
  });

  test('the demo ignores MONGODB_URI and keeps to a folder of its own', async () => {
    const env = { HOLDLINE_DATA_DIR: scratchFolder(), MONGODB_URI: 'not even a URI' };
    const { url } = await startProcess(['demo'], env);

    expect((await (await fetch(`${url}/demo/state`)).json()).status.sources[0].name).toBe('embedded');
    expect(readdirSync(env.HOLDLINE_DATA_DIR)).toEqual(['demo']);
  });
});

describe('settings', () => {
  test('.env is read, and the environment wins over it', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), '\uFEFFHOLDLINE_ROUTING=sometimes\r\n');

    expect((await runCommand(['ask', 'hello'], {}, folder)).stderr).toMatch(/HOLDLINE_ROUTING.*auto/);
    expect((await runCommand(['ask', 'hello'], { HOLDLINE_ROUTING: 'auto' }, folder)).code).toBe(0);
  });

  test.each([
    [{ PORT: 'eighty' }, /PORT: expected a port/],
    [{ HOLDLINE_IDENTITY_SECRET: 'short' }, /HOLDLINE_IDENTITY_SECRET: expected 32/],
    [{ MONGODB_URI: 'localhost' }, /MONGODB_URI: .*mongodb:\/\//],
    [{ OPENAI_BASE_URL: 'localhost:8080' }, /OPENAI_BASE_URL: .*http/],
    [{ OPENAI_MODEL: 'some-model' }, /OPENAI_MODEL: .*OPENAI_API_KEY/],
    [{ HOLDLINE_CONFIG: 'nowhere.yaml' }, /Cannot read nowhere.yaml/],
  ])('%o is refused with its cause', (env, cause) => {
    expect(() => loadSettings(env)).toThrow(cause);
  });

  test.each([
    ['shop:\n  name: A\n  timezone: UTC', /line 3: shop: .*"timezone"/],
    ['# Hours\nshop:\n  timeZone: Mars/Olympus', /line 3: shop.timeZone: expected a time zone/],
    [
      'maintenance:\n  - from: 2027-01-10 02:00\n    until: 2027-01-10T04:00Z',
      /line 2: maintenance.0.from: .*its zone/,
    ],
    ['maintenance:\n  - from: 2027-01-10T05:00Z\n    until: 2027-01-10T04:00Z', /line 2: .*later than/],
    ['orders:\n\thedgeMs: 1', /line 2: Tabs/],
  ])('a wrong file is refused with its line and cause: %j', (text, cause) => {
    expect(() => loadSettings({ HOLDLINE_CONFIG: scratchFile('holdline.yaml', text) })).toThrow(cause);
  });

  test('the example file loads', () => {
    const settings = loadSettings({ HOLDLINE_CONFIG: packagePath('examples/holdline.yaml') });

    expect(settings.maintenance).toEqual([
      { from: Date.UTC(2027, 0, 10, 8), until: Date.UTC(2027, 0, 10, 10) },
    ]);
  });
});
