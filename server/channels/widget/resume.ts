import { DAY_MS } from '../../../fallbacks/clock.ts';
import type { Journal } from '../../conversations/journal.ts';

const LASTS_MS = 7 * DAY_MS;
const MESSAGES_READ = 200;

/**
 * The conversation that a guest's resume token opens: none once it has been silent for seven days.
 * What the shop writes after such a silence does not make the token good again.
 */
export function resumedBy(journal: Journal, tokenHash: string): string | undefined {
  const conversationId = journal.summaries.find({ tokenHash });
  if (!conversationId) return undefined;

  const { wroteAtMs = 0 } = journal.state(conversationId) ?? {};
  let laterMs = journal.clock.now();
  if (laterMs - wroteAtMs <= LASTS_MS) return conversationId;

  const events = journal.events(conversationId, ['opened', 'message'], { limit: MESSAGES_READ });
  for (const event of events.reverse()) {
    const atMs = Date.parse(event.at);
    if (laterMs - atMs > LASTS_MS) return undefined;
    if (event.type === 'message' && event.sender) break;
    laterMs = atMs;
  }
  return conversationId;
}
