import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { Icon } from '../ui/icon.tsx';

const MAX_MATCHES = 3;
const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** Links to the pages of the customers whom a search names. A whole address has a page even with no conversation. */
export function CustomerMatches({ search, found }: { search: string; found: Entry[] }) {
  const sought = search.toLowerCase();
  const named = found
    .map(({ customer }) => customer)
    .filter(({ name, email }) => email && `${name ?? ''} ${email}`.toLowerCase().includes(sought));
  const emails = ADDRESS.test(sought) ? [sought] : [...new Set(named.flatMap(({ email }) => email ?? []))];

  return (
    <>
      {emails.slice(0, MAX_MATCHES).map((email) => (
        <Link
          key={email}
          class="row customer-match"
          href={paths.customer({ email, id: named.find((one) => one.email === email)?.id })}
        >
          <Icon name="person" />
          <span>
            Customer page of <bdi>{email}</bdi>
          </span>
        </Link>
      ))}
    </>
  );
}
