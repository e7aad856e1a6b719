/** Reads a customer token's claims, to plan its renewal. Only the server verifies it. */

interface Claims {
  sub?: string | number;
  iat?: number;
  exp?: number;
}

const RENEW_AT_SHARE = 0.8;
const SOONEST_RENEWAL_MS = 1_000;
/** A cap on the renewal delay, since timers overflow on long ones. */
const LATEST_RENEWAL_MS = 3_600_000;
const ASSUMED_LIFETIME_SECONDS = 60;

function claimsOf(token: string): Claims {
  try {
    const payload = token.split('.')[1] ?? '';
    return { ...JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/'))) };
  } catch {
    return {};
  }
}

export function subjectOf(token: string): string | undefined {
  return claimsOf(token).sub?.toString();
}

/** How long a token that the server has just accepted may be used before it is replaced. */
export function renewalDelayMs(token: string, nowMs: number): number {
  const { iat, exp = 0 } = claimsOf(token);

  // The browser's clock may be wrong. A slow one is capped by the token's lifetime; a fast one is ignored.
  const spans = [exp - nowMs / 1_000, exp - (iat ?? exp)].filter((seconds) => seconds > 0);
  const secondsLeft = spans.length > 0 ? Math.min(...spans) : ASSUMED_LIFETIME_SECONDS;

  return Math.min(Math.max(secondsLeft * 1_000 * RENEW_AT_SHARE, SOONEST_RENEWAL_MS), LATEST_RENEWAL_MS);
}
