import type { Order } from '../../../server/protocol/chat.ts';
import { optionsBeside } from '../../../server/protocol/options.ts';
import {
  hasStopped,
  isInTrouble,
  isPartlyShipped,
  isSplit,
  soleParcelState,
} from '../../../server/protocol/parcels.ts';
import { safeLink } from '../markdown/links.ts';
import { useChat } from './context.ts';
import { Icon } from './icon.tsx';
import { OutwardLink } from './outward-link.tsx';
import { type Shipment, trackingAddress } from './tracking.ts';

const JOURNEY: Order['status'][] = ['pending', 'processing', 'shipped', 'delivered'];
const ON_ITS_WAY = JOURNEY.slice(0, -1);

/** One order is shown whole. Several are a list of rows that open. */
export function OrderCards({ orders }: { orders: Order[] }) {
  const { words, format } = useChat();

  return orders.map((order) => (
    <details key={order.id} class="order" open={orders.length === 1} aria-label={words.order(order.id)}>
      <summary>
        <span>
          <b>{words.order(order.id)}</b>
          {orders.length > 1 && <small dir="auto">{order.items?.map(({ name }) => name).join(' · ')}</small>}
          {order.placedAt && <small>{words.placed(format.date(order.placedAt))}</small>}
        </span>
        <Status order={order} />
      </summary>
      {!soleParcelState(order) && <Progress status={order.status} />}
      {order.estimatedDelivery && ON_ITS_WAY.includes(order.status) && !hasStopped(order) && (
        // With a time and no zone, the day is read in the customer's own zone, and so stays that day.
        <p class="expected">{words.expected(format.date(`${order.estimatedDelivery}T12:00`))}</p>
      )}
      <Lines order={order} />
      {order.shipments?.map((shipment) => (
        <Parcel shipment={shipment} isOneOfSeveral={isSplit(order)} />
      ))}
    </details>
  ));
}

function Status({ order }: { order: Order }) {
  const { words } = useChat();
  const state = soleParcelState(order);
  const text = isPartlyShipped(order)
    ? words.partlyShipped
    : state
      ? words.parcel[state]
      : words.status[order.status];
  return <span class={`status ${isInTrouble(state) ? 'on_hold' : order.status}`}>{text}</span>;
}

function Progress({ status }: Pick<Order, 'status'>) {
  const { words } = useChat();
  const reached = JOURNEY.indexOf(status);
  if (reached < 0) return null;

  return (
    <ol class="progress" aria-label={words.progress}>
      {JOURNEY.map((stage, index) => (
        <li key={stage} class={index <= reached ? 'reached' : ''} aria-current={index === reached && 'step'}>
          {words.status[stage]}
        </li>
      ))}
    </ol>
  );
}

function Lines({ order }: { order: Order }) {
  const { words, format } = useChat();
  const money = (amount?: string) => amount && format.money(amount, order.currency);

  return (
    <dl class="lines">
      {order.items?.map(({ name, sku, options, quantity, price }) => (
        <Line
          name={joined([name ?? sku ?? words.unnamedItem, optionsBeside({ name, options })], ' · ')}
          value={joined([quantity !== undefined && quantity !== 1 && `${quantity} ×`, money(price)], ' ')}
        />
      ))}
      {(['discount', 'shippingCost', 'tax'] as const).map(
        (part) =>
          Number(order[part]) > 0 && (
            <Line name={words[part]} value={money((part === 'discount' ? '-' : '') + order[part])} />
          ),
      )}
      {order.total && <Line isTotal name={words.total} value={money(order.total)} />}
      {order.refunds?.map(({ amount, at }) => (
        <Line name={joined([words.refund, at && format.date(at)], ' · ')} value={money(amount)} />
      ))}
    </dl>
  );
}

function Line({ isTotal, name, value }: { isTotal?: boolean; name: string; value?: string }) {
  return (
    <div class={isTotal ? 'total' : undefined}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Parcel({ shipment, isOneOfSeveral }: { shipment: Shipment; isOneOfSeveral: boolean }) {
  const { words } = useChat();
  const link = safeLink(trackingAddress(shipment) ?? '', words.track);

  const { carrier, trackingNumber, state, items = [] } = shipment;
  const isTracked = Boolean(carrier ?? trackingNumber ?? link);
  if (!isTracked && !isOneOfSeveral) return null;

  return (
    <p class="parcel">
      <span>
        <small>
          {joined(
            [isTracked && words.tracking, carrier, isOneOfSeveral && state && words.parcel[state]],
            ' · ',
          )}
        </small>
        {isOneOfSeveral && (
          <small dir="auto">
            {joined(
              items.map(({ name }) => name),
              ' · ',
            )}
          </small>
        )}
        <span class="number">{shipment.trackingNumber}</span>
      </span>
      {link && (
        <OutwardLink link={link}>
          <Icon name="outward" />
        </OutwardLink>
      )}
    </p>
  );
}

function joined(parts: (string | false | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
