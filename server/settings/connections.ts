/** The settings that name the shop's own systems. */
import { z } from 'zod';
import { mcpServerSchema } from '../../tools/custom/mcp-settings.ts';
import { toolsSchema } from '../../tools/custom/settings.ts';
import { milliseconds } from '../../tools/fields.ts';
import { sourceSchema } from '../../tools/shops/sources.ts';
import { type Variables, withVariables } from './variables.ts';
import { endpointSchema } from './webhooks.ts';

/** The reserved names: those of Holdline's own sources and of the primaries. */
const TAKEN = [
  'backup',
  'archive',
  'model',
  'email',
  'mailbox',
  'embedded',
  'mongodb',
  'shopify',
  'woocommerce',
  'http',
];

const name = z.string().regex(/^[a-z][\w-]{0,63}$/i, 'expected a name made of letters, digits, - and _');

export const sourceName = name.refine((given) => !TAKEN.includes(given), 'that name is taken');

const primary = sourceSchema({ write: z.boolean().default(false) }).optional();

const backups = z
  .array(
    sourceSchema({
      name: sourceName.optional(),
      hedgeMs: milliseconds.optional(),
      deadlineMs: milliseconds.optional(),
      lagMs: z.int().positive().optional(),
    }),
  )
  .transform((all) => all.map((backup, index) => ({ ...backup, name: backup.name ?? `backup-${index + 1}` })))
  .refine((all) => new Set(all.map((backup) => backup.name)).size === all.length, 'two have the same name')
  .default([]);

/** Gives MongoDB backups the primary's collection and mapping by default, since they hold the same documents. */
export function withPrimarysLayout(orders: unknown): unknown {
  const given = Object(orders);
  if (given.primary?.type !== 'mongodb' || !Array.isArray(given.backups)) return orders;

  const { collection, mapping } = given.primary;
  const complete = (backup?: { type?: string }) =>
    backup?.type === 'mongodb' ? { collection, mapping, ...backup } : backup;
  return { ...given, backups: given.backups.map(complete) };
}

export function connectionShapes(variables: Variables) {
  const expanded = <T extends z.ZodType>(schema: T) => withVariables(variables, schema);
  return {
    orders: { primary: expanded(primary), backups: expanded(backups) },
    others: {
      tools: expanded(toolsSchema),
      mcpServers: expanded(z.record(name, mcpServerSchema).default({})),
      webhooks: expanded(z.record(name, endpointSchema).default({})),
    },
  };
}
