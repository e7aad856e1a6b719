import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../../../server/protocol/chat.ts';
import { optionsBeside } from '../../../server/protocol/options.ts';
import {
  isInTrouble,
  isPartlyShipped,
  isSplit,
  type ParcelState,
  soleParcelState,
} from '../../../server/protocol/parcels.ts';
import { Link } from '../browser/router.tsx';
import { inWords } from '../format/names.ts';
import { money as inCurrency } from '../format/numbers.ts';
import { date } from '../format/time.ts';
import { paths } from '../paths.ts';
import { Badge, type Tone } from '../ui/marks.tsx';
import { WebLink } from '../ui/written-text.tsx';
import { Fact } from './customer.tsx';

const PARCELS: Record<ParcelState, string> = {
  in_transit: 'On its way',
  delayed: 'Delayed',
  attempted: 'Delivery attempted',
  failed: 'Not delivered',
  ready_for_pickup: 'Ready to collect',
  collected: 'Collected',
  delivered: 'Delivered',
};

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

const CHANGES: Record<NonNullable<Order['changes']>[number]['kind'], string> = {
  cancel_order: 'Cancelled',
  change_address: 'New address',
  swap_items: 'Swap',
  return_items: 'Return',
  exchange_items: 'Exchange',
};

const listed = (parts: (string | undefined)[], separator = ' · ') => parts.filter(Boolean).join(separator);

export function OrderStatus({ order }: { order: Order }) {
  const state = soleParcelState(order);
  const text = isPartlyShipped(order) ? 'Partly shipped' : state ? PARCELS[state] : inWords(order.status);
  return <Badge tone={isInTrouble(state) ? 'wary' : TONES[order.status]}>{text}</Badge>;
}

interface OrderCardProps {
  order: Order;
  isOpen: boolean;
  /** The card's foot, which is rendered only while it is open. */
  children: ComponentChildren;
}

export function OrderCard({ order, isOpen, children }: OrderCardProps) {
  const [toggled, setToggled] = useState<boolean>();
  const isShown = toggled ?? isOpen;
  const money = (amount?: string) => amount && inCurrency(amount, order.currency);

  return (
    <details class="order" open={isShown} onToggle={(event) => setToggled(event.currentTarget.open)}>
      <summary>
        <span>
          <b>{order.id}</b>
          <small>{listed([order.placedAt && date(order.placedAt), money(order.total)])}</small>
        </span>
        <OrderStatus order={order} />
      </summary>
      <dl class="facts">
        {order.items?.map(({ name, sku, options, quantity = 1, price }) => (
          <Fact name={`${quantity} ×`}>
            {listed([name ?? sku ?? 'Item', optionsBeside({ name, options }), money(price)])}
          </Fact>
        ))}
        <Fact name="Shipping">{money(order.shippingCost)}</Fact>
        <Fact name="Discount">{money(order.discount)}</Fact>
        <Fact name="Tax">{money(order.tax)}</Fact>
        <Fact name="Payment">{order.paymentMethod}</Fact>
        <Fact name="Paid">{money(order.paid) ?? (order.isPaidUnknown ? 'Not known' : undefined)}</Fact>
        {order.shipments?.map(({ carrier, trackingNumber, trackingUrl, state, items = [] }) => (
          <Fact name="Tracking">
            <WebLink url={trackingUrl}>{listed([carrier, trackingNumber], ' ') || 'Shipment'}</WebLink>
            {state && <p>{PARCELS[state]}</p>}
            {isSplit(order) &&
              items.map(({ quantity = 1, name, sku }) => <p>{`${quantity} × ${name ?? sku ?? 'Item'}`}</p>)}
          </Fact>
        ))}
        <Fact name="Shipped">{order.shippedAt && date(order.shippedAt)}</Fact>
        <Fact name="Also known as">{order.otherNumbers?.join(', ')}</Fact>
        <Fact name="Expected">{order.estimatedDelivery && date(order.estimatedDelivery, 'UTC')}</Fact>
        <Fact name="Delivered">{order.deliveredAt && date(order.deliveredAt)}</Fact>
        {order.changes?.map(
          ({ id, kind, at, items = [], reason, refundOwed, isRefundUnknown, paymentDue }) => (
            <Fact key={id} name={CHANGES[kind]}>
              <p>{listed([date(at), reason])}</p>
              {items.map(({ quantity, name, sku, to }) => (
                <p>{listed([`${quantity} × ${name ?? sku}`, to?.label], ' → ')}</p>
              ))}
              {refundOwed && <p>Refund owed: {money(refundOwed)}</p>}
              {isRefundUnknown && <p>Refund: to be worked out from what was paid</p>}
              {paymentDue && <p>Payment due: {money(paymentDue)}</p>}
            </Fact>
          ),
        )}
        {order.refunds?.map(({ amount, at }) => (
          <Fact name="Refund">{listed([money(amount), at && date(at)])}</Fact>
        ))}
        <Fact name="Ships to">{listed(Object.values(order.shippingAddress ?? {}), ', ')}</Fact>
        <Fact name="Email">
          {order.email && <Link href={paths.customer({ email: order.email })}>{order.email}</Link>}
        </Fact>
      </dl>
      {isShown && children}
    </details>
  );
}
