import { z } from 'zod';
import { headersSchema, urlTemplate } from '../template.ts';

export const mcpServerSchema = z
  .strictObject({
    url: urlTemplate.optional(),
    headers: headersSchema,
    command: z.string().min(1).optional(),
    args: z.array(z.coerce.string()).default([]),
    env: z.record(z.string(), z.coerce.string()).default({}),
  })
  .refine(({ url, command }) => !url !== !command, 'expected either url or command');

export type McpServerSettings = z.output<typeof mcpServerSchema>;
