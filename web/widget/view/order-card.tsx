import type { Order } from '../../../server/protocol/chat.ts';
import { words } from '../words.ts';
import type { Format } from './format.ts';

interface OrderProps {
  order: Order;
  format: Format;
}

const JOURNEY: Order['status'][] = ['pending', 'processing', 'shipped', 'delivered'];

/** One order is shown whole. Several are a list of rows that open. */
export function OrderCards({ orders, format }: { orders: Order[]; format: Format }) {
  return orders.map((order) => (
    <details key={order.id} class="order" open={orders.length === 1} aria-label={words.order(order.id)}>
      <summary>
        <span>
          <b>{words.order(order.id)}</b>
          {order.placedAt && <small>{words.placed(format.date(order.placedAt))}</small>}
        </span>
        <span class={`status ${order.status}`}>{words.status[order.status]}</span>
      </summary>
      <Progress status={order.status} />
      <Lines order={order} format={format} />
    </details>
  ));
}

function Progress({ status }: Pick<Order, 'status'>) {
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

function Lines({ order, format }: OrderProps) {
  const money = (amount?: string) => amount && format.money(amount, order.currency);

  return (
    <dl class="lines">
      {order.items?.map(({ name, sku, quantity, price }) => (
        <Line
          name={name ?? sku ?? words.unnamedItem}
          value={joined([quantity !== undefined && quantity !== 1 && `${quantity} ×`, money(price)], ' ')}
        />
      ))}
      {order.total && <Line kind="total" name={words.total} value={money(order.total)} />}
      {order.refunds?.map(({ amount, at }) => (
        <Line name={joined([words.refund, at && format.date(at)], ' · ')} value={money(amount)} />
      ))}
      {order.shipments?.map(({ carrier, trackingNumber }) => (
        <Line kind="tracking" name={joined([words.tracking, carrier], ' · ')} value={trackingNumber} />
      ))}
    </dl>
  );
}

function Line({ kind, name, value }: { kind?: 'total' | 'tracking'; name: string; value?: string }) {
  return (
    <div class={kind}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function joined(parts: (string | false | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
