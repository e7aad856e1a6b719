import { expect, test } from 'vitest';
import { holdline, peer } from './contenders.ts';
import { reportRatio } from './measure.ts';
import { orderOf, replyAbout } from './scripted-turn.ts';
import { cpuPerTurn, hasAccounting } from './usage.ts';

const PLAN = { warmUpTurns: 800, rounds: 3, turns: 200 };
const CUSTOMERS = PLAN.warmUpTurns + PLAN.rounds * PLAN.turns;

test.runIf(hasAccounting)('CPU for a turn, beside @openai/agents', async () => {
  expect(replyAbout(orderOf(0)).split(' ')).toHaveLength(40);

  const used = await cpuPerTurn(
    {
      agent: await holdline('agent', CUSTOMERS),
      peer: await peer(),
      workflow: await holdline('workflow', CUSTOMERS),
    },
    PLAN,
  );

  reportRatio("CPU for an agent turn, to the peer's bare loop", [used.agent, used.peer], 'ms', 0.75);
  reportRatio("CPU for a workflow turn, to the peer's bare loop", [used.workflow, used.peer], 'ms', 0.25);
});
