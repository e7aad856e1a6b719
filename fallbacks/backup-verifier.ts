import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import checkBackup from './backup-check.ts';
import { repairBackup, repairPathOf } from './backup-repair.ts';
import type { BackupStore } from './backup-store.ts';
import { causeOf } from './cause.ts';
import { removeDatabase } from './clients/sqlite.ts';
import { confined } from './confined.ts';
import { statOf, trackFile } from './file-identity.ts';

const LOOK_EVERY_MS = 500;
const VERIFY_EVERY_MS = 10 * 60_000;
const RETRY_AFTER_MS = 10_000;

/** The pause after a check, as a multiple of its duration, which bounds the CPU time that a large file takes. */
const REST_PER_CHECK = 20;

/** A file up to this size is checked in this process: a few milliseconds, less than starting another costs. */
const SMALL_BYTES = 512 * 1_024;

const LIMITS = { timeMs: 30 * 60_000, memoryMb: 512 };

/**
 * Finds damage to a backup's file before an outage does, and repairs it. It checks at the start, when the file has been
 * written to, when a read has failed, and otherwise every ten minutes.
 */
export function backupVerifier<T>(store: BackupStore<T>, path: string) {
  const stopping = new AbortController();
  /** The file's inode, size and modification time when it last passed a check. */
  let soundAs: string | undefined;
  let verifyAt = 0;
  let restUntil = 0;
  let fate = trackFile(path);

  async function look(log: Logger, signal: AbortSignal): Promise<void> {
    const file = statOf(path);
    const looksAs = `${file?.ino} ${file?.size} ${file?.mtimeNs}`;
    const startedAt = performance.now();
    if (startedAt < restUntil || (looksAs === soundAs && startedAt < verifyAt)) return;

    const cause = file && !fate() ? await check(file.size, signal) : 'it was deleted or replaced';
    signal.throwIfAborted();
    restUntil = startedAt + (performance.now() - startedAt) * REST_PER_CHECK;
    verifyAt = startedAt + VERIFY_EVERY_MS;
    soundAs = cause ? undefined : looksAs;
    if (!cause) return;

    log.error({ path, cause }, 'the backup is damaged; repairing it');
    await repairBackup(store, path, signal).finally(() => {
      fate = trackFile(path);
    });
    log.info({ path, records: store.count() }, 'the backup is repaired');
  }

  async function check(bytes: bigint, signal: AbortSignal): Promise<string | null> {
    if (bytes <= SMALL_BYTES) return checkBackup(path);
    return confined<typeof checkBackup>('fallbacks/backup-check', path, LIMITS, signal);
  }

  return {
    async start(log: Logger): Promise<void> {
      const { signal } = stopping;
      // A service that was killed may have left half a repair.
      removeDatabase(repairPathOf(path));

      while (!signal.aborted) {
        await look(log, signal).catch((error) => {
          if (!signal.aborted) log.error({ path, cause: causeOf(error) }, 'cannot verify the backup');
          restUntil = performance.now() + RETRY_AFTER_MS;
        });
        await wait(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
      }
    },

    /** Schedules a check of the file soon, because a read of it has failed. */
    suspect(): void {
      soundAs = undefined;
    },

    stop(): void {
      stopping.abort();
    },
  };
}
