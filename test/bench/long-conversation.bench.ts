import { expect, test } from 'vitest';
import { repeat, reportRatio } from './measure.ts';
import { customerOf, shopFor, startScriptedModel, TURNS } from './scripted-turn.ts';
import { cpuPerTurn, hasAccounting } from './usage.ts';

const PLAN = { warmUpTurns: 50, rounds: 3, turns: 50 };

/** A turn adds two messages, so a short conversation is measured from 16 messages to 24. */
const SHORT = { earlier: 8, measured: 5 };
const LONG_EARLIER = 1_000;

async function conversations(route) {
  const model = await startScriptedModel();
  const shop = await shopFor(1_000, model);
  let opened = 0;

  async function open(earlierTurns) {
    const number = opened++;
    const customer = await shop.signIn(customerOf(number));
    const takeTurns = (count) =>
      repeat(count, async () => {
        await TURNS[route](customer, number);
        expect(model.requests.splice(0)).toHaveLength(route === 'agent' ? 2 : 0);
      });
    await takeTurns(earlierTurns);
    return takeTurns;
  }
  return { pid: shop.pid, open };
}

async function long(route) {
  const { pid, open } = await conversations(route);
  const takeTurns = await open(LONG_EARLIER);
  return { pid, prepare: (count) => ({ run: () => takeTurns(count) }) };
}

async function short(route) {
  const { pid, open } = await conversations(route);
  // The other process has had as many turns, and code that has run more runs faster.
  await open(LONG_EARLIER);

  async function prepare(count) {
    const all = await repeat(count / SHORT.measured, () => open(SHORT.earlier));
    return { run: () => repeat(all.length, (index) => all[index](SHORT.measured)) };
  }
  return { pid, prepare };
}

test.runIf(hasAccounting).each(['workflow', 'agent'])('a long conversation with the %s', async (route) => {
  const [inLong, inShort] = await Promise.all([long(route), short(route)]);
  const used = await cpuPerTurn({ inLong, inShort }, PLAN);

  reportRatio(
    `CPU for the ${route}'s turn after 2,000 messages, to after 20`,
    [used.inLong, used.inShort],
    'ms',
    2,
  );
});
