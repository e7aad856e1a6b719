/**
 * Keeps the backup's ages true when the wall clock is set back, also while the service is stopped. A jump forward
 * changes nothing, since the machine may really have been paused for so long: an age is then too great, never too small.
 * The exception is a jump that undoes the last setting back, which corrects a slow clock.
 */
import { existsSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { JUMP_MS } from './clock.ts';
import type { Database } from './sqlite.ts';

const BOOT_ID_FILE = '/proc/sys/kernel/random/boot_id';

/** The wall clock by which the stored times were taken, told by when it put the machine's start. */
interface Setting {
  boot: string;
  bootedAtMs: number;
  /** After a jump forward: the times before `untilMs` were taken by the setting before it. */
  earlier?: { bootedAtMs: number; untilMs: number };
  /** After the clock was set back: the `bootedAtMs` of before. */
  setBackFromMs?: number;
}

/** `moved` gives the SQL for a column's new value. Following may have missed changes by a wrong clock, so a scan is due. */
function moveTimes(database: Database, moved: (column: string) => string): void {
  database.exec(
    `UPDATE records SET read_at = ${moved('read_at')} WHERE loose AND read_at != ${moved('read_at')};
     UPDATE checkpoint SET scanned_at = ${moved('scanned_at')}, followed_at = ${moved('followed_at')}, must_scan = 1
     WHERE scanned_at != ${moved('scanned_at')} OR followed_at != ${moved('followed_at')};`,
  );
}

function nextSetting(database: Database, stored: Setting | undefined, now: Setting): Setting {
  if (stored?.boot !== now.boot) {
    // Across a reboot, all that is known of a time in the future is that it was before this start.
    moveTimes(database, (column) => `iif(${column} > ${Date.now() + JUMP_MS}, ${now.bootedAtMs}, ${column})`);
    return now;
  }

  const jumpMs = now.bootedAtMs - stored.bootedAtMs;
  if (Math.abs(jumpMs) < JUMP_MS) return stored;
  if (stored.setBackFromMs !== undefined && Math.abs(now.bootedAtMs - stored.setBackFromMs) < JUMP_MS) {
    moveTimes(database, (column) => `${column} + ${jumpMs}`);
    return now;
  }
  if (jumpMs > 0)
    return { ...now, earlier: { bootedAtMs: stored.bootedAtMs, untilMs: Date.now() - jumpMs + JUMP_MS / 2 } };

  const { earlier = { ...stored, untilMs: 0 } } = stored;
  const earlierJumpMs = Math.min(0, now.bootedAtMs - earlier.bootedAtMs);
  moveTimes(
    database,
    (column) => `${column} + iif(${column} < ${earlier.untilMs}, ${earlierJumpMs}, ${jumpMs})`,
  );
  return { ...now, setBackFromMs: stored.bootedAtMs };
}

/** Brings the stored times onto the wall clock as it is now. */
export function followClock(database: Database): void {
  const boot = existsSync(BOOT_ID_FILE) ? readFileSync(BOOT_ID_FILE, 'utf8').trim() : '';
  const now = { boot, bootedAtMs: Math.round(Date.now() - uptime() * 1_000) };

  const follow = database.transaction(() => {
    const body = database.prepare<[], string>('SELECT body FROM clock').pluck().get();
    const next = JSON.stringify(nextSetting(database, body ? JSON.parse(body) : undefined, now));
    if (next !== body) database.prepare('REPLACE INTO clock VALUES (1, ?)').run(next);
  });
  follow.immediate();
}
