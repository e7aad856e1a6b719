import type { ReplyOf } from '../../../server/protocol/api.ts';
import { useInterval, useNow } from '../browser/timers.ts';
import { useListener } from '../browser/use-listener.ts';
import { MINUTE_MS, span } from '../format/time.ts';
import type { Resource } from '../service/resource.ts';
import { Callout } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';
import { OrderActions } from './change/order-actions.tsx';
import { OrderCard } from './order-card.tsx';

const READ_EVERY_MS = 15_000;

type Found = ReplyOf<'GET /orders/:id'>;

interface FoundOrdersProps<Data> {
  resource: Resource<Data>;
  isOpen(orderId: string, index: number): boolean;
  /** What is said if there are surely no orders. */
  none: string | undefined;
  conversationId?: string;
}

/** Orders that staff can change. The shop changes them too and tells no console, so they are read again while in view. */
export function FoundOrders<Data extends Found>({
  resource,
  isOpen,
  none,
  conversationId,
}: FoundOrdersProps<Data>) {
  const now = useNow(MINUTE_MS / 2);
  const refresh = () => void (document.hidden || resource.reload());
  useInterval(refresh, READ_EVERY_MS);
  useListener('focus', refresh);

  return (
    <Loaded resource={resource} what="the orders">
      {({ orders, sources, isComplete }) => {
        const backup = sources.find((source) => source.backup);
        return (
          <>
            {backup && (
              <Callout icon="clock">
                From the backup, {span(now - Date.parse(backup.asOf), 1)} old. Newer orders and changes may be
                missing.
              </Callout>
            )}
            {!backup && !isComplete && (
              <Callout>
                Orders may be missing: the order store did not answer, or does not show them all.
              </Callout>
            )}
            {orders.map((order, index) => (
              <OrderCard key={order.id} order={order} isOpen={isOpen(order.id, index)}>
                <OrderActions order={order} conversationId={conversationId} onChanged={resource.reload} />
              </OrderCard>
            ))}
            {orders.length === 0 && isComplete && none && <p class="muted">{none}</p>}
          </>
        );
      }}
    </Loaded>
  );
}
