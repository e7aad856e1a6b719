import { findEmails } from '../../../tools/orders/emails.ts';
import type { Token } from '../../language/extract/text.ts';
import type { Draft } from './draft.ts';
import { COVER } from './phrases.ts';

/** A link ends at the first character that is not ASCII, because Chinese follows it with no space. */
const PATH = String.raw`[^\s()<>[\]|\u0080-\uffff]{0,500}(?<![.,;:!?'])`;
const HOST = String.raw`(?<![a-z\d.-])(?:[a-z\d-]{1,63}\.){1,8}`;

/** Without a path, only a familiar ending tells a host from two sentences with no space between them. */
const BARE_HOST = String.raw`${HOST}(?:com|net|org|io|co|cn|tw|hk|uk|de|app|shop|store|info|example)(?![a-z\d])`;

const LINK = new RegExp(
  String.raw`(?:https?://|www\.|${HOST}[a-z]{2,24}/|${BARE_HOST}|(?<=\]\()(?!mailto:|tel:)[a-z/#.])${PATH}`,
  'g',
);

const PHONE = /(?<![a-z\d#-])(?:\+ ?)?\(?\d(?:[ ().-]{0,2}\d){6,24}(?![a-z\d])/g;

/** `key` is the same for every way to write one address or number. */
export type Contact = Token & { key: string };

export function takeEmails(draft: Draft): Contact[] {
  const emails = findEmails(draft.rest)
    .filter(({ email }) => /@.+\./.test(email))
    .map(({ email, start, end }) => ({ text: draft.rest.slice(start, end), start, end, key: email }));
  return draft.cover(emails, COVER.name);
}

export function takeLinks(draft: Draft): Contact[] {
  return draft
    .take(LINK, COVER.name)
    .map((link) => ({ ...link, key: link.text.replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, '') }));
}

export function takePhones(draft: Draft): Contact[] {
  return draft.take(PHONE).map((phone) => ({ ...phone, key: phone.text.replace(/\D/g, '') }));
}
