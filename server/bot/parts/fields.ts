/** The kinds of field that parts are made of. Their limits are refinements, which stay out of every prompt. */
import { z } from 'zod';
import { optional } from '../../../tools/tool.ts';

const MAX_LISTED = 100;
const MAX_POINTER_LENGTH = 200;

/** The id, SKU or name of something in a tool's result. It is only ever looked up, and never shown. */
export const pointer = z.coerce
  .string()
  .trim()
  .refine(({ length }) => length > 0 && length <= MAX_POINTER_LENGTH, 'expected an id');

export const few = <Item extends z.ZodType>(item: Item) =>
  z.array(item).refine(({ length }) => length <= MAX_LISTED, `expected at most ${MAX_LISTED}`);

/** Words that are shown only if the customer typed them, and then as the customer typed them. */
export const customersWords = optional(z.string()).describe(
  'A noun from their message, copied exactly; up to four words',
);

export const howMany = optional(z.coerce.number().int().positive().max(10_000));

const sentenceNumber = optional(z.coerce.number().int().positive());

/** A run of numbered sentences. Without either end it is all of them, and without `to` it is one. */
export const sentenceRun = { from: sentenceNumber, to: sentenceNumber };
