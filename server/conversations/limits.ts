import type { NewLimiter } from '../../fallbacks/limiter.ts';
import { Refused } from '../protocol/refusal.ts';

const perMinute = (points: number) => ({ points, seconds: 60 });

/** The rate limits. A network's are generous, since a whole office or a mobile carrier's town can share one. */
const ALLOWANCES = {
  connectionsPerNetwork: perMinute(300),
  messagesPerNetwork: perMinute(600),
  messagesPerConversation: perMinute(40),
  pagesPerConversation: perMinute(120),
  typingPerConversation: perMinute(240),
  uploadsPerNetwork: perMinute(30),
  downloadsPerConversation: perMinute(240),
  storedBytesPerNetwork: { points: 20 * 2 ** 20, seconds: 3_600 },
};

/** The bytes that a write counts for besides its text: its own event, and those of the turn that answers it. */
export const BYTES_PER_WRITE = 2_048;

/** Rejects with a refusal once `key` has used up that allowance. */
export type Limit = (allowance: keyof typeof ALLOWANCES, key: string, points?: number) => Promise<void>;

export const noLimit: Limit = async () => {};

interface Writer {
  conversationId: string;
  sender: { network: string };
}

/** Counts one message against the limits. Anything that a customer adds to the log counts, as does a malformed packet. */
export async function limitMessages(limit: Limit, { conversationId, sender }: Writer): Promise<void> {
  await limit('messagesPerConversation', conversationId);
  await limit('messagesPerNetwork', sender.network);
}

/** Counts one message, and the bytes that storing `text` takes. */
export async function limitWrite(limit: Limit, writer: Writer, text = ''): Promise<void> {
  await limitMessages(limit, writer);
  await limit('storedBytesPerNetwork', writer.sender.network, BYTES_PER_WRITE + Buffer.byteLength(text));
}

export function rateLimit(limiter: NewLimiter): Limit {
  const limiters = new Map(
    Object.entries(ALLOWANCES).map(([name, { points, seconds }]) => [name, limiter(name, points, seconds)]),
  );

  return async (allowance, key, points) => {
    await limiters
      .get(allowance)
      ?.consume(key, points)
      .catch(({ msBeforeNext }) => {
        throw new Refused(
          'rate_limited',
          `Too many requests. Try again in ${Math.ceil(msBeforeNext / 1_000)} s.`,
        );
      });
  };
}
