import { dayOf } from '../../../tools/calendar.ts';
import type { Output } from '../../../tools/tool.ts';

/** Fields hidden from the model. It takes `updatedAt` for the day of shipping, and has no use for the others. */
const WITHHELD = ['updatedAt', 'customerId', 'unreadable'];
const INSTANTS = ['placedAt', 'deliveredAt', 'at'];

/** Added to a repeated result, since small models keep asking for what they have until told to stop. */
const REPEAT_NOTE = 'You already had this result. Call no more tools: reply to the customer now.';

export type Observer = (output: Output) => string;

/** Writes one turn's tool results as JSON for the model, with instants as days in the customer's time zone. */
export function observer(timeZone: string): Observer {
  const seen = new Set<string>();
  const forModel = (field: string, value: unknown) => {
    if (WITHHELD.includes(field)) return undefined;
    return INSTANTS.includes(field) && typeof value === 'string' ? dayOf(value, timeZone) : value;
  };

  return (output) => {
    // What one of the shop's own tools said is not in our shape, whatever its fields are called.
    const write = (value: object) => JSON.stringify(value, 'data' in output ? undefined : forModel);
    const observation = write(output);
    const isRepeat = output.outcome === 'found' && seen.has(observation);
    seen.add(observation);
    return isRepeat ? write({ ...output, note: REPEAT_NOTE }) : observation;
  };
}
