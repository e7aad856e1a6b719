import { setTimeout as wait } from 'node:timers/promises';
import { DAY_MS, type Fault, type FaultKind } from './history.ts';
import { Flooder } from './people/flooder.ts';
import type { Warehouse } from './people/warehouse.ts';
import type { PlannedFault } from './plan/round.ts';
import { damagePages } from './sandbox/damage.ts';
import type { Sandbox } from './sandbox/sandbox.ts';
import { orderNumber } from './wording.ts';

/** A slow primary's delay: past the hedge and short of the deadline, so that the primary and the backup race. */
const SLOW_BY_MS = 400;

/** How long a freeze is given to take hold. A signal stops threads one by one, and nothing reports the last. */
const FREEZING_MS = 250;

interface Switch {
  strike?(): unknown;
  mend?(): unknown;
}

interface Surroundings {
  sandbox: Sandbox;
  warehouse: Warehouse;
  /** Waits until a killed node may restart, then resolves to the ids of the messages on the other node. */
  awaitSurvivor(node: number): Promise<string[]>;
}

function switchOf({ kind, node, loss }: PlannedFault, { sandbox, warehouse }: Surroundings): Switch {
  const { mongod, model, toPrimary } = sandbox;
  const service = sandbox.service(node);
  const proxies = sandbox.services.map(({ proxy }) => proxy);
  const flooder = new Flooder(service.url);

  const setting = <Part, Key extends keyof Part>(part: Part, key: Key, value: Part[Key]): Switch => {
    const usual = part[key];
    return { strike: () => (part[key] = value), mend: () => (part[key] = usual) };
  };
  const freeze = () => {
    mongod.freeze();
    return wait(FREEZING_MS);
  };
  const losing = (share: 'all' | 'half'): Switch => ({
    strike: () => warehouse.lose(share, loss),
    mend: () => warehouse.restore(),
  });
  const jumping = (byMs: number): Switch => ({
    strike: () => service.shiftClock(byMs),
    mend: () => service.shiftClock(0),
  });

  const switches: Record<FaultKind, Switch> = {
    primary_killed: { strike: () => mongod.kill(), mend: () => sandbox.startPrimary() },
    primary_frozen: { strike: freeze, mend: () => mongod.thaw() },
    primary_slow: setting(toPrimary, 'delayMs', SLOW_BY_MS),
    primary_cut_off: { strike: () => toPrimary.mute(), mend: () => toPrimary.reset() },
    primary_emptied: losing('all'),
    primary_half_restored: losing('half'),
    // The service has to mend this one.
    backup_damaged: { strike: () => damagePages(service.backupFile, orderNumber(1)) },
    clock_ahead: jumping(DAY_MS),
    clock_behind: jumping(-DAY_MS),
    model_failing: setting(model, 'outage', 'fail'),
    model_stalling: setting(model, 'outage', 'stall'),
    sockets_dropped: {
      strike: () => proxies.map((proxy) => proxy.mute()),
      mend: () => proxies.map((proxy) => proxy.reset()),
    },
    service_killed: { strike: () => sandbox.killService(service), mend: () => sandbox.startService(service) },
    guest_flooding: { strike: () => flooder.start(), mend: () => flooder.stop() },
    // The scene's errands are the burst.
    customer_burst: {},
  };
  return switches[kind];
}

/** Injects a fault at its planned time, then mends it. It joins `recorded` at its start, in case the run ends early. */
export function inject(planned: PlannedFault, around: Surroundings, recorded: Fault[]) {
  const { kind, node, startMs, lastsMs } = planned;
  const { strike, mend } = switchOf(planned, around);
  const fault: Fault = { kind, node, struckMs: 0, fromMs: 0, untilMs: 0, mendedMs: 0, settledMs: 0 };

  const inForce = wait(startMs).then(async () => {
    recorded.push(fault);
    fault.struckMs = Date.now();
    await strike?.();
    fault.fromMs = Date.now();
  });

  const mended = inForce.then(async () => {
    await wait(lastsMs);
    if (kind === 'service_killed' && around.sandbox.services.length > 1)
      fault.survivorHad = await around.awaitSurvivor(node);
    fault.untilMs = Date.now();
    await mend?.();
    fault.mendedMs = Date.now();
    return fault;
  });
  return { inForce, mended };
}
