/** One receiver of webhooks, in the form that Standard Webhooks gives. */
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { HttpError } from '../../fallbacks/http.ts';
import { hasFixedHost } from '../../tools/template.ts';
import { EVENT_TYPES, type WebhookEvent } from './events.ts';

export const DELIVERY_DEADLINE_MS = 15_000;

const SECRET_HINT =
  'expected whsec_ and 24 or more random bytes in base64. Make one: echo whsec_$(openssl rand -base64 32)';

const matches = (pattern: string, type: string) =>
  pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : type === pattern;

const eventPattern = z
  .string()
  .refine(
    (pattern) => EVENT_TYPES.some((type) => matches(pattern, type)),
    `expected change.* or one of: ${EVENT_TYPES.join(', ')}`,
  );

export const endpointSchema = z.strictObject({
  url: z
    .string()
    .refine(hasFixedHost, 'expected an address that starts with http:// or https://, with no password in it'),
  secret: z.string(SECRET_HINT).refine(
    (secret) =>
      z
        .base64()
        .min(32)
        .safeParse(secret.replace(/^whsec_/, '')).success,
    SECRET_HINT,
  ),
  events: z.array(eventPattern).min(1).default(['*']),
});

export type Endpoint = z.output<typeof endpointSchema>;

export const wants = ({ events }: Endpoint, type: string) => events.some((pattern) => matches(pattern, type));

/** Rejects unless the answer is 2xx. Its body is never read, so a receiver cannot keep the connection busy. */
export async function post(
  { url, secret }: Endpoint,
  { id, ...event }: WebhookEvent,
  signal: AbortSignal,
): Promise<void> {
  const [body, now] = [JSON.stringify(event), new Date()];
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Holdline',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1_000)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };

  const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
  await response.body?.cancel();
  if (!response.ok) throw new HttpError(url, response, undefined);
}
