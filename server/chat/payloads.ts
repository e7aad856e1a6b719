import { z } from 'zod';
import { problemsOf } from '../../tools/problems.ts';
import { timeZoneOf } from '../config/schema.ts';
import { MAX_TEXT_LENGTH } from '../protocol/chat.ts';
import { Refused } from './refusal.ts';

const TOO_LONG = `a message may have at most ${MAX_TEXT_LENGTH} characters`;

export const messageText = z
  .string()
  .refine((text) => text.trim() !== '', 'a message cannot be empty')
  // Counted as people count them, so an emoji is one.
  .refine((text) => text.length <= MAX_TEXT_LENGTH || [...text].length <= MAX_TEXT_LENGTH, TOO_LONG)
  .transform((text) => text.toWellFormed());

export const sendSchema = z.object({
  clientId: z.string().min(1).max(200),
  text: messageText,
});

export const listSchema = z.object({ before: z.string().max(100) });

/** A strange locale or zone is the browser's doing, and no reason to turn a customer away. */
const hint = z.string().max(100).optional().catch(undefined);

export const handshakeSchema = z.object({
  identity: z.string().max(8_000).nullish(),
  resumeToken: z.string().max(200).nullish(),
  locale: hint,
  timeZone: hint.transform((name) => (name ? timeZoneOf(name) : undefined)),
});

export function parsePayload<T>(schema: z.ZodType<T>, payload: unknown): T {
  const parsed = schema.safeParse(payload);
  if (parsed.success) return parsed.data;

  const isTooLong = parsed.error.issues.some((issue) => issue.message === TOO_LONG);
  throw new Refused(isTooLong ? 'text_too_long' : 'invalid_payload', problemsOf(parsed.error));
}
