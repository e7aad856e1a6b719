import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import proxyAddress from 'proxy-addr';
import type { NewLimiter } from '../../fallbacks/limiter.ts';
import { Refused } from '../protocol/refusal.ts';

/** A minute's allowance. A whole office, or a mobile carrier's town, can share one network. */
const PER_MINUTE = {
  connectionsPerNetwork: 300,
  messagesPerNetwork: 600,
  messagesPerConversation: 40,
  pagesPerConversation: 120,
  typingPerConversation: 240,
  uploadsPerNetwork: 30,
  downloadsPerConversation: 240,
};

/** Rejects with a refusal once `key` has used up that allowance. */
export type Limit = (allowance: keyof typeof PER_MINUTE, key: string) => Promise<void>;

export const noLimit: Limit = async () => {};

export function rateLimit(limiter: NewLimiter): Limit {
  const limiters = new Map(
    Object.entries(PER_MINUTE).map(([name, points]) => [name, limiter(name, points, 60)]),
  );

  return async (allowance, key) => {
    await limiters
      .get(allowance)
      ?.consume(key)
      .catch(({ msBeforeNext }) => {
        throw new Refused(
          'rate_limited',
          `Too many requests. Try again in ${Math.ceil(msBeforeNext / 1_000)} s.`,
        );
      });
  };
}

/** Stands for a client's address in limits and in the journal, which never holds the address itself. */
export function networkOf(request: IncomingMessage, trustedProxies: number, secret: string): string {
  const address = (proxyAddress(request, (_address, hop) => hop < trustedProxies) ?? '').replace(
    /^::ffff:/,
    '',
  );
  const network = isIPv4(address) ? address : ipv6Prefix(address);
  return createHmac('sha256', secret).update(`network:${network}`).digest('base64url').slice(0, 16);
}

/** One IPv6 subscriber has a whole /64 to choose addresses from. */
function ipv6Prefix(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
