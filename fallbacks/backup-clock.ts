/**
 * Keeps the backup's ages true when the wall clock is set back, also while the service is stopped. A jump forward
 * changes nothing, since the machine may really have been paused for so long: an age is then too great, never too small.
 * The exception is a jump that undoes the last setting back, which corrects a slow clock.
 */
import { existsSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import type { Database } from './clients/sqlite.ts';
import { JUMP_MS } from './clock.ts';

const BOOT_ID_FILE = '/proc/sys/kernel/random/boot_id';

/** A jump of less than a hundredth of a record's age does not matter to it, which spares a large backup's rows. */
const AGES_PER_JUMP = 100;

/** The wall clock by which the stored times were taken. */
interface Setting {
  boot: string;
  /** When that clock put the machine's start. */
  bootedAtMs: number;
  /** When it was last read. */
  readAtMs: number;
  /**
   * After a jump forward: the times before `untilMs` go by the setting before it. That is the middle of the jump, since
   * a change stream goes on giving times by its server's clock.
   */
  earlier?: { bootedAtMs: number; untilMs: number };
  /** After the clock was set back: the `bootedAtMs` of before. */
  setBackFromMs?: number;
}

/** Following may have missed changes by a wrong clock, so a scan is due afterwards. */
function moveBack(database: Database, { bootedAtMs, earlier }: Setting, byMs: number): void {
  const earlierByMs = earlier ? Math.max(0, byMs - (bootedAtMs - earlier.bootedAtMs)) : 0;
  const moved = (column: string) =>
    `${column} - iif(${column} < ${earlier?.untilMs ?? 0}, ${earlierByMs}, ${byMs})`;
  const fromMs =
    earlier && earlierByMs < JUMP_MS ? earlier.untilMs : Date.now() - Math.abs(byMs) * AGES_PER_JUMP;

  database.exec(
    `UPDATE records SET read_at = ${moved('read_at')} WHERE loose AND read_at >= ${fromMs};
     UPDATE checkpoint SET scanned_at = ${moved('scanned_at')}, followed_at = ${moved('followed_at')}, must_scan = 1;`,
  );
}

function nextSetting(database: Database, stored: Setting | undefined, now: Setting): Setting {
  if (stored?.boot !== now.boot) {
    // Across a reboot, the clock is only known to have gone back by as much as its last reading now lies ahead.
    const followedAtMs =
      database.prepare<[], number>('SELECT followed_at FROM checkpoint').pluck().get() ?? 0;
    const aheadMs = Math.max(stored?.readAtMs ?? 0, followedAtMs) - now.readAtMs;
    if (aheadMs >= JUMP_MS) moveBack(database, stored ?? now, aheadMs);
    return now;
  }

  const jumpMs = now.bootedAtMs - stored.bootedAtMs;
  if (Math.abs(jumpMs) < JUMP_MS) return { ...stored, readAtMs: now.readAtMs };
  if (stored.setBackFromMs !== undefined && Math.abs(now.bootedAtMs - stored.setBackFromMs) < JUMP_MS) {
    moveBack(database, stored, -jumpMs);
    return now;
  }
  if (jumpMs > 0)
    return {
      ...now,
      earlier: { bootedAtMs: stored.bootedAtMs, untilMs: now.readAtMs - Math.round(jumpMs / 2) },
    };

  moveBack(database, stored, -jumpMs);
  return { ...now, setBackFromMs: stored.bootedAtMs };
}

/** Brings the stored times onto the wall clock as it is now, and notes its reading. */
export function followClock(database: Database): void {
  const boot = existsSync(BOOT_ID_FILE) ? readFileSync(BOOT_ID_FILE, 'utf8').trim() : '';
  const now = { boot, bootedAtMs: Math.round(Date.now() - uptime() * 1_000), readAtMs: Date.now() };

  const follow = database.transaction(() => {
    const body = database.prepare<[], string>('SELECT body FROM clock').pluck().get();
    const next = nextSetting(database, body ? JSON.parse(body) : undefined, now);
    database.prepare('REPLACE INTO clock VALUES (1, ?)').run(JSON.stringify(next));
  });
  follow.immediate();
}
