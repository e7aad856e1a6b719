import type { Order, Shipment } from '../../../tools/orders/order.ts';
import { countedName } from '../../bot/parts/order-names.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { hasStopped } from '../../protocol/parcels.ts';
import type { OrderPlaceholder } from '../../protocol/placeholders.ts';

/** The statuses in which an order's expected day of delivery still holds. */
const COMING: Order['status'][] = ['pending', 'processing', 'shipped'];

/** The status as it is written inside a sentence; null where the one word would mislead, as "shipped" does of half an order. */
function statusOf(order: Order, voice: Voice): string | null {
  if (order.status === 'unknown' || voice.exactStatus(order, undefined)) return null;
  const { statuses, tag } = voice.language;
  const label = statuses[order.status].label({});
  // A German label may start with a noun, which keeps its capital.
  return tag === 'de' ? label : label.charAt(0).toLocaleLowerCase(tag) + label.slice(1);
}

/** The value of each order placeholder; null where the order has none. */
export function orderValues(order: Order, voice: Voice): Record<OrderPlaceholder, string | null> {
  const { status, estimatedDelivery, items = [], shipments = [] } = order;
  const ofParcels = (field: keyof Pick<Shipment, 'carrier' | 'trackingNumber' | 'trackingUrl'>) => [
    ...new Set(shipments.flatMap((parcel) => parcel[field] ?? [])),
  ];
  const isExpected = estimatedDelivery && COMING.includes(status) && !hasStopped(order);

  return {
    'order.number': order.id,
    'order.status': statusOf(order, voice),
    'order.date': voice.day(order.placedAt) ?? null,
    'order.total': voice.money(order.total, order.currency) ?? null,
    'order.items': voice.list(items.map((item) => countedName(item, voice))) || null,
    'order.address': voice.addressLines(order.shippingAddress).join(', ') || null,
    'order.carrier': voice.list(ofParcels('carrier')) || null,
    'order.tracking_number': voice.list(ofParcels('trackingNumber')) || null,
    // Only a space is sure not to be taken for part of a link.
    'order.tracking_link': ofParcels('trackingUrl').join(' ') || null,
    'order.delivery_date': isExpected ? voice.comingDay(estimatedDelivery) : null,
  };
}
