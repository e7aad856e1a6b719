/** The conditional write that changes an order in MongoDB, whatever the document's layout. */
import type { Model } from 'mongoose';
import { isForbidden, type MongoDocument } from '../../../fallbacks/clients/mongo.ts';
import type { Edit } from '../../orders/edit.ts';
import type { Mark, Order } from '../../orders/order.ts';
import type { Held } from '../../orders/store.ts';

export const marksOf = ({ holdline }: MongoDocument): { changes?: unknown; rejected?: string[] } =>
  Object(holdline);

export const storedMark = (mark: Mark) => ({ ...mark, at: new Date(mark.at) });

interface Editing {
  model: () => Promise<Model<MongoDocument>>;
  /** The document's top-level fields that the order is read from. */
  watched: string[];
  /** The paths that an edit sets, or removes if the value is undefined; undefined if it does not fit the layout. */
  valuesOf(edit: Edit): Record<string, unknown> | undefined;
}

/** A filter that matches the document while no field that a rule reads has changed. `updatedAt` may be absent. */
function unchanged(document: MongoDocument, watched: string[]): Record<string, unknown> {
  const { changes, rejected } = marksOf(document);
  const read = [
    ...['_id', ...watched].map((name) => [name, document[name]]),
    ['holdline.changes', changes],
    ['holdline.rejected', rejected],
  ];
  return Object.fromEntries(read.map(([path, value]) => [path, { $eq: value ?? null }]));
}

function updateOf(values: Record<string, unknown>, { mark, rejected }: Edit): Record<string, unknown> {
  const entries = Object.entries(values);
  return {
    $set: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    $unset: Object.fromEntries(entries.flatMap(([path, value]) => (value === undefined ? [[path, '']] : []))),
    $push: {
      ...(mark && { 'holdline.changes': storedMark(mark) }),
      ...(rejected && { 'holdline.rejected': rejected }),
    },
  };
}

export function held(document: MongoDocument, order: Order, { model, watched, valuesOf }: Editing): Held {
  return {
    order,
    rejected: marksOf(document).rejected ?? [],

    async write(edit) {
      const values = valuesOf(edit);
      if (!values) return 'forbidden';

      const { collection } = await model();
      try {
        const { matchedCount } = await collection.updateOne(
          unchanged(document, watched),
          updateOf(values, edit),
        );
        return matchedCount === 1 ? 'written' : 'outdated';
      } catch (error) {
        if (isForbidden(error)) return 'forbidden';
        throw error;
      }
    },
  };
}
