import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect, identityOf } from '../support/customer.ts';
import { percentile, repeat, reportRatio } from './measure.ts';
import { customerOf, shopFor, startScriptedModel, TURNS } from './scripted-turn.ts';
import { hasAccounting, memoryGauge } from './usage.ts';

const DURATION_MS = Number(process.env.BENCH_STEADY_SECONDS ?? 600) * 1_000;
const VISITS_PER_SECOND = 10;
const READINGS = 10;

/** The last third over the middle third. The first third is for caches, rate limits and compiled code to fill. */
const LEVEL = 1.05;

const megabytes = (bytes) => bytes / 1e6;

/** A new customer on a new network, so that whatever is kept for either shows as growth. */
async function visit(shop, number) {
  const address = `10.${number >> 16}.${(number >> 8) & 255}.${number & 255}`;
  const auth = { identity: await identityOf(customerOf(number)), timeZone: 'America/Chicago' };
  const customer = await connect(shop.url, auth, { extraHeaders: { 'x-forwarded-for': address } });

  await TURNS.agent(customer, number);
  await TURNS.workflow(customer, number);
  await TURNS.agent(customer, number);
  customer.socket.close();
}

test.runIf(hasAccounting)('memory under a steady load', { timeout: DURATION_MS * 2 + 120_000 }, async () => {
  const visitsPerReading = Math.ceil(((DURATION_MS / 1_000) * VISITS_PER_SECOND) / READINGS);
  const [model, gauge] = [await startScriptedModel(), memoryGauge()];
  const shop = await shopFor(visitsPerReading * READINGS, model, {
    env: { ...gauge.env, HOLDLINE_RATE_LIMITS: 'on' },
    settings: { trustedProxies: 1 },
  });

  const readings = await repeat(READINGS, async (reading) => {
    const visits = Array.from({ length: visitsPerReading }, async (_, index) => {
      await wait((index * 1_000) / VISITS_PER_SECOND);
      await visit(shop, reading * visitsPerReading + index);
    });
    await Promise.all(visits);
    expect(model.requests.splice(0)).toHaveLength(visitsPerReading * 4);
    return gauge.read(shop.pid);
  });

  for (const [kind, name] of Object.entries({ resident: 'Resident memory', heap: 'Live heap' })) {
    const series = readings.map((reading) => megabytes(reading[kind]));
    const thirds = [series.slice(-3), series.slice(-6, -3)].map((third) => percentile(third, 0.5));
    reportRatio(`${name} late in ${DURATION_MS / 1_000} s of load, to midway`, thirds, 'MB', LEVEL);
    console.log(`At each tenth: ${series.map((figure) => figure.toFixed(1)).join(', ')}`);
  }
});
