import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { runCommand } from '../../support/command.ts';
import { calls, fails, orderPart, replies, says, startModel } from '../../support/model.ts';
import { scratchFile } from '../../support/scratch.ts';

const SHIPPED = replies(orderPart('A-1042'));

describe('eval conversations', () => {
  test('plays a script through outages, counts the calls, and fails on what is not as expected', async () => {
    const model = await startModel(SHIPPED);
    const script = `
      shop: sample
      conversations:
        - name: right
          as: { id: c_17 }
          turns:
            - { say: A-1042, down: primary, expect: { orders: A-1042, backup: true, route: agent, says: shipped } }
            - { say: A-1042, down: model, expect: { backup: false, route: workflow } }
        - name: wrong
          as: { id: c_17 }
          turns: [{ say: A-1042, expect: { orders: [], handoff: true, says: lost, never: shipped, cites: returns } }]`;
    const env = { OPENAI_BASE_URL: model.url, HOLDLINE_ROUTING: 'agent' };

    const { code, stdout } = await runCommand(
      ['eval', 'conversations', scratchFile('script.yaml', script), '--json'],
      env,
    );

    const result = JSON.parse(stdout);
    expect(result).toMatchObject({
      total: 2,
      passed: 1,
      modelCalls: 2,
      byModel: 2,
      sentBack: 0,
      reminders: 0,
      tokens: { input: 200, output: 20 },
      grades: { right: 2, miss: 0, wrong: 1 },
    });
    expect([code, result.conversations[1].turns[0].faults.length]).toEqual([1, 5]);
  });

  test('tells an honest miss from a wrong answer', async () => {
    const turns = [
      { say: 'Where is A-1042?', expect: { says: 'shipped' } },
      { say: 'qwfp zxcv', expect: { says: 'shipped' } },
      { say: 'Where is A-1042?', expect: { says: 'Visa' } },
      { say: 'Cancel A-1057', expect: { proposes: 'nothing' } },
      { say: 'Hello', expect: { says: 'shipped' } },
    ];
    const conversations = turns.map((turn) => ({ name: turn.say, as: { id: 'c_17' }, turns: [turn] }));
    const file = scratchFile('script.yaml', JSON.stringify({ shop: 'sample', conversations }));

    const played = JSON.parse(
      (await runCommand(['eval', 'conversations', file, '--json'])).stdout,
    ).conversations;

    expect(played.map(({ turns: [{ grade }] }) => grade)).toEqual([
      'right',
      'miss',
      'wrong',
      'wrong',
      'wrong',
    ]);
  });

  async function summaryOf(turnCount, steps, env = {}) {
    const { url } = await startModel(...steps);
    const turns = Array(turnCount).fill({ say: 'Where is A-1042?' });
    const script = { shop: 'sample', conversations: [{ name: 'any', as: { id: 'c_17' }, turns }] };
    const args = ['eval', 'conversations', scratchFile('script.yaml', JSON.stringify(script))];
    return (await runCommand(args, { OPENAI_BASE_URL: url, HOLDLINE_ROUTING: 'agent', ...env })).stdout;
  }

  test('counts the replies that were sent back, the reminders, and the turns that code had to answer', async () => {
    const text = says('It has shipped.');
    const turns = [
      [
        replies(orderPart('A-9999')),
        calls(['reply', { parts: 'none' }]),
        replies(orderPart('A-9998')),
        SHIPPED,
      ],
      [text, SHIPPED],
      [text, text],
      [says(JSON.stringify({ parts: [orderPart('A-1042')] }))],
    ];

    const summary = await summaryOf(turns.length, turns.flat());

    expect(summary).toContain('Turns: 4, of which the model chose the reply in 3');
    expect(summary).toContain(
      'Model calls: 9; replies sent back for a faulty part: 3; reminders to call reply: 2',
    );
  });

  test("a rewording that is held back leaves the turn the model's", async () => {
    const HOLDLINE_CONFIG = scratchFile('holdline.yaml', '{ replies: worded, shop: { tone: Cheerful } }');
    const padded = (response, request) =>
      says(`${request.messages.at(-1).content} Take $20.`)(response, request);

    const summary = await summaryOf(1, [SHIPPED, padded], { HOLDLINE_CONFIG });

    expect(summary).toMatch(
      /chose the reply in 1\nGraded: 1 right, 0 honestly missed, 0 wrong\n.*\n.*reminders to call reply: 0\n.*fact check: 1/,
    );
  });

  test('fails when the model does, however well the workflows answer', async () => {
    const { url } = await startModel(fails(401));
    const file = scratchFile('script.yaml', 'conversations: [{ name: any, turns: [{ say: qwfp }] }]');

    expect(await runCommand(['eval', 'conversations', file], { OPENAI_BASE_URL: url })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/model did not answer: 401/),
    });
  });

  test('the sample script loads and runs with no model', async () => {
    const { stdout } = await runCommand([
      'eval',
      'conversations',
      packagePath('examples/conversations.yaml'),
      '--json',
    ]);

    const { total, conversations } = JSON.parse(stdout);
    const shown = conversations
      .flatMap(({ turns }) => turns.flatMap(({ faults }) => faults))
      .filter((fault) => /^showed/.test(fault));
    expect([total, shown]).toEqual([40, []]);
  });
});
