import { quoted } from '../../tables/quoted.ts';
import { Unreadable } from '../skipped.ts';
import type { Staged } from '../stage.ts';
import { type Converted, IN_DOUBT, type Reading } from './convert.ts';
import { titleOf } from './layout.ts';
import type { FieldName } from './vocabulary.ts';

/** Each row may add to these. Of any other field, an order has one value. */
const LISTS = /^(shipments|refunds)\./;

/** A row of another customer must not add to an order, whichever row leads. */
const OWNERS: FieldName[] = ['email', 'customerId'];

/** Rows that disagree on these leave the amount paid unknown, which should not cost the shop the order. */
const PAYMENTS: FieldName[] = ['paid', 'paymentStatus', 'paidAt', 'outstanding'];

export const LINE_TOTAL_REMEDY = "If that is each line's amount, give a --mapping without it";

/** Shopify says what an order is on one of its rows. The others only add to that. */
function leadOf(rows: Staged<Converted>[], { layout }: Reading): Staged<Converted> | undefined {
  const leads = rows.filter(({ content }) => content.total ?? content.financial);
  return layout.platform.kind === 'shopify' && leads.length === 1 ? leads[0] : undefined;
}

/** What the rows of one order say of it together. Throws `Unreadable` if there is no telling which is right. */
export function merged(rows: Staged<Converted>[], reading: Reading): Converted {
  const { job, layout } = reading;
  const lead = leadOf(rows, reading);
  const order: Converted = { ...lead?.content };

  for (const { row, content } of rows.filter((one) => one !== lead))
    for (const [field, value] of Object.entries(content) as [FieldName, string][]) {
      const known = order[field];
      order[field] ??= value;
      if (known === undefined || field === 'id' || LISTS.test(field)) continue;

      const title = titleOf(field, layout);
      if (field === 'total' && layout.platform.kind === 'own')
        job.findings.conventions.add(
          `${title} counts once where an order's rows repeat it. ${LINE_TOTAL_REMEDY}.`,
        );
      if (known.toLowerCase() === value.toLowerCase()) continue;
      if (PAYMENTS.includes(field)) {
        if (!lead && field !== 'paidAt') order[field] = IN_DOUBT;
        continue;
      }

      const clash = `order ${order.id} has both ${quoted(known)} and, on row ${row}, ${quoted(value)} as its ${title}`;
      if (!lead || OWNERS.includes(field))
        throw new Unreadable(field === 'total' ? `${clash}. ${LINE_TOTAL_REMEDY}` : clash);
      job.findings.warn(row, `its ${title} differs from that on its order's main row, which counts.`);
    }
  return order;
}
