import { useEffect, useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import type { Entry } from '../../../server/protocol/desk.ts';
import { useNow } from '../browser/timers.ts';
import { MINUTE_MS, span } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';
import { OrderCard } from './order-card.tsx';

type Found = ReplyOf<'GET /orders/:id'>;

export function CustomerOrders({
  entry: { id, customer },
  discussed,
  revision,
}: {
  entry: Entry;
  discussed: string[];
  /** When this changes, the orders are loaded again. */
  revision: string | undefined;
}) {
  const orders = useQuery('GET /conversations/:id/orders', { params: { id } });

  useEffect(() => {
    if (orders.data && (discussed.length > 0 || revision)) void orders.reload();
  }, [discussed.join(), revision]);

  const none = customer.id ? 'This customer has no orders.' : 'No order has been discussed.';
  return (
    <Loaded resource={orders} what="the orders">
      {(found) => <FoundOrders found={found} opened={discussed.slice(0, 1)} none={none} />}
    </Loaded>
  );
}

export function OrderLookup() {
  const { call } = useDesk();
  const [found, setFound] = useState<Found>();

  async function lookUp(field: (name: string) => string): Promise<void> {
    setFound(await call('GET /orders/:id', { params: { id: field('number').trim() } }));
  }

  return (
    <>
      <div class="one-line">
        <Form action="Look up" kind="plain" onSubmit={lookUp}>
          <input
            name="number"
            aria-label="Order number"
            placeholder="Any order number"
            pattern=".*\S.*"
            autocomplete="off"
            required
          />
        </Form>
      </div>
      {/* In a dialog, because among the customer's own orders someone else's would pass for theirs. */}
      {found && (
        <Dialog title="Order look-up" onClose={() => setFound(undefined)}>
          <FoundOrders
            found={found}
            opened={found.orders.map(({ id }) => id)}
            none="No order has that number."
          />
          {found.orders.length > 0 && (
            <small>This can be anyone's order. Check whose it is before you share it.</small>
          )}
        </Dialog>
      )}
    </>
  );
}

function FoundOrders({ found, opened, none }: { found: Found; opened: string[]; none: string }) {
  const { orders, sources, isComplete } = found;
  const now = useNow(MINUTE_MS / 2);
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
        <Callout>Orders may be missing: the order store did not answer, or does not show them all.</Callout>
      )}
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} isOpen={opened.includes(order.id)} />
      ))}
      {orders.length === 0 && isComplete && <p class="muted">{none}</p>}
    </>
  );
}
