import type { Logger } from 'pino';
import { MongoClient, type MongoDocument, type MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { DETAILS, isDetail } from '../../orders/details.ts';
import { editedFields } from '../../orders/edit.ts';
import { withChangesKept } from '../../orders/keep-changes.ts';
import { CHANGE_KINDS, ORDER_FIELDS, type Order, orderKey } from '../../orders/order.ts';
import { orderReader } from '../../orders/reader.ts';
import type { Held, NumberQuery, OrderQuery, OwnStore } from '../../orders/store.ts';
import {
  PRODUCT_FIELDS,
  PRODUCT_TERMS,
  type Product,
  type ProductQuery,
  productSchema,
} from '../../products/product.ts';
import { type Layout, MongoCollection, spellings, withDates } from './collection.ts';
import { held, marksOf, storedMark } from './held.ts';

const PRODUCTS: Layout<ProductQuery, Product> = {
  collection: 'products',
  fields: PRODUCT_FIELDS,
  shared: ['description'],
  indexed: { sku: 'variants.sku' },
  keyOf: (id) => id,
  filterOf(query) {
    if (query.kind === 'sku') return { 'variants.sku': { $in: query.skus.flatMap(spellings) } };
    // A word holds only letters and digits, so it means nothing else in a pattern.
    return query.kind === 'name'
      ? { name: { $in: query.words.map((word) => new RegExp(word, 'i')) } }
      : { name: { $exists: true } };
  },
  limitOf: PRODUCT_TERMS.limitOf,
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

function ordersLayout(log: Logger): Layout<OrderQuery, Order> {
  const read = orderReader(log);
  const parse = (document: MongoDocument) =>
    read({ ...document, changes: marksOf(document).changes, unreadable: undefined });

  return {
    collection: 'orders',
    fields: ORDER_FIELDS,
    shared: DETAILS,
    indexed: { customer: 'customerId', email: 'email' },
    keyOf: orderKey,
    filterOf,
    parse,
    withChangesKept,
    marksOn: ({ changes = [] }) => ({ 'holdline.changes': changes.map(storedMark) }),
  };
}

/** The collections `orders` and `products`. */
export class MongoOrders extends MongoCollection<OrderQuery, Order> implements OwnStore {
  readonly writes = CHANGE_KINDS;
  readonly products: OwnStore['products'];
  readonly #client: MongoClient;

  constructor(settings: MongoSettings & { pollEveryMs: number }, log: Logger) {
    const connected = { ...settings, client: new MongoClient(settings), log };
    super(connected, ordersLayout(log));
    this.products = new MongoCollection(connected, PRODUCTS);
    this.#client = connected.client;
  }

  /** Probes with a query, since a bare ping would also succeed for a user who may not read the collection. */
  async ping(signal: AbortSignal): Promise<void> {
    const model = await this.model();
    await model.findOne({}, { _id: 1 }, { signal }).lean();
  }

  async hold(query: NumberQuery, signal: AbortSignal): Promise<Held[]> {
    const documents = await this.documents(query, { signal, readPreference: 'primary' });

    return documents.flatMap((document) => {
      const order = this.layout.parse(document);
      if (!order || orderKey(order.id) !== query.key) return [];
      return held(document, order, {
        model: this.model,
        watched: ORDER_FIELDS.filter((field) => !isDetail(field)),
        valuesOf: (edit) => withDates(editedFields(Object(document), edit)),
      });
    });
  }

  onLost(listener: () => void): void {
    this.#client.onLost(listener);
  }

  close(): void {
    this.#client.close();
  }
}
