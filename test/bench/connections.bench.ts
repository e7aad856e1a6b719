import { expect, test } from 'vitest';
import { connect } from '../support/customer.ts';
import { startChild } from './child.ts';
import { repeat, reportRatio } from './measure.ts';
import { shopFor } from './scripted-turn.ts';
import { hasAccounting, memoryGauge } from './usage.ts';

const CONNECTIONS = 10_000;
const AT_ONCE = 50;

/** These come before the first reading, so that compiled code is not put down to the connections. */
const FIRST = 500;

const BROWSER = { locale: 'en-US', timeZone: 'America/Chicago' };

/** KiB for each idle guest. */
async function costOfConnection({ url, pid }, gauge) {
  const batch = () => Promise.all(Array.from({ length: AT_ONCE }, () => connect(url, BROWSER)));
  const open = async (count) => (await repeat(count / AT_ONCE, batch)).flat();

  const first = await open(FIRST);
  const before = await gauge.read(pid);
  const guests = [...first, ...(await open(CONNECTIONS))];
  const after = await gauge.read(pid);

  expect(guests.filter(({ socket }) => socket.connected)).toHaveLength(FIRST + CONNECTIONS);
  for (const { socket } of guests) socket.close();
  const each = (kind) => (after[kind] - before[kind]) / CONNECTIONS / 1_024;
  return { resident: each('resident'), heap: each('heap'), guests };
}

test.runIf(hasAccounting)('memory for an idle connection, beside bare socket.io', async () => {
  const gauge = memoryGauge();
  const { pid, greeting: url } = await startChild('bare-sockets.js', gauge.env);
  const bare = await costOfConnection({ url, pid }, gauge);
  const ours = await costOfConnection(await shopFor(0, undefined, { env: gauge.env }), gauge);

  expect(new Set(ours.guests.map(({ conversationId }) => conversationId)).size).toBe(FIRST + CONNECTIONS);
  reportRatio(
    "Resident memory for a connection, to bare socket.io's",
    [ours.resident, bare.resident],
    'KiB',
    2,
  );
  reportRatio("Live heap for a connection, to bare socket.io's", [ours.heap, bare.heap], 'KiB', 2);
});
