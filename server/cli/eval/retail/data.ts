/** The files of the τ²-bench retail domain, as far as a replay reads them. */
import { join } from 'node:path';
import { z } from 'zod';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { problemsOf } from '../../../../tools/problems.ts';
import { readText } from '../../../settings/text-file.ts';

const price = z.number().transform((amount) => amount.toFixed(2));
const keyed = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);

const address = z.object({
  address1: z.string(),
  address2: z.string(),
  city: z.string(),
  state: z.string(),
  zip: z.string(),
  country: z.string(),
});

const variant = z.object({ item_id: z.string(), options: keyed(z.string()), available: z.boolean(), price });

const order = z.object({
  order_id: z.string(),
  user_id: z.string(),
  status: z.string(),
  address,
  items: z.array(
    z.object({
      name: z.string(),
      product_id: z.string(),
      item_id: z.string(),
      options: keyed(z.string()).optional(),
      price,
    }),
  ),
  payment_history: z.array(
    z.object({ transaction_type: z.string(), amount: price, payment_method_id: z.string() }),
  ),
});

const paymentMethod = z.object({
  source: z.string(),
  balance: z.number().optional(),
  brand: z.string().optional(),
  last_four: z.string().optional(),
});

const databaseSchema = z.object({
  products: keyed(z.object({ product_id: z.string(), name: z.string(), variants: keyed(variant) })),
  users: keyed(z.object({ payment_methods: keyed(paymentMethod) })),
  orders: keyed(order),
});

const ids = z.array(z.string()).default([]);

const action = z.object({
  name: z.string(),
  arguments: address.partial().extend({
    order_id: z.string().default(''),
    reason: z.string().optional(),
    item_ids: ids,
    new_item_ids: ids,
    payment_method_id: z.string().default(''),
  }),
});

const tasksSchema = z.array(
  z.object({ id: z.string(), evaluation_criteria: z.object({ actions: z.array(action) }) }),
);

export type Database = z.output<typeof databaseSchema>;
export type RetailOrder = z.output<typeof order>;
export type RetailAction = z.output<typeof action>;

function read<T>(path: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readText(path)));
  } catch (error) {
    throw new Error(
      `Cannot read ${path}: ${error instanceof z.ZodError ? problemsOf(error).slice(0, 300) : causeOf(error)}.`,
    );
  }
}

export const readRetail = (folder: string) => ({
  database: read(join(folder, 'db.json'), databaseSchema),
  tasks: read(join(folder, 'tasks.json'), tasksSchema),
});
