import { useEffect, useRef, useState } from 'preact/hooks';
import type { Order } from '../../../../server/protocol/chat.ts';
import { Link } from '../../browser/router.tsx';
import { useInterval } from '../../browser/timers.ts';
import { STAGES, titleOf } from '../../changes/wording.ts';
import { paths } from '../../paths.ts';
import { useQuery } from '../../service/use-resource.ts';
import { Button } from '../../ui/button.tsx';
import { Badge } from '../../ui/marks.tsx';
import { ChangeDialog } from './change-dialog.tsx';

const LOOK_EVERY_MS = 2_000;

interface OrderActionsProps {
  order: Order;
  conversationId: string | undefined;
  /** Called when a change may have been written, so that the order is read again. */
  onChanged(): void;
}

/** The foot of an order's card: its changes that are under way, and the button that starts one. */
export function OrderActions({ order, conversationId, onChanged }: OrderActionsProps) {
  const [isChanging, setChanging] = useState(false);
  const pending = useQuery('GET /orders/:id/changes', { params: { id: order.id } });
  const changes = pending.data?.changes ?? [];
  useInterval(() => changes.length > 0 && void pending.reload(), LOOK_EVERY_MS);

  const count = useRef(0);
  useEffect(() => {
    if (changes.length < count.current) onChanged();
    count.current = changes.length;
  }, [changes.length]);

  return (
    <div class="order-actions">
      {changes.map((entry) => (
        <p key={entry.id}>
          <Link href={paths.changes(entry.stage === 'queued' ? 'queued' : 'todo')}>{titleOf(entry)}</Link>{' '}
          <Badge tone={STAGES[entry.stage][0]}>{STAGES[entry.stage][1]}</Badge>
        </p>
      ))}
      <Button icon="pencil" label={`Change order ${order.id}`} onClick={() => setChanging(true)}>
        Change order
      </Button>
      {isChanging && (
        <ChangeDialog
          order={order}
          conversationId={conversationId}
          onConfirmed={() => void pending.reload().then(onChanged)}
          onClose={() => setChanging(false)}
        />
      )}
    </div>
  );
}
