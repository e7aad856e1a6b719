import { TYPING_LASTS_MS } from '../../server/protocol/chat.ts';

const RENEW_AFTER_MS = TYPING_LASTS_MS / 3;

/**
 * Thins a call for every keystroke to the few that keep the sign lit. It has no timer, so the sign lapses
 * when the writer walks away from a draft.
 */
export function throttleTyping(tell: (isTyping: boolean) => void): (isTyping: boolean) => void {
  let litAtMs: number | undefined;

  return (isTyping) => {
    const nowMs = performance.now();
    const isNews = litAtMs === undefined ? isTyping : !isTyping || nowMs - litAtMs >= RENEW_AFTER_MS;
    if (!isNews) return;

    litAtMs = isTyping ? nowMs : undefined;
    tell(isTyping);
  };
}
