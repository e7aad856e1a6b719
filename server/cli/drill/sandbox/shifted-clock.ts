/**
 * Preloaded into the sandbox's service. It shifts `Date` by the milliseconds that the drill sends, as setting the
 * machine's clock would, and leaves timers and `performance.now()` alone.
 */
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';

const KEY = 'holdline drill: clock shift';

// Worker threads run the preload too, and must see the same clock.
if (isMainThread) setEnvironmentData(KEY, new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const shift = new Int32Array(getEnvironmentData(KEY) as SharedArrayBuffer);

const trueNow = Date.now;
Date.now = () => trueNow() + Atomics.load(shift, 0);

globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
// Libraries such as mongoose tell a date by its constructor.
Date.prototype.constructor = Date;

process.on('message', (shiftMs: number) => {
  Atomics.store(shift, 0, shiftMs);
  process.send?.(shiftMs);
});
process.channel?.unref();
