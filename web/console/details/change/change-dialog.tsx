import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Order } from '../../../../server/protocol/chat.ts';
import type { ChangeOptions, Preview, StaffRequest } from '../../../../server/protocol/staff-changes.ts';
import { newId } from '../../../messaging/new-id.ts';
import { titleOf } from '../../changes/wording.ts';
import { useDesk } from '../../service/desk.ts';
import { useQuery } from '../../service/use-resource.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Callout } from '../../ui/marks.tsx';
import { Loaded } from '../../ui/states.tsx';
import { RequestFields, requestIn } from './request-fields.tsx';
import { ReviewCard } from './review-card.tsx';

const KINDS: Record<StaffRequest['kind'], string> = {
  cancel_order: 'Cancel order',
  change_address: 'Address',
  swap_items: 'Swap',
  return_items: 'Return',
  exchange_items: 'Exchange',
};

interface ChangeDialogProps {
  order: Order;
  /** The conversation in which the change was asked for, if any. */
  conversationId: string | undefined;
  onConfirmed(): void;
  onClose(): void;
}

interface Reviewed {
  request: StaffRequest;
  preview: Preview;
  /** One for each card, so that every try to confirm it is the same change. */
  clientId: string;
}

export function ChangeDialog(props: ChangeDialogProps) {
  const { order, conversationId, onClose } = props;
  const options = useQuery('GET /orders/:id/change-options', {
    params: { id: order.id },
    query: { conversationId },
  });

  return (
    <Dialog title={`Change order ${order.id}`} onClose={onClose}>
      <Loaded resource={options} what="the order">
        {(loaded) => <Steps {...props} options={loaded} />}
      </Loaded>
    </Dialog>
  );
}

function Steps({
  order,
  conversationId,
  options,
  onConfirmed,
  onClose,
}: ChangeDialogProps & { options: ChangeOptions }) {
  const { call, notify } = useDesk();
  // A cancellation needs no field filled in, so it must be chosen.
  const [kind, setKind] = useState(
    options.kinds.find((one) => !one.impossible && one.kind !== 'cancel_order')?.kind,
  );
  const [reviewed, setReviewed] = useState<Reviewed>();
  const impossible = options.kinds.find((one) => one.kind === kind)?.impossible;
  const params = { id: order.id };

  // The focus goes to the step, and not to its button, so that a second Enter confirms nothing unread.
  const step = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => step.current?.focus(), [reviewed]);

  async function review(chosen: StaffRequest['kind'], field: (name: string) => string): Promise<void> {
    const request = { ...requestIn(field, chosen, options), conversationId };
    const preview = await call('POST /orders/:id/preview', { params, body: request });
    setReviewed({ request, preview, clientId: newId() });
  }

  async function confirm({ request, preview, clientId }: Reviewed, overrideReason?: string): Promise<void> {
    const body = { ...request, card: preview.card, clientId, overrideReason };
    const { stage } = await call('POST /orders/:id/changes', { params, body });
    notify(
      `“${titleOf(preview)}” ${stage === 'awaiting_approval' ? "waits for a colleague's approval" : 'is confirmed'}.`,
    );
    onConfirmed();
    onClose();
  }

  return (
    <div class="change-step" ref={step} tabIndex={-1}>
      {/* Hidden and not removed, so that Back finds what was typed. */}
      <div class="change-step" hidden={reviewed !== undefined}>
        <Segments
          label="Change"
          options={options.kinds.map((one) => ({ value: one.kind, name: KINDS[one.kind] }))}
          chosen={kind}
          onChoose={setKind}
        />
        {impossible ? (
          <Callout icon="lock">
            <b>This cannot be done here</b>
            <p>{impossible}</p>
          </Callout>
        ) : !kind ? (
          <p>Choose a change.</p>
        ) : (
          <Form
            key={kind}
            action="Review"
            dismissal="Close"
            onCancel={onClose}
            onSubmit={(field) => review(kind, field)}
          >
            <RequestFields kind={kind} order={order} options={options} />
          </Form>
        )}
      </div>
      {reviewed && (
        <ReviewCard
          preview={reviewed.preview}
          onConfirm={(reason) => confirm(reviewed, reason)}
          onBack={() => setReviewed(undefined)}
        />
      )}
    </div>
  );
}
