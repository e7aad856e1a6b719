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

/** A record's time is corrected only if the jump exceeds a hundredth of its age, which spares most rows. */
const AGES_PER_JUMP = 100;

/** The setting of the wall clock under which the stored times were taken. */
interface Setting {
  boot: string;
  /** The machine's boot time, by that clock. */
  bootedAtMs: number;
  /** When the clock was last read. */
  readAtMs: number;
  /**
   * The setting before a jump forward, which applies to stored times before `untilMs`. That is the middle of the jump,
   * because a change stream goes on reporting times by its server's clock.
   */
  earlier?: { bootedAtMs: number; untilMs: number };
  /** The `bootedAtMs` from before the clock was last set back. */
  setBackFromMs?: number;
}

/** Shifts the stored times back, and forces a scan: polling by a wrong clock may have missed changes. */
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

/** Corrects the stored times for any jump of the wall clock, and records its current reading. */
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
