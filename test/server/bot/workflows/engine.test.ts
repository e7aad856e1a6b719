import { describe, expect, test } from 'vitest';
import { SAM } from '../../../support/customer.ts';
import { START, shopWithFlow, startEndpoint } from '../../../support/flows.ts';
import { fails, gate, says, startModel } from '../../../support/model.ts';

const replyOf = async (steps, options?) => (await (await shopWithFlow(steps, options)).mei.ask(START)).text;

describe('control', () => {
  test('a sequence passes outputs on, and a branch reads them', async () => {
    const { mei } = await shopWithFlow(`
      - { tool: get_order, with: { orderId: A-1042 }, save: found }
      - say: "Hi {{ customer.name }}: {{ found.order.id }}, {{ found.order.total | money: found.order.currency }}."
      - if: found.order.status == "delivered"
        do: [{ say: Delivered. }]
        else: [{ say: On its way. }, { end: true }]
      - say: Never said.`);

    expect(await mei.ask(START)).toMatchObject({
      text: 'Hi Mei Lin: A-1042, $299.00.\nOn its way.',
      orders: [{ id: 'A-1042' }],
    });
  });

  test('parallel branches are under way together, and speak in their written order', async () => {
    const secondArrived = gate();
    const { url } = await startEndpoint(async (request) => {
      if (request.url === '/slow') await secondArrived();
      else secondArrived.open();
      return request.url;
    });

    expect(
      await replyOf(`
      - parallel:
          - do: [{ http: "${url}/slow", save: a }, { say: "{{ a }}" }]
          - do: [{ http: "${url}/quick", save: b }, { say: "{{ b }}" }]
      - say: "{{ a }}{{ b }}"`),
    ).toBe('/slow\n/quick\n/slow/quick');
  });

  test('loops stop at their end, or at their bound', async () => {
    expect(
      await replyOf(`
      - { tool: list_orders, save: list }
      - { for: order, in: list.orders, max: 2, do: [{ say: "{{ order.id }}" }] }
      - set: { count: 0 }
      - { while: count < 2, max: 9, do: [{ set: { count: "{{ count | plus: 1 }}" } }] }
      - { while: "true", max: 3, do: [{ set: { count: "{{ count | plus: 10 }}" } }] }
      - say: "{{ count }}"`),
    ).toBe('A-1057\nA-1042\n32');
  });

  test('nested loops cannot run away with a turn', async () => {
    const { shop, mei } = await shopWithFlow(`
      - { while: "true", max: 100, do: [{ while: "true", max: 100, do: [{ set: { a: 1 } }] }] }`);

    expect((await mei.ask(START)).author).toBe('system');
    expect((await shop.turnsOf(mei))[0].steps).toMatchObject([
      { outcome: 'failed', cause: expect.stringMatching(/too many steps/) },
    ]);
  });

  test('a sub-flow has variables of its own, and its end is not the end of its caller', async () => {
    const others = {
      'double.yaml':
        'inputs: [n]\nsteps: [{ set: { n: "{{ n | times: 2 }}" } }, { end: true }, { say: No. }]',
    };

    expect(
      await replyOf(
        `
      - set: { n: 4 }
      - { run: double, with: { n: "{{ n }}" }, save: result }
      - say: "{{ n }} {{ result.n }}"`,
        { others },
      ),
    ).toBe('4 8');
  });

  test('a failure or a timeout takes the error branch, and the flow goes on', async () => {
    const { url } = await startEndpoint((request, response) =>
      request.url === '/broken' ? response.writeHead(500).end() : new Promise(() => {}),
    );

    expect(
      await replyOf(`
      - { http: "${url}/broken", onError: [{ say: "{{ error }}" }] }
      - { http: "${url}/silent", timeout: 50ms, onError: [{ say: Too slow. }] }
      - { tool: get_order, with: { orderId: [] }, onError: [{ say: Bad input. }] }
      - say: Done.`),
    ).toMatch(/answered 500\nToo slow.\nBad input.\nDone.$/);
  });

  test.each([
    ['fails', '- { tool: get_order }'],
    ['has nothing to say', '- end: true'],
  ])('a flow that %s leaves the customer with a person', async (_name, steps) => {
    const { shop, mei } = await shopWithFlow(`  ${steps}`);

    expect((await mei.ask(START)).text).toMatch(/member of our team/);
    expect((await shop.signIn()).owner).toBe('queue');
  });
});

