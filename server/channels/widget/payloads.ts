import { z } from 'zod';
import {
  boundedText,
  clientId,
  emailAddress,
  fileIds,
  messageText,
  NOT_EMPTY,
} from '../../protocol/inputs.ts';
import { timeZoneOf } from '../../settings/schema.ts';

export const sendSchema = z
  .object({
    clientId,
    text: boundedText,
    files: fileIds.optional(),
  })
  .refine(...NOT_EMPTY);

export const listSchema = z.object({ before: z.string().max(100) });

export const typingSchema = z.object({ isTyping: z.boolean() });

export const contactSchema = z.object({ email: emailAddress });

export const decisionSchema = z.object({ actionId: z.string().max(100), approve: z.boolean() });

export const codeSchema = z.object({ code: z.string().max(100) });

export const ratingSchema = z.object({
  score: z.int().min(1).max(5),
  comment: z.preprocess(
    (text) => (typeof text === 'string' && text.trim() === '' ? undefined : text),
    messageText.optional(),
  ),
});

/** A locale or time zone from the browser. A malformed one is dropped, and does not turn the customer away. */
const hint = z.string().max(100).optional().catch(undefined);

export const handshakeSchema = z.object({
  identity: z.string().max(8_000).nullish(),
  resumeToken: z.string().max(200).nullish(),
  locale: hint,
  timeZone: hint.transform((name) => (name ? timeZoneOf(name) : undefined)),
});
