import { expect, test } from 'vitest';
import { holdline, peer } from './contenders.ts';
import { reportRatio } from './measure.ts';
import { orderOf, textAbout } from './scripted-turn.ts';
import { cpuPerTurn, hasAccounting } from './usage.ts';

const PLAN = { warmUpTurns: 800, rounds: 3, turns: 200 };
const CUSTOMERS = PLAN.warmUpTurns + PLAN.rounds * PLAN.turns;

test.runIf(hasAccounting)('CPU for a turn, beside @openai/agents', async () => {
  expect(textAbout(orderOf(0)).split(' ')).toHaveLength(40);

  const used = await cpuPerTurn(
    {
      twoCalls: await holdline('twoCalls', CUSTOMERS),
      peer: await peer(),
      oneCall: await holdline('oneCall', CUSTOMERS),
      workflow: await holdline('workflow', CUSTOMERS),
    },
    PLAN,
  );

  const besidePeer = (turn, figure, target) =>
    reportRatio(`CPU for ${turn}, to the peer's bare loop`, [figure, used.peer], 'ms', target);
  besidePeer('a turn of two model calls', used.twoCalls, 1);
  besidePeer('the same question in one call', used.oneCall, 0.75);
  besidePeer('a workflow turn', used.workflow, 0.4);
});
