/** Reads a raw mail. It runs in a worker thread, where a mail that stalls the parser can be stopped. */
import { isUtf8 } from 'node:buffer';
import { type EmailAddress, type ParsedMail, parseAddressHeader, simpleParser } from 'mailparser';
import { encodingOf, SAMPLE_BYTES } from '../../../../tools/decode.ts';
import type { Arrival, Correspondent, MailFile, Nature } from './arrival.ts';
import { dmarcOf } from './dmarc.ts';
import { idsIn, oneLine, valuesOf } from './headers.ts';
import { decorationsIn, textOfHtml } from './html-body.ts';
import { splitMail } from './mail-id.ts';
import { natureOf } from './nature.ts';
import { isViaOwnGroup, originalSendersOf } from './own-group.ts';
import { cutQuotes } from './quotes.ts';

const MAX_TEXT_LENGTH = 200_000;
const MAX_SUBJECT_LENGTH = 300;
const MAX_NAME_LENGTH = 100;
const MAX_ANSWERS = 50;
const MAX_OTHERS = 20;

/** A larger picture is kept however it is shown, since a photo may have been scaled down. */
const MAX_LOGO_BYTES = 100_000;

const SEAL = /^application\/((x-)?pkcs7|pgp)-signature$/;
const ADDRESS = /^[^\s\p{C}@<>(),;:"\\]{1,64}@[^\s\p{C}@<>(),;:"\\]{1,255}$/u;

export interface Shop {
  ownAddresses: string[];
  /** The name under which the shop's mail server writes Authentication-Results. */
  authServer?: string;
}

/** What a mail itself says. */
export interface Reading extends Omit<Arrival, 'kind' | 'id' | 'isOld'> {
  nature: Nature;
  /** The time in the topmost Received header, which outlasts a move to another server. */
  deliveredAtMs?: number;
  /** The time in the Date header, by the sender's clock. */
  writtenAtMs?: number;
}

const OPTIONS = {
  keepDeliveryStatus: true,
  keepCidLinks: true,
  skipTextToHtml: true,
  checksumAlgo: false,
} as const;

/** Parses a mail. Text that names no character set, and is not UTF-8, is read in the one that it looks like. */
async function parse(raw: Buffer): Promise<ParsedMail> {
  const mail = await simpleParser(raw, OPTIONS);
  if (!`${mail.text}${mail.html}`.includes('\ufffd') || isUtf8(raw)) return mail;

  const encoding = encodingOf(splitMail(raw).body.subarray(0, SAMPLE_BYTES));
  return simpleParser(raw, { ...OPTIONS, defaultTextCharset: encoding.name });
}

const members = (entry: EmailAddress): EmailAddress[] => entry.group?.flatMap(members) ?? [entry];

/** Everyone whom the mail names as its sender. The parser keeps only one From header, and a forger may write two. */
function sendersOf(mail: ParsedMail): Correspondent[] {
  const headers = valuesOf(mail, 'from');
  return correspondentsIn((headers.length > 1 ? parseAddressHeader(headers) : mail.from)?.value);
}

function correspondentsIn(named: EmailAddress[] = []): Correspondent[] {
  const senders = named
    .flatMap(members)
    .map(({ address = '', name }) => ({
      address: address.toLowerCase(),
      name: oneLine(name, MAX_NAME_LENGTH),
    }))
    .filter(({ address }) => ADDRESS.test(address));
  return [...new Map(senders.map((sender) => [sender.address, sender])).values()];
}

/** The addresses in a header, less the `known` ones; undefined if none is left. */
function othersIn(header: ParsedMail['cc'], known: (string | undefined)[]): string[] | undefined {
  const others = correspondentsIn([header ?? []].flat().flatMap(({ value }) => value))
    .map(({ address }) => address)
    .filter((address) => !known.includes(address));
  return others.length > 0 ? others.slice(0, MAX_OTHERS) : undefined;
}

function textOf(mail: ParsedMail): string {
  const isHtml = /^text\/html/i.test(valuesOf(mail, 'content-type')[0] ?? '') || !mail.text?.trim();
  const text = (isHtml && mail.html ? textOfHtml(mail.html) : (mail.text ?? '')).replace(/[\0\ufeff]/g, '');
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH).toWellFormed()}…` : text;
}

function filesOf({ attachments, html }: ParsedMail): MailFile[] {
  const decorations = decorationsIn(html || '');
  return attachments
    .filter(({ cid = '', size }) => size > MAX_LOGO_BYTES || !decorations.has(cid))
    .filter(({ contentType, size }) => size > 0 && !SEAL.test(contentType))
    .map(({ filename = '', contentType, content }) => ({
      name: oneLine(filename, 255) || (contentType === 'message/rfc822' ? 'mail.eml' : 'file'),
      type: contentType,
      // A small buffer is a view of a shared one, all of which would be sent to the other thread.
      bytes: new Uint8Array(content),
    }));
}

export async function readMail({ raw, shop }: { raw: Uint8Array; shop: Shop }): Promise<Reading> {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  const mail = await parse(bytes);
  const first = (name: string) => valuesOf(mail, name)[0] ?? '';

  const named = sendersOf(mail);
  const isRewritten =
    isViaOwnGroup(mail, shop.ownAddresses) &&
    named.every(({ address }) => shop.ownAddresses.includes(address));
  const senders = isRewritten ? correspondentsIn(parseAddressHeader(originalSendersOf(mail))?.value) : named;
  const from = senders.length === 1 ? senders[0] : undefined;
  const replyTo = othersIn(mail.replyTo, [from?.address, ...shop.ownAddresses]);
  const nature = natureOf(mail, splitMail(bytes).body, { senders, replyTo, own: shop.ownAddresses });
  const answers = [...new Set([...idsIn(first('in-reply-to')), ...idsIn(first('references')).reverse()])];
  // The thread's first id is kept, since it is the one that names a conversation.
  answers.splice(MAX_ANSWERS - 1, Math.max(answers.length - MAX_ANSWERS, 0));

  return {
    nature,
    from,
    cc: othersIn(mail.cc, [from?.address, ...shop.ownAddresses]),
    replyTo,
    // A rewritten mail's pass is the group's, and says nothing of its writer.
    dmarc: dmarcOf(
      valuesOf(mail, 'authentication-results'),
      shop.authServer,
      (!isRewritten && from?.address) || '',
    ),
    subject: oneLine(mail.subject ?? '', MAX_SUBJECT_LENGTH),
    messageId: idsIn(first('message-id'))[0],
    answers,
    ...cutQuotes(textOf(mail), answers.length > 0, from && `${from.name} ${from.address.split('@')[0]}`),
    files: nature.kind === 'bounce' ? [] : filesOf(mail),
    deliveredAtMs: Date.parse(first('received').split(';').slice(1).at(-1) ?? '') || undefined,
    writtenAtMs: Date.parse(first('date')) || undefined,
  };
}
