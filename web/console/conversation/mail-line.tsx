import type { ReceivedMail } from '../../../server/protocol/mail.ts';
import { MASK } from '../../../server/protocol/secrets.ts';
import { Link } from '../browser/router.tsx';
import { WriteFirst } from '../customer/write-first.tsx';
import { paths } from '../paths.ts';
import { Icon } from '../ui/icon.tsx';
import { Badge } from '../ui/marks.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { Attachments } from './attachments.tsx';
import { Time } from './event-lines.tsx';
import type { MessageLine } from './timeline.ts';

const KINDS: Record<ReceivedMail['kind'], string | undefined> = {
  person: undefined,
  relayed: 'Sent for someone else',
  automatic: 'Automatic mail',
  list: 'From a mailing list',
  own: 'From the shop’s own address',
  bounce: 'A bounce',
  unreadable: 'Could not be read',
};

function Others({ header, addresses }: { header: string; addresses: string[] }) {
  return (
    <p class="footnote">
      <span>
        {header}: <bdi>{addresses.join(', ')}</bdi>. Replies do not go there.
      </span>
    </p>
  );
}

/** A message that came by email. */
export function MailLine({ message, mail }: { message: MessageLine['message']; mail: ReceivedMail }) {
  const { text, files = [], at } = message;
  const { email, name, subject, kind, dmarc, cutText, problems, refersTo, cc, replyTo } = mail;
  const [asked] = replyTo?.filter((address) => address !== MASK) ?? [];

  return (
    <article class="message customer mail">
      <p class="byline">
        <Icon name="mail" />
        <b dir="auto">{name || email || 'No sender'}</b> {name && <bdi>{email}</bdi>} <Time at={at} />
      </p>
      <div class="bubble">
        <b dir="auto">{subject || 'No subject'}</b>
        {text && <WrittenText text={text} />}
        {files.length > 0 && <Attachments files={files} />}
        {cutText && (
          <details class="disclosure">
            <summary>The text that was cut</summary>
            <WrittenText text={cutText} />
          </details>
        )}
      </div>
      <p class="footnote">
        {dmarc === 'fail' ? (
          <Badge tone="bad">By email, may be forged</Badge>
        ) : (
          <span>By email, sender not verified</span>
        )}
        {KINDS[kind] && <Badge tone={kind === 'unreadable' ? 'bad' : 'neutral'}>{KINDS[kind]}</Badge>}
        {refersTo && <Link href={paths.conversation(refersTo)}>It answers another conversation</Link>}
      </p>
      {cc && <Others header="Cc" addresses={cc} />}
      {replyTo && <Others header="Reply-To" addresses={replyTo} />}
      {asked && (
        <div class="footnote">
          <WriteFirst email={asked} subject={subject} label={`Write to ${asked}`} />
        </div>
      )}
      {problems.map((problem) => (
        <p key={problem} class="footnote">
          {problem}
        </p>
      ))}
    </article>
  );
}
