import { join } from 'node:path';
import { z } from 'zod';
import { type Evidence, FactCheck } from '../../../../server/bot/fact-check/fact-check.ts';
import { sentenceEndAfter } from '../../../../server/bot/fact-check/sentences.ts';
import { loadLanguages } from '../../../../server/language/packs/language.ts';
import { readYamlFile } from '../../../../server/settings/yaml-file.ts';
import { orderSchema } from '../../../../tools/orders/order.ts';

const texts = z.array(z.string()).default([]);

const shop = readYamlFile(
  join(import.meta.dirname, 'shop.yaml'),
  z.strictObject({
    now: z.string(),
    timeZone: z.string(),
    orders: z.array(orderSchema),
    documents: z.record(z.string(), z.string()),
  }),
);

const givenSchema = z.strictObject({
  orders: z.array(z.enum(shop.orders.map(({ id }) => id))).default([]),
  misses: z.array(z.strictObject({ orderId: z.string().optional(), outcome: z.string() })).default([]),
  documents: z.array(z.enum(Object.keys(shop.documents))).default([]),
  instants: texts,
  reports: texts,
  mentionedOrderIds: texts,
});

export function evidenceOf(given: z.input<typeof givenSchema>): Evidence {
  const { orders, documents, ...rest } = givenSchema.parse(given);
  return {
    ...rest,
    orders: shop.orders.filter(({ id }) => orders.includes(id)),
    documents: [...documents.flatMap((name) => shop.documents[name] ?? []), ...rest.reports],
    timeZone: shop.timeZone,
    nowMs: Date.parse(shop.now),
  };
}

export function readCorpus(name: string): { reply: string; evidence: Evidence }[] {
  const groups = readYamlFile(
    join(import.meta.dirname, name),
    z.array(z.strictObject({ given: givenSchema, replies: texts })),
  );
  return groups.flatMap(({ given, replies }) =>
    replies.map((reply) => ({ reply, evidence: evidenceOf(given) })),
  );
}

export function newFactCheck(orderPattern?: string): FactCheck {
  return new FactCheck(loadLanguages(), orderPattern);
}

/** How much of a streamed text is in finished sentences. */
export function completeLength(textSoFar: string, start = 0): number {
  const end = sentenceEndAfter(textSoFar, start);
  return end === undefined ? start : completeLength(textSoFar, end);
}
