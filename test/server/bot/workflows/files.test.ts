import { afterEach, describe, expect, test, vi } from 'vitest';
import { sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { packagePath } from '../../../../server/settings/package-path.ts';
import { runCommand } from '../../../support/command.ts';
import { scratchFiles } from '../../../support/scratch.ts';
import { openShop } from '../../../support/shop.ts';

afterEach(() => void vi.useRealTimers());

describe('a broken file', () => {
  const start = (flows) => openShop({ flows, orders: null });

  test.each([
    ['- say: "Hi\n  - say: there', /line \d: .*quote/],
    ['- say: Hi\n  - shout: Hi', /line 3: .*expected a step that has one of: say, ask/],
    ['- say: Hi\n    sav: x', /line 3: .*"sav"/],
    ['- say: "{% if %}"', /line 2: steps.0.say: /],
    ['- say: "{{ 1 | shout }}"', /line 2: .*filter: shout/],
    ['- ask: Name?\n    save: name\n  - say: "{{ nmae }}"', /line 4: .*no step sets "nmae"/],
    ['- if: message.text = "a"\n    do: [{ say: Hi }]', /line 2: .*compare with ==/],
    ['- if: message.text | size > 3\n    do: [{ say: Hi }]', /line 2: .*filter must come in a `set` step/],
    ['- if: message\n    do:\n      - say: Hi\n      - tool: get_ordr', /line 5: .*get_order/],
    ['- while: message\n    do: [{ say: Hi }]', /line 2: steps.0.max/],
    ['- wait: soon', /line 2: .*such as 30s/],
    ['- say: { ko: Annyeong }', /line 2: .*ko/],
    ['- parallel:\n      - ask: Name?', /line 2: .*cannot ask or wait/],
    ['- http: "https://{{ message.text }}/x"', /line 2: .*host is written out/],
    ['- http: "http://127.0.0.1/{{ env.HOME }}"', /line 2: .*HOME is not set.*FLOW_/],
    ['- say: "{{ env.FLOW_KEY }}"', /line 2: .*no step sets "env"/],
    ['- tool: get_order\n    with: { id: A-1042 }', /line 2: .*takes no "id", only: orderId, email/],
    ['- run: find_order\n    with: { candidates: [] }', /line 2: .*takes no "candidates"/],
    ['- say: Price: 5', /line 2: .*put text in quotes/],
    ['- run: nowhere', /line 2: .*no flow named "nowhere"/],
    ['- run: broken', /line 2: .*circle/],
    ['- say: Hi\ntrigger:\n  schedule: every day', /line 4: trigger.schedule/],
    ['- say: Hi\ntrigger:\n  intent: mine', /line 3: .*three examples/],
  ])('is refused with its name, line and cause: %j', async (steps, cause) => {
    const failure = await start({ 'broken.yaml': `steps:\n  ${steps}` }).catch((error) => error.message);

    expect(failure).toMatch(cause);
    expect(failure).toMatch(/broken\.yaml, line/);
  });

  test('two flows cannot have one intent', async () => {
    const flow = 'trigger: { intent: cancel_order }\nsteps: [{ say: Hi }]';

    await expect(start({ 'a.yaml': flow, 'b.yml': flow })).rejects.toThrow(
      /b\.yml: .*"a" already has the intent/,
    );
  });

  test('stops the command', async () => {
    const env = { HOLDLINE_WORKFLOWS_DIR: scratchFiles({ 'mine.yaml': 'steps: []' }) };

    expect(await runCommand(['serve'], env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/mine\.yaml, line 1/),
    });
  });
});

test('a file saved on Windows may take over a built-in intent', async () => {
  const flows = {
    'Cancel.YML':
      '\uFEFFtrigger:\r\n  intent: cancel_order\r\nsteps:\r\n  - say: Use the link in your receipt.\r\n',
  };
  const mei = await (await openShop({ flows })).signIn();

  expect((await mei.ask('I want to cancel my order')).text).toBe('Use the link in your receipt.');
});

describe('the examples', () => {
  const env = { HOLDLINE_WORKFLOWS_DIR: packagePath('examples/workflows') };
  const lastText = async (shop, { conversationId }) =>
    (await shop.api(`/conversations/${conversationId}`)).messages.at(-1)?.text;

  test.each([
    [['my item arrived damaged', 'A-1042', 'The left cup is cracked', 'A replacement'], /written that down/],
    [['收到的商品損壞了', '第二個', '左邊裂開了', '換貨'], /記錄下來了/],
  ])('a damaged item is reported to staff with no model: %j', async (messages, ending) => {
    const shop = await openShop({ env });
    const mei = await shop.signIn();

    const replies = [];
    for (const text of messages) replies.push(await mei.ask(text));

    expect(replies.at(-1).text).toMatch(ending);
    const [{ handoff }] = shop.conversations.journal.events(mei.conversationId, ['owner']);
    expect(handoff.reason).toBe(
      `Damaged item in A-1042 (not assessed); wants a replacement. In their words: ${messages[2]}`,
    );
  });

  test('a late delivery is followed up after three days', async () => {
    const shop = await openShop({ env });
    const ack = await shop.api('/events', {
      name: 'delivery.delayed',
      customerId: 'c_17',
      data: { orderId: 'A-1042' },
    });
    await expect.poll(() => lastText(shop, ack)).toMatch(/A-1042 is running late/);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 73 * 3_600_000, shouldAdvanceTime: true });
    await expect.poll(() => lastText(shop, ack)).toMatch(/has shipped.*Shall our team chase it/);

    expect((await (await shop.signIn()).ask('yes')).text).toMatch(/member of our team/);
  });

  test('a slow order is raised once', async () => {
    const shop = await openShop({ env, orders: sampleOrders(new Date(Date.now() - 20 * 86_400_000)) });
    const mei = await shop.signIn();
    const morning = () =>
      shop.conversations.signal(mei.conversationId, { kind: 'schedule', flow: 'slow-orders' });

    morning();
    await mei.until('message:created', ({ text }) => /A-1042.*chase it/.test(text));
    expect((await mei.ask('no')).text).toBe('All right.');
    morning();

    await expect.poll(() => shop.turnsOf(mei)).toHaveLength(3);
    expect(await lastText(shop, mei)).toBe('All right.');
  });
});
