import { setTimeout as wait } from 'node:timers/promises';
import type { Fault, FaultKind } from '../history.ts';
import type { PlannedFault } from '../plan/plan.ts';
import type { Sandbox } from './sandbox.ts';

/** Past the hedge and short of the deadline, so that the primary and the backup race. */
const SLOW_BY_MS = 400;

/** A signal stops a process's threads one by one, and nothing tells when the last has stopped. */
const FREEZING_MS = 250;

type Switch = Record<'strike' | 'mend', () => unknown>;

function switchesOf(sandbox: Sandbox): Record<FaultKind, Switch> {
  const { mongod, model, toPrimary, toService } = sandbox.parts;
  const setting = <Part, Key extends keyof Part>(part: Part, key: Key, value: Part[Key]): Switch => {
    const usual = part[key];
    return { strike: () => (part[key] = value), mend: () => (part[key] = usual) };
  };
  const freeze = () => {
    mongod.freeze();
    return wait(FREEZING_MS);
  };

  return {
    primary_killed: { strike: () => mongod.kill(), mend: () => sandbox.startPrimary() },
    primary_frozen: { strike: freeze, mend: () => mongod.thaw() },
    primary_slow: setting(toPrimary, 'delayMs', SLOW_BY_MS),
    primary_cut_off: { strike: () => toPrimary.mute(), mend: () => toPrimary.reset() },
    model_failing: setting(model, 'outage', 'fail'),
    model_stalling: setting(model, 'outage', 'stall'),
    sockets_dropped: { strike: () => toService.mute(), mend: () => toService.reset() },
    service_killed: { strike: () => sandbox.killService(), mend: () => sandbox.startService() },
  };
}

/** Resolves once the fault has come and gone. */
export async function inflict({ kind, startMs, lastsMs }: PlannedFault, sandbox: Sandbox): Promise<Fault> {
  const { strike, mend } = switchesOf(sandbox)[kind];

  await wait(startMs);
  await strike();
  const fromMs = Date.now();

  await wait(lastsMs);
  const untilMs = Date.now();
  await mend();
  return { kind, fromMs, untilMs, mendedMs: Date.now() };
}
