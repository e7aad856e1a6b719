/** A real `mongod` with the collection of the manual's guide. */
import { blocksOf, settingsIn } from '../../../support/guides.ts';
import { sharedMongo, startMongo } from '../../../support/mongo.ts';

const STATES = { processing: 'paid', shipped: 'sent', cancelled: 'void' };
const cents = (amount) => Math.round(amount * 100);

export const documentOf = ({ shippingAddress: to, shipments: [parcel] = [], ...order }) => ({
  order_no: order.id,
  state: STATES[order.status],
  buyer: { ref: order.customerId && Number(order.customerId), mail: order.email },
  created: new Date(order.placedAt),
  modified: new Date(order.updatedAt),
  cents: cents(order.total),
  cents_paid: order.paid && cents(order.paid),
  cents_shipping: cents(order.shippingCost),
  cents_tax: cents(order.tax),
  lines: order.items.map(({ sku, name, quantity, price }) => ({
    code: sku,
    title: name,
    qty: quantity,
    cents: cents(price),
  })),
  ship_to: {
    name: to.name,
    street: to.line1,
    city: to.city,
    state: to.region,
    zip: to.postalCode,
    country: to.country,
    gate: '4711',
  },
  carrier: parcel?.carrier,
  tracking: parcel?.trackingNumber,
});

/** Pass `ownServer` to cut it off or to configure the server. */
export async function startShopDatabase({ ownServer = false, replicaSet = false } = {}) {
  const mongo = await (ownServer ? startMongo : sharedMongo)({ replicaSet });
  const collection = mongo.db.collection('purchases');
  const [guide] = blocksOf('shops/mongodb.md', 'yaml');
  const keyOf = (id) => id.replace('#', '').toUpperCase();

  return {
    name: 'mongodb',
    mongo,
    collection,
    settings: settingsIn(guide),
    env: { SHOP_MONGODB_URI: mongo.uri },
    put: (orders) =>
      collection.bulkWrite(
        orders.map((order) => ({
          replaceOne: { filter: { _id: keyOf(order.id) }, replacement: documentOf(order), upsert: true },
        })),
      ),
    remove: (_id) => collection.deleteOne({ _id }),
    cut: () => mongo.kill(),
    restore: () => mongo.start(),
  };
}
