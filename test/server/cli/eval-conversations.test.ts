import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { runCommand } from '../../support/command.ts';
import { fails, says, startModel } from '../../support/model.ts';
import { scratchFile } from '../../support/scratch.ts';

describe('eval conversations', () => {
  test('plays a script through outages, counts the calls, and fails on what is not as expected', async () => {
    const model = await startModel(says('It has shipped.'));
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
      tokens: { input: 200, output: 20 },
    });
    expect([code, result.conversations[1].turns[0].faults.length]).toEqual([1, 5]);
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
