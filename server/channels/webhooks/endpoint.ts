/** Posts one signed webhook, as the Standard Webhooks specification describes. */
import { Webhook } from 'standardwebhooks';
import { HttpError } from '../../../fallbacks/clients/http.ts';
import type { Endpoint } from '../../settings/webhooks.ts';
import type { WebhookEvent } from './events.ts';

export const DELIVERY_DEADLINE_MS = 15_000;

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
