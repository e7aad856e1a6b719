import type { Order } from '../../../server/protocol/chat.ts';
import { createFormat } from '../../messaging/format.ts';
import { inWords } from '../format/names.ts';
import { date } from '../format/time.ts';
import { Badge, type Tone } from '../ui/marks.tsx';
import { WebLink } from '../ui/written-text.tsx';
import { Fact } from './customer.tsx';

const TONES: Record<Order['status'], Tone> = {
  pending: 'neutral',
  processing: 'info',
  on_hold: 'wary',
  shipped: 'info',
  delivered: 'good',
  cancelled: 'bad',
  return_requested: 'wary',
  exchange_requested: 'wary',
  refunded: 'neutral',
  unknown: 'neutral',
};

const format = createFormat(navigator.language);

const listed = (parts: (string | undefined)[], separator = ' · ') => parts.filter(Boolean).join(separator);

export function OrderStatus({ status }: Pick<Order, 'status'>) {
  return <Badge tone={TONES[status]}>{inWords(status)}</Badge>;
}

export function OrderCard({ order, isOpen }: { order: Order; isOpen: boolean }) {
  const money = (amount?: string) => amount && format.money(amount, order.currency);

  return (
    <details class="order" open={isOpen}>
      <summary>
        <span>
          <b>{order.id}</b>
          <small>{listed([order.placedAt && date(order.placedAt), money(order.total)])}</small>
        </span>
        <OrderStatus status={order.status} />
      </summary>
      <dl class="facts">
        {order.items?.map(({ name, sku, quantity = 1, price }) => (
          <Fact name={`${quantity} ×`}>{listed([name ?? sku ?? 'Item', money(price)])}</Fact>
        ))}
        {order.shipments?.map(({ carrier, trackingNumber, trackingUrl }) => (
          <Fact name="Tracking">
            <WebLink url={trackingUrl}>{listed([carrier, trackingNumber], ' ') || 'Shipment'}</WebLink>
          </Fact>
        ))}
        {order.refunds?.map(({ amount, at }) => (
          <Fact name="Refund">{listed([money(amount), at && date(at)])}</Fact>
        ))}
        <Fact name="Ships to">{listed(Object.values(order.shippingAddress ?? {}), ', ')}</Fact>
        <Fact name="Email">{order.email}</Fact>
      </dl>
    </details>
  );
}
