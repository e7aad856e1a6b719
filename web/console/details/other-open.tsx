import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useQuery } from '../service/use-resource.ts';
import { Callout } from '../ui/marks.tsx';

const MAX_SHOWN = 3;

interface OtherOpenProps {
  entry: Entry;
  customer: { id?: string; email?: string };
}

/** Links to a customer's other conversations that wait for staff or are with them. */
export function OtherOpen({ entry, customer: { id, email } }: OtherOpenProps) {
  const all = useQuery('GET /customer/conversations', { query: { customerId: id, email } });
  const open = (all.data?.conversations ?? []).filter(
    (other) => other.id !== entry.id && other.list !== 'resolved' && other.list !== 'bot',
  );
  if (open.length === 0) return null;

  return (
    <Callout tone="neutral" icon="inbox">
      <b>Also open</b>
      {open.slice(0, MAX_SHOWN).map(({ id, subject, channel, assignee, link }) => (
        <p key={id}>
          <Link href={paths.conversation(id)}>
            <bdi>{subject || (channel === 'email' ? 'An email' : 'A chat')}</bdi>
          </Link>
          {assignee && `, with ${assignee.name}`}
          {link !== 'verified' && ' (same address, not verified)'}
        </p>
      ))}
      {open.length > MAX_SHOWN && <p>{open.length - MAX_SHOWN} more are on the customer page.</p>}
    </Callout>
  );
}
