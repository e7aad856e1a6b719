/** Tools as the settings declare them. */
import { z } from 'zod';
import { byForm } from '../forms.ts';
import { matchInTime } from '../shop-pattern.ts';
import { onlyPlaceholders, placeholdersIn, requestShape, urlTemplate } from '../template.ts';
import { optional } from '../tool.ts';
import { behaviourShape, checkBehaviour, GIVEN, toolName } from './custom.ts';

const MAX_TEXT_LENGTH = 500;

const RESERVED = GIVEN.map((place) => place.replace(/\..*/, ''));

/** A shop's regular expression with a time limit. A value that takes too long does not match. */
class TimedPattern extends RegExp {
  override test(text: string): boolean {
    return matchInTime(() => super.test(text)) ?? false;
  }
}

const pattern = z.string().transform((source, context) => {
  try {
    return new TimedPattern(`^(?:${source})$`);
  } catch {
    context.addIssue('expected a regular expression');
    return z.NEVER;
  }
});

const parameter = z
  .strictObject({
    description: z.string().optional(),
    label: z.string().optional(),
    type: z.enum(['string', 'number', 'integer', 'boolean']).default('string'),
    oneOf: z.array(z.coerce.string()).min(1).optional(),
    pattern: pattern.optional(),
    optional: z.boolean().default(false),
  })
  .transform(({ description, label: title, type, oneOf, ...rest }) => {
    const anyText = z.string().trim().min(1).max(MAX_TEXT_LENGTH);
    const text = oneOf ? z.enum(oneOf) : rest.pattern ? anyText.regex(rest.pattern) : anyText;
    // A model writes a number that looks like one as a number, and a workflow's answers are all text.
    const schema: z.ZodType = {
      string: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), text),
      number: z.preprocess(numeric, z.number()),
      integer: z.preprocess(numeric, z.int()),
      boolean: z.boolean(),
    }[type];
    return (rest.optional ? optional(schema) : schema).meta({ description, title });
  });

function numeric(value: unknown): unknown {
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
}

/** The schema of a tool's parameters. A parameter may be given as its description alone. */
const inputSchema = z
  .record(
    toolName.refine((name) => !RESERVED.includes(name)),
    z.preprocess((value) => (typeof value === 'string' ? { description: value } : (value ?? {})), parameter),
    {
      error: ({ code }) =>
        code === 'invalid_key' ? `expected a plain name other than ${RESERVED.join(', ')}` : undefined,
    },
  )
  .default({});

const shared = { ...behaviourShape, pick: z.string().optional() };

const httpTool = z
  .strictObject({
    ...shared,
    ...requestShape,
    description: z.string().min(1),
    input: inputSchema,
    health: urlTemplate.optional(),
  })
  .superRefine((tool, context) => {
    const {
      url,
      headers,
      body,
      title,
      done,
      input,
      write,
      method = body === undefined ? 'GET' : 'POST',
    } = tool;
    checkBehaviour(tool, context);
    onlyPlaceholders(
      [...Object.keys(input), ...GIVEN, 'orderId'],
      [url, headers, body, title, done],
      context,
    );
    if (placeholdersIn(tool.health).length > 0) context.addIssue('health takes no {places}');
    if (method === 'GET' && body !== undefined) context.addIssue('a GET request cannot have a body');
    if (method !== 'GET' && write === undefined)
      context.addIssue(`say whether this ${method} changes anything: write: true or write: false`);
  });

const mcpTool = z
  .strictObject({
    ...shared,
    mcp: z.string(),
    tool: z.string().optional(),
    description: z.string().min(1).optional(),
    with: z.record(z.string(), z.json()).default({}),
  })
  .superRefine((tool, context) => {
    checkBehaviour(tool, context);
    onlyPlaceholders([...GIVEN, 'orderId'], tool.with, context);
  });

export type HttpToolSettings = z.output<typeof httpTool>;
export type McpToolSettings = z.output<typeof mcpTool>;

export const toolsSchema = z
  .record(
    toolName,
    byForm(
      (value): z.ZodType<HttpToolSettings | McpToolSettings> => ('mcp' in Object(value) ? mcpTool : httpTool),
    ),
  )
  .default({});
