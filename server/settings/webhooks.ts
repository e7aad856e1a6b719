import { z } from 'zod';
import { hasFixedHost } from '../../tools/template.ts';
import { EVENT_TYPES } from '../protocol/webhooks.ts';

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
