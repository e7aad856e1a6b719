import type { ComponentChildren } from 'preact';
import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { useNow } from '../browser/timers.ts';
import { customerName } from '../format/names.ts';
import { clock, MINUTE_MS } from '../format/time.ts';
import { paths } from '../paths.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Badge } from '../ui/marks.tsx';
import { OtherOpen } from './other-open.tsx';

/** Describes a language or zone, or returns it as given: the customer's browser may name one that `Intl` rejects. */
function orAsGiven(given: string, describe: (given: string) => string | undefined): string {
  try {
    return describe(given) ?? given;
  } catch {
    return given;
  }
}

const languageName = (tag: string) => new Intl.DisplayNames('en', { type: 'language' }).of(tag);

export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  if (!children) return null;

  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Customer({ entry }: { entry: Entry }) {
  const { id, name, email, replyEmail, language, timeZone, isOnline } = entry.customer;
  const now = useNow(MINUTE_MS / 2);
  const isByMail = entry.channel === 'email';
  const known = { id, email: email ?? (id ? undefined : replyEmail) };
  const inChat = isOnline ? 'In the chat now' : 'Has left the chat';

  return (
    <section>
      <div class="identity">
        <Avatar name={name} presence={isByMail ? undefined : isOnline ? 'online' : 'offline'} />
        <div>
          <b dir="auto">{customerName(entry)}</b>
          <small>{isByMail ? 'By email' : inChat}</small>
        </div>
      </div>

      {!isByMail && (id || email) ? (
        <Badge tone="good" icon="shield">
          {id ? 'Verified by the shop' : 'Verified by an emailed code'}
        </Badge>
      ) : (
        <Badge tone="wary" icon="question">
          {isByMail ? 'Sender not verified' : 'Not verified: could be anyone'}
        </Badge>
      )}

      <dl class="facts">
        <Fact name="Email">{email}</Fact>
        <Fact name="Subject">{entry.subject}</Fact>
        <Fact name="Customer id">{id}</Fact>
        <Fact name="Reply to">{replyEmail && replyEmail !== email && `${replyEmail} (not verified)`}</Fact>
        <Fact name="Language">{language && orAsGiven(language, languageName)}</Fact>
        <Fact name="Local time">
          {timeZone && orAsGiven(timeZone, (zone) => `${clock(now, zone)}, ${zone}`)}
        </Fact>
      </dl>
      {(known.id || known.email) && (
        <>
          <OtherOpen entry={entry} customer={known} />
          <Link href={paths.customer(known)}>Customer page</Link>
        </>
      )}
    </section>
  );
}
