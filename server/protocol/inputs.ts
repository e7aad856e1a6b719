/** Schemas for input that more than one channel takes. */
import { z } from 'zod';
import { findEmails } from '../../tools/orders/emails.ts';
import { nfkc } from '../../tools/unicode.ts';
import { excessLength, MAX_TEXT_LENGTH } from './chat.ts';
import { MAX_FILES_PER_MESSAGE } from './files.ts';

export const TOO_LONG = `a message may have at most ${MAX_TEXT_LENGTH} characters`;

const EMPTY = 'a message cannot be empty';

export const boundedText = z
  .string()
  .refine((text) => excessLength(text) <= 0, TOO_LONG)
  .transform((text) => text.toWellFormed());

export const messageText = boundedText.refine((text) => text.trim() !== '', EMPTY);

export const uploadQuery = z.object({ name: z.string().max(1_000).default('') });

export const fileIds = z
  .array(z.string().max(100))
  .max(MAX_FILES_PER_MESSAGE, `a message may have at most ${MAX_FILES_PER_MESSAGE} files`);

/** The arguments of `refine` that make a message need a text or a file. */
export const NOT_EMPTY: [
  (message: { text: string; files?: string[] }) => boolean,
  { path: string[]; error: string },
] = [({ text, files = [] }) => text.trim() !== '' || files.length > 0, { path: ['text'], error: EMPTY }];

export const clientId = z.string().min(1).max(200);

export const emailAddress = z
  .string()
  .overwrite(nfkc)
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replaceAll('’', "'"))
  .max(254, { abort: true })
  .refine(
    (text) =>
      z.regexes.html5Email.test(text) ||
      findEmails(text).some(({ email, isWhole }) => isWhole && email === text),
    'expected an email address, such as name@example.com',
  );

export const oneLine = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1, 'it cannot be empty')
    .max(maxLength, `at most ${maxLength} characters`)
    .regex(/^\P{Cc}*$/u, 'expected one line of text');

export const password = z.string().min(10, 'expected 10 characters or more').max(200);

const instantMs = z
  .string()
  .transform((text) => text.replace(' ', 'T'))
  .pipe(
    z.union(
      [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
      'expected a time with its zone, such as 2027-01-10T02:00:00+08:00',
    ),
  )
  .transform((text) => Date.parse(text));

export const maintenanceWindow = z
  .strictObject({ from: instantMs, until: instantMs })
  .refine(({ from, until }) => from < until, '`until` must be later than `from`');
