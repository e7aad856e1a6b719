/** Tells a person's mail from mail that must not be answered, by the signs in RFC 3834 and those in common use. */
import type { ParsedMail } from 'mailparser';
import type { Correspondent, Nature } from './arrival.ts';
import { deliveryReportIn } from './delivery-report.ts';
import { valuesOf, withoutRemarks } from './headers.ts';
import { isViaOwnGroup } from './own-group.ts';

type Sign = [header: string, value: RegExp];

const AUTOMATIC: Sign[] = [
  ['Auto-Submitted', /^(?!no\b)/i],
  ['Return-Path', /^<\s*>$/],
  ['Content-Type', /^multipart\/report/i],
  ['Precedence', /^auto.?reply/i],
  ['X-Autoreply', /^(?!no\b)/i],
  ['X-Autorespond', /^/],
  ['X-Auto-Response-Suppress', /\ball\b/i],
];

const BULK: Sign[] = [['Precedence', /^(bulk|junk)/i]];

const LIST: Sign[] = [
  ['List-Id', /^/],
  ['List-Post', /^/],
  ['List-Unsubscribe', /^/],
  ['Precedence', /^list/i],
  ...BULK,
];

const UNATTENDED = /(^|[-_.+])(no[-_.]?reply|do[-_.]?not[-_.]?reply)[-_.+@]|^(postmaster|bounces?)[-+@]/;

const ENCRYPTED = /^(multipart\/encrypted|application\/(x-)?pkcs7-mime)/i;

function signIn(mail: ParsedMail, signs: Sign[]): string | undefined {
  const shows = ([header, value]: Sign) =>
    valuesOf(mail, header.toLowerCase()).some((given) => value.test(withoutRemarks(given).trim()));
  const [header] = signs.find(shows) ?? [];
  return header && `its ${header} header says so`;
}

/** Who a mail names, and which addresses are the shop's. `replyTo` holds neither the sender's nor the shop's. */
interface Parties {
  senders: Correspondent[];
  replyTo?: string[];
  own: string[];
}

export function natureOf(mail: ParsedMail, body: Buffer, { senders, replyTo = [], own }: Parties): Nature {
  const addresses = senders.map(({ address }) => address);
  const [sender] = addresses;

  const report = deliveryReportIn(mail, body, sender);
  if (report) return report;

  const [automatic, list] = [signIn(mail, AUTOMATIC), signIn(mail, isViaOwnGroup(mail, own) ? BULK : LIST)];
  const isOwn = addresses.some((address) => own.includes(address));
  if (replyTo.length > 0 && !automatic && !list && (isOwn || UNATTENDED.test(sender ?? '')))
    return { kind: 'relayed' };
  if (isOwn) return { kind: 'own' };
  if (automatic) return { kind: 'automatic', cause: automatic };
  if (list) return { kind: 'list', cause: list };

  if (!sender) return { kind: 'unreadable', cause: 'it names no sender' };
  if (addresses.length > 1)
    return { kind: 'unreadable', cause: `it names several senders: ${addresses.slice(0, 3).join(', ')}` };
  if (UNATTENDED.test(sender))
    return { kind: 'automatic', cause: 'nobody reads the address that it is from' };
  if (ENCRYPTED.test(valuesOf(mail, 'content-type')[0] ?? ''))
    return { kind: 'unreadable', cause: 'it is encrypted or sealed, and needs a mail program' };
  return { kind: 'person' };
}
