/** Reads what a mail server writes when it cannot deliver: a report as in RFC 3464, or an older one in plain words. */
import type { ParsedMail } from 'mailparser';
import type { Nature } from './arrival.ts';
import { idsIn, oneLine, valuesOf } from './headers.ts';

const MAX_CAUSE_LENGTH = 300;
const READ_BYTES = 100_000;

const STATUS_PART = /^message\/(global-)?delivery-status$/;
const RETURNED_PART = /^(message\/(rfc822|global)|text\/rfc822)(-headers)?$/;

/** An SMTP reply or a status code, with the rest of its line. Its first digit is 5 for a failure, and 4 for a delay. */
const REPLY = /(?<![\w.])(?:[45][0-5]\d[ -]|[45]\.\d\.\d{1,3}(?![.\d])).*/;

const NOT_FAILED: Nature = { kind: 'automatic', cause: 'it is a notice of delay or delivery' };

const fieldIn = (block: string, name: string) =>
  new RegExp(`^${name}:(.*(?:\\r?\\n[ \\t].*)*)`, 'im').exec(block)?.[1]?.trim();

/** A field's value without the type before it, as in `smtp; 550 No such user`. */
const untyped = (value: string | undefined) => value?.replace(/^[\w-]+ *;\s*/, '');

const partsOf = ({ attachments }: ParsedMail, type: RegExp) =>
  attachments
    .filter(({ contentType }) => type.test(contentType))
    .map(({ content }) => content.toString('utf8', 0, READ_BYTES));

function bounce(mail: ParsedMail, body: Buffer, cause?: string): Nature {
  const copies = [...partsOf(mail, RETURNED_PART), mail.text ?? '', body.toString('latin1', 0, READ_BYTES)];
  const ids = [...copies.map((copy) => fieldIn(copy, 'message-id')), ...valuesOf(mail, 'in-reply-to')];
  return {
    kind: 'bounce',
    cause: oneLine(cause ?? 'the mail server gave no reason', MAX_CAUSE_LENGTH),
    bouncedId: ids.flatMap((id) => idsIn(id))[0],
  };
}

/** What a mail server's report says; undefined if the mail is no such report. */
export function deliveryReportIn(mail: ParsedMail, body: Buffer, sender = ''): Nature | undefined {
  // A person may attach a report, and is then still a person.
  const isReport = /^multipart\/report/i.test(valuesOf(mail, 'content-type')[0] ?? '');
  const [failedRecipients] = valuesOf(mail, 'x-failed-recipients');
  const isFromServer = failedRecipients !== undefined || sender.startsWith('mailer-daemon@');
  const hasNoReturn = valuesOf(mail, 'return-path')[0] === '<>';

  const [status] = partsOf(mail, STATUS_PART);
  if (status && (isReport || isFromServer || hasNoReturn)) {
    const failed = status
      .split(/\r?\n\r?\n/)
      .find((block) => /^failed/i.test(fieldIn(block, 'action') ?? ''));
    if (!failed) return NOT_FAILED;
    const cause = untyped(fieldIn(failed, 'diagnostic-code')) ?? fieldIn(failed, 'status');
    return bounce(mail, body, cause);
  }

  const [reply] = REPLY.exec(mail.text ?? '') ?? [];
  if (!isFromServer && !(reply && /^(postmaster@|$)/.test(sender) && hasNoReturn)) return undefined;
  if (!failedRecipients && reply?.startsWith('4')) return NOT_FAILED;
  return bounce(mail, body, reply);
}
