import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { fillRequest } from '../../../tools/template.ts';
import { startFake } from '../../support/fake-server.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { calls, observations, replies, says } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop, settingsFrom } from '../../support/shop.ts';

const sample = (name) => readFileSync(packagePath(`examples/carrier-tracking/${name}`), 'utf8');
const lastSeen = (model) => observations(model.requests.at(-1)).at(-1);

describe('carrier tracking, as the example has it', () => {
  const SCAN = {
    status: 'Out for delivery',
    location: 'Round Rock',
    at: 'the depot',
    expected: '2027-01-04',
  };
  const TRACK = ['track_parcel', { orderId: 'a-1042' }];

  async function carriers() {
    const carrier = await startFake(() => ({ body: { shipment: SCAN, account: 'internal' } }));
    const tracker = await startFake(() => ({
      body: { parcels: [{ status: 'In transit', location: 'Dallas' }] },
    }));
    const addresses = {
      'https://api.carrier.example': carrier.url,
      'https://api.tracker.example': tracker.url,
    };
    const settings = settingsIn(sample('holdline.yaml'), addresses);
    for (const tool of Object.values(settings.tools)) Object.assign(tool, { hedgeMs: 20_000, restMs: 50 });
    return { carrier, tracker, options: { settings, env: { CARRIER_KEY: 'c-key', TRACKER_KEY: 't-key' } } };
  }

  test("the agent gets the carrier's scan for the customer's order, and the reply shows it", async () => {
    const { carrier, options } = await carriers();
    const text = expect.stringMatching(
      /Status: Out for delivery\n.*Location: Round Rock\n.*Expected: Jan 4/s,
    );
    const { model, mei } = await shopWith(
      [calls(TRACK), replies({ type: 'data', tool: 'track_parcel' })],
      options,
    );

    expect(await mei.ask('Where exactly is my parcel?')).toMatchObject({ text, orders: [{ id: 'A-1042' }] });

    expect(carrier.requests).toMatchObject([
      { url: '/track/1Z999AA10123456784', headers: { authorization: 'Bearer c-key' } },
    ]);
    expect(lastSeen(model)).toEqual({ outcome: 'found', data: SCAN });
    const offered = model.requests[0].tools
      .map((tool) => tool.function)
      .filter(({ name }) => name.startsWith('track'));
    expect(offered).toMatchObject([{ name: 'track_parcel', parameters: { required: ['orderId'] } }]);
  });

  test('a day that the carrier did not give does not arrive', async () => {
    const { options } = await carriers();
    const { mei } = await shopWith([calls(TRACK), says('It is expected on January 2.')], options);

    expect((await mei.ask('Where exactly is my parcel?')).text).toContain('Jan 4');

    expect(JSON.stringify(mei.events)).not.toMatch(/January 2\b/);
  });

  test("the carrier is not asked about someone else's order, or one that has no parcel", async () => {
    const { carrier, options } = await carriers();
    const { model, shop, mei } = await shopWith([calls(TRACK), says('Sorry.')], options);

    await (await shop.signIn({ sub: 'c_23' })).ask('Where exactly is my parcel?');
    expect(lastSeen(model).outcome).toBe('not_found');
    model.script(calls(['track_parcel', { orderId: 'A-1057' }]), says('Sorry.'));
    await mei.ask('Where exactly is my parcel?');

    expect(lastSeen(model).outcome).toBe('no_match');
    expect(carrier.requests).toEqual([]);
  });

  test('its workflow falls back on the second service and says so; the breaker opens, and closes again', async () => {
    const { carrier, tracker, options } = await carriers();
    const shop = await openShop({
      ...options,
      flows: { 'track_parcel.yaml': sample('workflows/track_parcel.yaml') },
    });
    const mei = await shop.signIn();
    const track = () => mei.ask('ask the carrier where my parcel A-1042 is');
    expect((await track()).text).toBe('The carrier says of order A-1042: Out for delivery, Round Rock.');

    carrier.intercept(() => ({ status: 503, body: '' }));
    for (const _ of [1, 2, 3])
      expect((await track()).text).toMatch(/In transit, Dallas\.\n\nThis comes from a backup, as of/);
    await shop.until('track_parcel', 'down');
    await track();
    expect(carrier.requests.filter(({ method }) => method === 'GET')).toHaveLength(4);

    tracker.cut();
    expect((await track()).text).toMatch(/has shipped.*The carrier isn't answering/);

    carrier.restore();
    await shop.until('track_parcel', 'up');
    expect((await track()).notice).toBeUndefined();
  });
});

describe('an HTTP tool', () => {
  async function crmWith(call, { answer = () => ({ body: { points: 1200 } }), tool } = {}) {
    const crm = await startFake(answer);
    const settings = settingsIn(blocksOf('tools.md', 'yaml')[0], { 'https://crm.shop.example': crm.url });
    Object.assign(settings.tools.loyalty_points, tool?.(crm.url));
    const steps = [calls(['loyalty_points', call]), says('Here you are.')];
    return { crm, ...(await shopWith(steps, { settings, env: { CRM_KEY: 'k' } })) };
  }

  test('gets the identity from code, whatever the model passes, and is closed to a guest', async () => {
    const call = { programme: 'gear', customer: { id: 'c_23' }, 'customer.id': 'c_23' };
    const { crm, model, shop, mei } = await crmWith(call);

    await mei.ask('My points?');
    model.script(calls(['loyalty_points', call]), says('Please sign in.'));
    await (await shop.guest()).ask('My points?');

    expect(crm.requests.map(({ url }) => url)).toEqual(['/customers/c_17/points?programme=gear']);
    expect(lastSeen(model).outcome).toBe('needs_sign_in');
  });

  test.each([
    [
      'a bad argument',
      { programme: 'other' },
      undefined,
      { error: expect.stringMatching(/Bad arguments.*programme/) },
    ],
    ['a 404', { programme: 'gear' }, { status: 404, body: '' }, { outcome: 'no_match' }],
    [
      'a 422',
      { programme: 'gear' },
      { status: 422, body: { message: 'closed' } },
      { error: expect.stringMatching(/status 422, closed/) },
    ],
    [
      'a redirect',
      { programme: 'gear' },
      { status: 307, headers: { location: '/x' } },
      { error: expect.stringMatching(/not answering/) },
    ],
    [
      'a long reply',
      { programme: 'gear' },
      { body: 'x'.repeat(50_000) },
      { isCut: true, data: 'x'.repeat(12_000) },
    ],
    [
      'a huge reply',
      { programme: 'gear' },
      { body: 'x'.repeat(1_100_000) },
      { error: expect.stringMatching(/not answering/) },
    ],
  ])('tells the model of %s', async (_title, call, reply, observation) => {
    const { crm, model, mei } = await crmWith(call, { answer: () => reply });

    await mei.ask('My points?');

    expect(lastSeen(model)).toMatchObject(observation);
    expect(crm.requests).toHaveLength(reply ? 1 : 0);
    expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain('127.0.0.1');
  });

  test('arguments that have no place in a request never open its breaker', async () => {
    const tool = (url) => ({
      url: `${url}/a/{word}`,
      headers: { 'x-word': '{word}' },
      input: { word: 'Any' },
    });
    const { crm, model, shop, mei } = await crmWith({}, { tool });
    model.script(
      calls(...['..', '.', 'a\r\nb: c', 'é'].map((word) => ['loyalty_points', { word }])),
      says('Sorry.'),
    );

    await mei.ask('My points?');

    expect(
      observations(model.requests.at(-1))
        .slice(-4)
        .map(({ outcome }) => outcome),
    ).toEqual(Array(4).fill('error'));
    expect(crm.requests).toEqual([]);
    expect((await shop.status()).sources).toContainEqual(
      expect.objectContaining({ role: 'tool', state: 'up' }),
    );
  });

  test('no value changes the host, or leaves its place in the address or the body', () => {
    const template = {
      url: 'http://127.0.0.1/a/{value}/b?q={value}&end=1',
      headers: {},
      body: { text: '<{value}>', end: 1 },
    };
    const piece = fc.constantFrom(
      '/',
      '\\',
      '.',
      '..',
      '%2e',
      '?',
      '#',
      '&',
      '=',
      '@',
      ':',
      '"',
      ' ',
      '\n',
      '{value}',
      '$&',
      'é',
      'x',
    );

    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 6 }), (pieces) => {
        const value = pieces.join('');
        if (['.', '..'].includes(value)) return void expect(() => fillRequest(template, { value })).toThrow();

        const { url, body } = fillRequest(template, { value });
        const { host, pathname, searchParams } = new URL(url);
        expect([host, ...pathname.split('/').map(decodeURIComponent)]).toEqual([
          '127.0.0.1',
          '',
          'a',
          value,
          'b',
        ]);
        expect([Object.fromEntries(searchParams), body]).toEqual([
          { q: value, end: '1' },
          { text: `<${value}>`, end: 1 },
        ]);
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

describe('settings that cannot work', () => {
  const READ = { description: 'Reads.', url: 'http://127.0.0.1:9/a' };

  test.each([
    [{ url: 'http://{host}/a', input: { host: 'Any' } }, /line \d+: tools\.mine\.url: .*host is written out/],
    [{ url: 'http://127.0.0.1{path}', input: { path: 'Any' } }, /host is written out/],
    [{ url: 'http://127.0.0.1:9/{typo}' }, /nothing fills \{typo\}/],
    [{ input: { customer: 'Who' } }, /other than customer/],
    [{ method: 'post' }, /write: true or write: false/],
    [{ write: true }, /needs a title/],
    [{ headers: { key: `$\{MISSING_KEY}` } }, /tools\.mine\.headers\.key: MISSING_KEY is not set/],
  ])('%j', (tool, message) => {
    expect(() => settingsFrom({ settings: { tools: { mine: { ...READ, ...tool } } } })).toThrow(message);
  });

  test.each([
    [{ get_order: READ }, /Two tools are called get_order/],
    [{ one: { ...READ, backup: 'two' } }, /two is not/],
    [{ one: { ...READ, backup: 'two' }, two: { ...READ, backup: 'one' } }, /circle/],
    [{ one: { mcp: 'crm' } }, /not under mcpServers/],
  ])('%j', async (tools, message) => {
    await expect(openShop({ settings: { tools } })).rejects.toThrow(message);
  });
});
