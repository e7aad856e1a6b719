/** Turns what a program gives into the service's own tools and sources. */
import type { Logger } from 'pino';
import { z } from 'zod';
import { polledFeed } from '../../../fallbacks/polled-feed.ts';
import {
  behaviourShape,
  type Custom,
  checkBehaviour,
  GIVEN,
  toolName,
} from '../../../tools/custom/custom.ts';
import { orderKey } from '../../../tools/orders/order.ts';
import { orderReader } from '../../../tools/orders/reader.ts';
import { type NumberQuery, type Primary, spellingsOf, UNLIKELY_NUMBER } from '../../../tools/orders/store.ts';
import { problemsOf } from '../../../tools/problems.ts';
import { onlyPlaceholders } from '../../../tools/template.ts';
import { sourceName } from '../../settings/connections.ts';
import type { Calling, OrderSource, ToolDefinition } from './api.ts';

const BATCH_SIZE = 500;

const callable = z.custom((value) => typeof value === 'function', 'expected a function');

const definitionSchema = z
  .strictObject({
    ...behaviourShape,
    name: toolName,
    description: z.string().min(1),
    input: z.custom<z.ZodObject>((value) => value instanceof z.ZodObject, 'expected a z.object() of zod 4'),
    run: callable,
  })
  .superRefine((tool, context) => {
    checkBehaviour(tool, context);
    onlyPlaceholders([...Object.keys(tool.input.shape), ...GIVEN], [tool.title, tool.done], context);
    // Here, so that a schema which no model can be shown fails the start and not every turn.
    try {
      z.toJSONSchema(tool.input, { io: 'input' });
    } catch (error) {
      context.addIssue({ code: 'custom', path: ['input'], message: String(Object(error).message) });
    }
  });

const sourceSchema = z.object({
  name: sourceName,
  find: callable,
  list: callable.optional(),
  all: callable.optional(),
});

function checked<T>(schema: z.ZodType<T>, what: string, given: { name: string }): T {
  const parsed = schema.safeParse(given);
  if (!parsed.success)
    throw new Error(`The ${what} ${given?.name} is not valid. ${problemsOf(parsed.error)}`);
  return parsed.data;
}

export function customOf(definition: ToolDefinition): Custom {
  const { description, input, ...behaviour } = checked(definitionSchema, 'tool', definition);
  const offer = { description, input };
  return {
    ...behaviour,
    places: [],
    offer: () => offer,
    call: async ({ input: given, ...context }, signal) => definition.run(given, { ...context, signal }),
    probe: async () => {},
  };
}

export function primaryOf(source: OrderSource, pollEveryMs: number, log: Logger): Primary {
  const { name } = checked(sourceSchema, 'source', source);
  const read = orderReader(log);
  const ordersIn = (records: (object | null | undefined)[]) =>
    records.flatMap((one) => (one && read({ ...one })) || []);

  async function* scan(calling: Calling) {
    const changesIn = (records: object[]) =>
      ordersIn(records).map((record) => ({ ref: orderKey(record.id), record, followed: false }));
    const batch: object[] = [];
    for await (const record of source.all?.(calling) ?? [])
      if (batch.push(record) === BATCH_SIZE) yield changesIn(batch.splice(0));
    yield changesIn(batch);
  }

  async function numbered(query: NumberQuery, signal: AbortSignal) {
    for (const spelling of spellingsOf(query)) {
      const record = await source.find(spelling, { signal });
      if (record) return [record];
    }
    return [];
  }

  return {
    name,
    writes: [],
    feed: source.all && polledFeed({ identity: name, scan: (signal) => scan({ signal }), pollEveryMs }),

    async search(query, signal) {
      const records =
        query.kind === 'order'
          ? await numbered(query, signal)
          : await source.list?.({ id: query.customerId, email: query.email }, { signal });
      return { candidates: ordersIn(records ?? []).map((record) => ({ record })), isPartial: !records };
    },

    async ping(signal) {
      await source.find(UNLIKELY_NUMBER, { signal });
    },

    close() {},
  };
}
