import { unlessRefused } from '../memory.ts';

/** A tab that is stuck must not hold up the others for ever. */
const LONGEST_WAIT_MS = 20_000;

/**
 * Waits until no other tab has the turn, and gives the way to end it. Aborting `until` ends it too.
 * Where the browser has no locks it does not wait, so whatever it guards must survive a race.
 */
export function takeTurn(name: string, until: AbortSignal): Promise<() => void> {
  return new Promise((begin) => {
    const hold = () =>
      new Promise<void>((end) => {
        const finish = () => {
          until.removeEventListener('abort', finish);
          end();
        };
        until.addEventListener('abort', finish);
        begin(finish);
        if (until.aborted) finish();
      });

    const request = () =>
      navigator.locks.request(name, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }, hold);
    void unlessRefused(request).then(() => begin(() => {}));
  });
}
