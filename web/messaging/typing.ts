import { TYPING_LASTS_MS } from '../../server/protocol/chat.ts';

const RENEW_AFTER_MS = TYPING_LASTS_MS / 3;

/**
 * Throttles a call on every keystroke to the few that keep the typing indicator on. It has no timer, so the indicator
 * lapses when the writer walks away.
 */
export function throttleTyping(report: (isTyping: boolean) => void): (isTyping: boolean) => void {
  let reportedAtMs: number | undefined;

  return (isTyping) => {
    const nowMs = performance.now();
    const isNews =
      reportedAtMs === undefined ? isTyping : !isTyping || nowMs - reportedAtMs >= RENEW_AFTER_MS;
    if (!isNews) return;

    reportedAtMs = isTyping ? nowMs : undefined;
    report(isTyping);
  };
}
