import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { inWords } from '../format/names.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery, useResource } from '../service/use-resource.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Badge } from '../ui/marks.tsx';
import { FoundOrders } from './found-orders.tsx';

interface OrderPanelProps {
  entry: Entry;
  discussed: string[];
  /** When this changes, the orders are loaded again. */
  revision: string | undefined;
}

/** A conversation's orders: the customer's own, those that they have only named, and a look-up of anyone's. */
export function OrderPanel({ entry: { id, customer }, discussed, revision }: OrderPanelProps) {
  const orders = useQuery('GET /conversations/:id/orders', { params: { id } });
  const [sought, setSought] = useState<string>();
  const unverified = orders.data?.unverified ?? [];

  useEffect(() => {
    if (discussed.length > 0 || revision) void orders.reload();
  }, [discussed.join(), revision]);

  function closeLookUp(): void {
    setSought(undefined);
    void orders.reload();
  }

  const none =
    customer.id || customer.email ? 'This customer has no orders.' : 'No order has been discussed.';
  return (
    <>
      <div class="one-line">
        <Form action="Look up" kind="plain" onSubmit={async (field) => setSought(field('sought').trim())}>
          <input
            name="sought"
            aria-label="Order number or email"
            placeholder="Order number or email"
            pattern=".*\S.*"
            autocomplete="off"
            required
          />
        </Form>
      </div>
      {unverified.map((order) => (
        <button key={order.id} type="button" class="order named" onClick={() => setSought(order.id)}>
          <span>
            <b>{order.id}</b>
            <small>{inWords(order.status)}</small>
          </span>
          <Badge tone="wary" icon="question">
            Named, not verified
          </Badge>
        </button>
      ))}
      <FoundOrders
        resource={orders}
        isOpen={(orderId) => orderId === discussed[0]}
        none={unverified.length > 0 ? undefined : none}
        conversationId={id}
      />
      {sought && <LookUp sought={sought} conversationId={id} onClose={closeLookUp} />}
    </>
  );
}

interface LookUpProps {
  sought: string;
  conversationId: string;
  onClose(): void;
}

/** Anyone's orders, in a dialog, because among the customer's own someone else's would pass for theirs. */
function LookUp({ sought, conversationId, onClose }: LookUpProps) {
  const { call } = useDesk();
  const isEmail = sought.includes('@');
  const found = useResource([sought], {
    read: () =>
      isEmail
        ? call('GET /customer/orders', { query: { email: sought } })
        : call('GET /orders/:id', { params: { id: sought } }),
  });

  return (
    <Dialog title="Order look-up" onClose={onClose}>
      <FoundOrders
        resource={found}
        isOpen={(_orderId, index) => index === 0}
        none={`No order has that ${isEmail ? 'address' : 'number'}.`}
        conversationId={conversationId}
      />
      {!!found.data?.orders.length && (
        <small>This can be anyone's order. Check whose it is before you share it.</small>
      )}
    </Dialog>
  );
}
