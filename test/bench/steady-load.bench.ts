import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect, identityOf } from '../support/customer.ts';
import { startModel } from '../support/model.ts';
import { percentile, repeat, reportRatio } from './measure.ts';
import { customerOf, SCRIPTS, shopFor, TURNS } from './scripted-turn.ts';
import { hasAccounting, memoryGauge } from './usage.ts';

const DURATION_MS = Number(process.env.BENCH_STEADY_SECONDS ?? 600) * 1_000;

/** Each lane has one visit a second, or fewer on a machine that cannot keep up. */
const LANES = 10;
const VISIT_MS = 1_000;
const READINGS = 10;

/** The last third over the middle third. The first third is for caches, rate limits and compiled code to fill. */
const LEVEL = 1.05;

const megabytes = (bytes) => bytes / 1e6;

/** A new customer on a new network, so that whatever is kept for either shows as growth. */
async function visit(shop, number) {
  const address = `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`;
  const auth = { identity: await identityOf(customerOf(number)), timeZone: 'America/Chicago' };
  const customer = await connect(shop.url, auth, { extraHeaders: { 'x-forwarded-for': address } });

  await TURNS.twoCalls(customer, number);
  await TURNS.workflow(customer, number);
  await TURNS.twoCalls(customer, number);
  customer.socket.close();
}

test.runIf(hasAccounting)('memory under a steady load', { timeout: DURATION_MS * 2 + 120_000 }, async () => {
  const [model, gauge] = [await startModel(SCRIPTS.twoCalls), memoryGauge()];
  const shop = await shopFor(LANES * (Math.ceil(DURATION_MS / VISIT_MS) + 2 * READINGS), model, {
    env: { ...gauge.env, HOLDLINE_RATE_LIMITS: 'on' },
    settings: { trustedProxies: 1 },
  });

  let visits = 0;
  async function lane(untilMs) {
    while (Date.now() < untilMs) await Promise.all([visit(shop, visits++), wait(VISIT_MS)]);
  }

  const readings = await repeat(READINGS, async () => {
    const [earlier, untilMs] = [visits, Date.now() + DURATION_MS / READINGS];
    await Promise.all(Array.from({ length: LANES }, () => lane(untilMs)));
    expect(model.requests.splice(0)).toHaveLength((visits - earlier) * 4);
    return gauge.read(shop.pid);
  });

  for (const [kind, name] of Object.entries({ resident: 'Resident memory', heap: 'Live heap' })) {
    const series = readings.map((reading) => megabytes(reading[kind]));
    const thirds = [series.slice(-3), series.slice(-6, -3)].map((third) => percentile(third, 0.5));
    reportRatio(
      `${name} late in ${visits} visits over ${DURATION_MS / 1_000} s, to midway`,
      thirds,
      'MB',
      LEVEL,
    );
    console.log(`At each tenth: ${series.map((figure) => figure.toFixed(1)).join(', ')}`);
  }
});
