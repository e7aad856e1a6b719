import { z } from 'zod';
import { headersSchema, onlyPlaceholders, placeholdersIn, requestShape } from '../../template.ts';
import { mappingSchema, OWN_SHAPE } from '../mapping.ts';

/** The schema of a route, which may be given as its address alone. */
function route<Shape extends z.ZodRawShape>(places: string[], shape: Shape, needed?: string) {
  return z.preprocess(
    (value) => (typeof value === 'string' ? { url: value } : value),
    z.strictObject({ ...requestShape, ...shape }).superRefine((given, context) => {
      onlyPlaceholders(places, given, context);
      if (needed && !placeholdersIn(given).includes(needed))
        context.addIssue(`expected {${needed}} somewhere in it`);
    }),
  );
}

const PAGING = ['page', 'offset', 'cursor'];

/** Where in the reply the orders are, and the next page's cursor or address. */
const reading = {
  path: z.string().optional(),
  next: z.string().optional(),
  firstPage: z.literal([0, 1]).default(1),
};
const readRoute = (needed?: string) => route([...(needed ? [needed] : []), ...PAGING], reading, needed);

export const httpShape = {
  type: z.literal('http'),
  headers: headersSchema,
  order: readRoute('orderId'),
  byEmail: readRoute('email').optional(),
  byCustomerId: readRoute('customerId').optional(),
  list: readRoute().optional(),
  changed: readRoute('since').optional(),
  cancel: route(['orderId', 'record', 'reason'], {}).optional(),
  changeAddress: route(['orderId', 'record', 'address'], {}).optional(),
  trustMisses: z.boolean().default(false),
  mapping: mappingSchema.default(() => OWN_SHAPE),
};

export type HttpSettings = z.output<z.ZodObject<typeof httpShape>>;
export type ReadRoute = HttpSettings['order'];

export function checkHttp(settings: HttpSettings & { write?: boolean }, context: z.RefinementCtx): void {
  if (settings.changed && !settings.list)
    context.addIssue('changed keeps a copy current, so it needs list too');
  if (settings.write && !settings.cancel && !settings.changeAddress)
    context.addIssue('write is on, but there is neither cancel nor changeAddress');
}
