import type { Logger } from 'pino';
import {
  isForbidden,
  MongoClient,
  type MongoDocument,
  type MongoSettings,
} from '../../fallbacks/mongo-client.ts';
import { type Edit, editedFields, predates } from '../orders/edit.ts';
import { ORDER_FIELDS, type Order, orderKey, salvageOrder } from '../orders/order.ts';
import type { Held, OrderQuery, Primary } from '../orders/store.ts';
import { PRODUCT_FIELDS, type Product, type ProductQuery, productSchema } from '../products/product.ts';
import { type Layout, MongoCollection, spellings, withDates } from './mongo-collection.ts';

const PRODUCTS: Layout<ProductQuery, Product> = {
  collection: 'products',
  fields: PRODUCT_FIELDS,
  indexed: { sku: 'variants.sku' },
  keyOf: (id) => id,
  // A word holds only letters and digits, so it means nothing else in a pattern.
  filterOf: (query) =>
    query.kind === 'sku'
      ? { 'variants.sku': { $in: query.skus.flatMap(spellings) } }
      : { name: { $in: query.words.map((word) => new RegExp(word, 'i')) } },
  parse: (document) => productSchema.safeParse(document).data,
};

function filterOf(query: OrderQuery): Record<string, unknown> {
  if (query.kind === 'order') return { id: { $in: spellings(query.key) } };

  const { customerId, email } = query;
  return {
    $or: [
      { customerId: { $in: customerId ? spellings(customerId) : [] } },
      { email: { $in: email ? [email] : [] } },
    ],
  };
}

const marksOf = ({ holdline }: MongoDocument): { changes?: unknown; rejected?: string[] } => Object(holdline);

function ordersLayout(log: Logger): Layout<OrderQuery, Order> {
  const reported = new Set<string>();

  function parse(document: MongoDocument): Order | undefined {
    const { order, unreadable } = salvageOrder({
      ...document,
      changes: marksOf(document).changes,
      unreadable: undefined,
    });
    for (const field of unreadable.filter((name) => !reported.has(name))) {
      reported.add(field);
      log.warn({ field, example: String(document._id) }, 'some orders have a field that cannot be read');
    }
    return order;
  }

  const indexed = { customer: 'customerId', email: 'email' };
  return {
    collection: 'orders',
    fields: ORDER_FIELDS,
    indexed,
    keyOf: orderKey,
    filterOf,
    parse,
    wouldUndo: (order, { changes }) => predates(order, changes),
  };
}

/** Matches the document for as long as nothing that a rule reads has changed. A shop need not keep `updatedAt`. */
function unchanged(document: MongoDocument): Record<string, unknown> {
  const { changes, rejected } = marksOf(document);
  const read = [
    ...ORDER_FIELDS.map((name) => [name, document[name]]),
    ['holdline.changes', changes],
    ['holdline.rejected', rejected],
  ];
  return {
    _id: { $eq: document._id },
    ...Object.fromEntries(read.map(([path, value]) => [path, { $eq: value ?? null }])),
  };
}

function updateOf(document: MongoDocument, edit: Edit): Record<string, unknown> {
  const { mark, rejected } = edit;
  return {
    $set: withDates(editedFields(Object(document), edit)),
    $push: {
      ...(mark && { 'holdline.changes': { ...mark, at: new Date(mark.at) } }),
      ...(rejected && { 'holdline.rejected': rejected }),
    },
  };
}

/** The collections `orders` and `products`. */
export class MongoOrders extends MongoCollection<OrderQuery, Order> implements Primary {
  readonly products: Primary['products'];
  readonly #client: MongoClient;
  readonly #parse: Layout<OrderQuery, Order>['parse'];

  constructor(settings: MongoSettings & { pollEveryMs: number }, log: Logger) {
    const connected = { ...settings, client: new MongoClient(settings), log };
    const layout = ordersLayout(log);
    super(connected, layout);
    this.products = new MongoCollection(connected, PRODUCTS);
    this.#client = connected.client;
    this.#parse = layout.parse;
  }

  /** A query and not a bare ping, which would also succeed for a user who may not read the collection. */
  async ping(signal: AbortSignal): Promise<void> {
    const model = await this.model();
    await model.findOne({}, { _id: 1 }, { signal }).lean();
  }

  async hold(key: string, signal: AbortSignal): Promise<Held[]> {
    const documents = await this.documents({ kind: 'order', key }, { signal, readPreference: 'primary' });

    return documents.flatMap((document) => {
      const order = this.#parse(document);
      if (!order || orderKey(order.id) !== key) return [];
      return {
        order,
        rejected: marksOf(document).rejected ?? [],
        write: (edit: Edit) => this.#edit(document, edit),
      };
    });
  }

  onLost(listener: () => void): void {
    this.#client.onLost(listener);
  }

  close(): void {
    this.#client.close();
  }

  async #edit(document: MongoDocument, edit: Edit): ReturnType<Held['write']> {
    const { collection } = await this.model();
    try {
      const { matchedCount } = await collection.updateOne(unchanged(document), updateOf(document, edit));
      return matchedCount === 1 ? 'written' : 'outdated';
    } catch (error) {
      if (isForbidden(error)) return 'forbidden';
      throw error;
    }
  }
}
