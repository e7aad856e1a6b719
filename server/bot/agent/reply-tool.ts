/** `reply`, the call that ends the agent's turn. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { problemsOf } from '../../../tools/problems.ts';
import { readCall } from '../../../tools/tool.ts';
import type { ToolCall } from '../../conversations/events.ts';
import type { ShopSettings } from '../../settings/shop-settings.ts';
import { specOf, type ToolSpec } from '../models/model.ts';
import { PART_TYPES, type Part } from '../parts/compose.ts';

export const REPLY = 'reply';

const MAX_PARTS = 20;

type Schemas = [z.ZodObject, ...z.ZodObject[]];

const schemasOf = (types: (keyof typeof PART_TYPES)[]) =>
  types.map((type): z.ZodObject => PART_TYPES[type].schema) as Schemas;

const ALL_TYPES = Object.keys(PART_TYPES) as (keyof typeof PART_TYPES)[];

const input = z.object({
  parts: z
    .array(z.discriminatedUnion('type', schemasOf(ALL_TYPES)))
    .min(1)
    .max(MAX_PARTS),
  language: z.string().optional().catch(undefined),
});

/** Only a worded reply can be in a language that has no pack. */
const language = z
  .string()
  .optional()
  .describe('The tag of the language that the customer writes in, such as "de"');

type Reply = { parts: Part[]; language?: string };

const specs = new Map<string, ToolSpec>();

/** The tool as a model is offered it, without the types of part that no tool on offer could support. */
export function replySpec(unsupported: string[], replies: ShopSettings['replies']): ToolSpec {
  const key = [replies, ...unsupported].join();
  const types = ALL_TYPES.filter((type) => !unsupported.includes(type));
  const spec =
    specs.get(key) ??
    specOf({
      name: REPLY,
      description: "Answer the customer, and end the turn. Code words each part in the customer's language.",
      // `anyOf`, which more servers know than the `oneOf` of a discriminated union.
      input: z.object({
        parts: z.array(z.union(schemasOf(types))),
        ...(replies === 'worded' && { language }),
      }),
    });
  specs.set(key, spec);
  return spec;
}

/** The parts of a reply call, or what is wrong with it. */
export function readReply(json: string): Reply | { error: string } {
  const call = readCall([{ name: REPLY }], REPLY, json);
  if ('error' in call) return call;

  const parsed = input.safeParse(call.input);
  return parsed.success ? (parsed.data as Reply) : { error: `Bad parts. ${problemsOf(parsed.error)}` };
}

/** The reply call in a text that holds one as JSON, as small models write it. */
export function replyIn(text: string): ToolCall[] {
  const start = text.search(/\{\s*"(?:parts|language)"/);
  // The arguments may be the whole of the JSON, or sit inside `{ "name": …, "arguments": … }`.
  const last = text.lastIndexOf('}');
  const candidates =
    start < 0 ? [] : [last, text.lastIndexOf('}', last - 1)].map((end) => text.slice(start, end + 1));
  const json = candidates.find((one) => 'parts' in readReply(one));
  return json ? [{ id: newCallId(), name: REPLY, arguments: json }] : [];
}

/** Nine letters and digits, which is the strictest form that any server asks for. */
export const newCallId = () => randomUUID().slice(-9);
