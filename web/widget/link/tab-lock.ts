import { ignoringErrors } from '../memory.ts';

/** The longest wait for a lock, so that a stuck tab cannot hold up the others for ever. */
const LONGEST_WAIT_MS = 20_000;

/**
 * Takes a lock that all tabs share, and resolves to its release. Aborting `until` releases it too. Where the browser
 * has no locks it does not wait, so whatever it guards must survive a race.
 */
export function acquireLock(name: string, until: AbortSignal): Promise<() => void> {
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
    void ignoringErrors(request).then(() => begin(() => {}));
  });
}
