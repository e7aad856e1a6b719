import type { Entry } from '../../../server/protocol/desk.ts';
import { holderName } from '../format/names.ts';
import { Citations } from '../knowledge/citations.tsx';
import { useDesk } from '../service/desk.ts';
import { Claims } from '../trace/claims.tsx';
import { Callout } from '../ui/marks.tsx';
import type { ModelDraft } from './use-draft.ts';

/** Warns of a reply's side effects: taking over, reopening, or being emailed, perhaps in vain. */
export function ReplyWarnings({ entry, takesOver }: { entry: Entry; takesOver: boolean }) {
  const { hasEmail } = useDesk();
  const { isOnline, replyEmail, email, isEmailWithdrawn } = entry.customer;
  const { refusedEmail } = entry;
  const onlyAddress = entry.channel === 'email' ? email : entry.customer.answeredFrom;
  const address = hasEmail && !isEmailWithdrawn && (replyEmail ?? email);

  return (
    <>
      {refusedEmail && <Callout icon="mail">The last email to {refusedEmail.to} was not delivered.</Callout>}
      {takesOver && (
        <Callout>{holderName(entry)} has this conversation. Replying takes it from them.</Callout>
      )}
      {entry.list === 'resolved' && (
        <Callout tone="neutral" icon="undo">
          This is resolved. Replying reopens it.
        </Callout>
      )}
      {onlyAddress && (
        <Callout tone="neutral" icon="mail">
          A reply goes by email, and only to {onlyAddress}.
        </Callout>
      )}
      {!isOnline && !onlyAddress && entry.channel !== 'email' && entry.list !== 'resolved' && (
        <Callout tone="neutral" icon={address ? 'mail' : 'clock'}>
          The customer has left.{' '}
          {address ? `A reply also goes to ${address}.` : 'They will see a reply when they return.'}
        </Callout>
      )}
    </>
  );
}

export function ModelDraftNote({ draft: { unsupported, citations } }: { draft: ModelDraft }) {
  return (
    <div role="status">
      {unsupported.length > 0 ? (
        <Callout>
          <b>Check before sending.</b> No order or article supports:
          <Claims problems={unsupported} />
          <Citations citations={citations} />
        </Callout>
      ) : (
        <Callout tone="neutral" icon="spark">
          Drafted by the model. Only its figures, links and codes were checked, so read it before sending.
          <Citations citations={citations} />
        </Callout>
      )}
    </div>
  );
}
