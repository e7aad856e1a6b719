import { expect, test } from 'vitest';
import { startModel } from '../support/model.ts';
import { repeat, reportRatio } from './measure.ts';
import { customerOf, MODEL_CALLS, SCRIPTS, shopFor, TURNS } from './scripted-turn.ts';
import { cpuPerTurn, hasAccounting } from './usage.ts';

const PLAN = { warmUpTurns: 50, rounds: 3, turns: 50 };

/** A turn adds two messages, so a short conversation is measured from 16 messages to 24. */
const SHORT = { earlier: 8, measured: 5 };
const LONG_EARLIER = 1_000;

async function conversations(kind) {
  const model = await startModel(SCRIPTS[kind]);
  const shop = await shopFor(1_000, model);
  let opened = 0;

  async function open(earlierTurns) {
    const number = opened++;
    const customer = await shop.signIn(customerOf(number));
    const takeTurns = (count) =>
      repeat(count, async () => {
        await TURNS[kind](customer, number);
        expect(model.requests.splice(0)).toHaveLength(MODEL_CALLS[kind]);
      });
    await takeTurns(earlierTurns);
    return takeTurns;
  }
  return { pid: shop.pid, open };
}

async function long(kind) {
  const { pid, open } = await conversations(kind);
  const takeTurns = await open(LONG_EARLIER);
  return { pid, prepare: (count) => ({ run: () => takeTurns(count) }) };
}

async function short(kind) {
  const { pid, open } = await conversations(kind);
  // The other process has had as many turns, and code that has run more runs faster.
  await open(LONG_EARLIER);

  async function prepare(count) {
    const all = await repeat(count / SHORT.measured, () => open(SHORT.earlier));
    return { run: () => repeat(all.length, (index) => all[index](SHORT.measured)) };
  }
  return { pid, prepare };
}

test.runIf(hasAccounting).each(['workflow', 'twoCalls'])('a long conversation: %s', async (kind) => {
  const [inLong, inShort] = await Promise.all([long(kind), short(kind)]);
  const used = await cpuPerTurn({ inLong, inShort }, PLAN);

  reportRatio(
    `CPU for a turn (${kind}) after 2,000 messages, to after 20`,
    [used.inLong, used.inShort],
    'ms',
    2,
  );
});