describe('an HTTP step', () => {
  test("keeps a customer's text in its place in the address, the body and the reply", async () => {
    const { url, requests } = await startEndpoint(() => ({}));
    const { mei } = await shopWithFlow(
      `
      - { ask: "Name?", save: name }
      - http: "${url}/people/{{ name }}?q={{ name }}"
        headers: { authorization: "Bearer {{ env.FLOW_KEY }}" }
        body: { name: "{{ name }}", tags: [1, "x{{ name }}"] }
      - say: "Saved {{ name }}"`,
      { env: { FLOW_KEY: 'secret' } },
    );
    const name = '../x?a=1&b="{{ env.FLOW_KEY }}"#';

    await mei.ask(START);
    expect((await mei.ask(name)).text).toBe(`Saved ${name}`);

    const encoded = encodeURIComponent(name);
    expect(requests).toMatchObject([
      {
        method: 'POST',
        url: `/people/${encoded}?q=${encoded}`,
        headers: { authorization: 'Bearer secret', 'idempotency-key': expect.any(String) },
        body: JSON.stringify({ name, tags: [1, `x${name}`] }),
      },
    ]);
  });

  test('gives each request of a turn a key of its own', async () => {
    const { url, requests } = await startEndpoint(() => ({}));

    await replyOf(
      `      - { while: "true", max: 2, do: [{ http: "${url}/same", method: post }] }\n      - say: Done.`,
    );

    expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
  });

  test('refuses a dot segment, a redirect and a huge reply', async () => {
    const { url, requests } = await startEndpoint((request, response) =>
      request.url === '/moved'
        ? response.writeHead(302, { location: '/elsewhere' }).end()
        : 'x'.repeat(200_000),
    );
    const failing = (path) => `      - { http: "${url}${path}", onError: [{ say: "{{ error }}" }] }\n`;

    const reply = await replyOf(
      `      - set: { up: ".." }\n${['/a/{{ up }}/b', '/moved', '/huge'].map(failing).join('')}`,
    );

    expect(reply.split('\n')).toEqual(
      [/cannot be part/, /answered 302/, /larger than/].map((cause) => expect.stringMatching(cause)),
    );
    expect(requests.map((request) => request.url)).toEqual(['/moved', '/huge']);
  });

  test('is cached only if it asks, by its input and its customer, and never once an order has been read', async () => {
    const { url, requests } = await startEndpoint(() => 'ok');
    const { shop, mei } = await shopWithFlow(`
      - { http: "${url}/cached?q={{ message.text | size }}", cache: 1h }
      - { http: "${url}/plain" }
      - { tool: list_orders }
      - { http: "${url}/after-orders", cache: 1h }
      - say: Done.`);

    for (const text of [START, START, `${START}!`]) await mei.ask(text);
    await (await shop.signIn(SAM)).ask(START);

    const count = (path) => requests.filter((request) => request.url.startsWith(path)).length;
    expect(['/cached', '/plain', '/after-orders'].map(count)).toEqual([3, 4, 4]);
  });
});

describe('a model step', () => {
  const JOBS = `
      - { classify: "{{ message.text }}", into: [urgent, not urgent], save: kind, cache: 1h, onError: [{ set: { kind: unknown } }] }
      - { extract: "{{ message.text }}", fields: { sport: the sport, day: the day }, save: got, onError: [{ say: No fields. }] }
      - { word: Confirm it., from: "{{ got.sport }}", onError: [{ say: Plain words. }] }
      - say: "{{ kind }}/{{ got.sport }}/{{ got.day }}"`;

  test('classifies, extracts and words, each in one call with no tools', async () => {
    const rest = [says('```json\n{"sport": "kayak", "other": 1}\n```'), says('Booked, gladly.')];
    const model = await startModel(says('Not urgent.'), ...rest, ...rest);
    const { mei } = await shopWithFlow(JOBS, { model });

    for (const _ of ['first', 'cached'])
      expect((await mei.ask(START)).text).toBe('Booked, gladly.\nnot urgent/kayak/');

    expect(model.requests.map(({ tools, messages }) => [tools, messages.length])).toEqual(
      Array(5).fill([undefined, 2]),
    );
  });

  test('whose words fail the fact check takes its error branch', async () => {
    const model = await startModel(says('Order A-1042 was refunded $999.00.'));
    const steps = `
      - { tool: get_order, with: { orderId: A-1042 }, save: a }
      - { word: Tell them., from: "{{ a | json }}", onError: [{ say: "{{ a.order.status }}" }] }`;

    expect(await replyOf(steps, { model })).toBe('shipped');
  });

  test('takes its error branch on rubbish, on a failure and with no model', async () => {
    const model = await startModel(says('Maybe?'), says('Not JSON.'), fails(401));
    const expected = 'No fields.\nPlain words.\nunknown//';

    expect([await replyOf(JOBS, { model }), await replyOf(JOBS)]).toEqual([expected, expected]);
  });
});
