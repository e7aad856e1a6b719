/** The kinds of field that parts are made of. */
import { z } from 'zod';
import { optional } from '../../../tools/tool.ts';

const MAX_LISTED = 100;
const MAX_POINTER_LENGTH = 200;

/** The id, SKU or name of something in a tool's result. It is only ever looked up, and never shown. */
export const pointer = z.coerce.string().trim().min(1).max(MAX_POINTER_LENGTH);

export const few = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_LISTED);

/** Words that are shown only if the customer typed them, and then as the customer typed them. */
export const customersWords = optional(z.string()).describe("A few of the customer's own words, copied exactly");

const sentenceNumber = optional(z.coerce.number().int().positive());

/** A run of numbered sentences. Without either end it is all of them, and without `to` it is one. */
export const sentenceRun = { from: sentenceNumber, to: sentenceNumber };
