/** Recognises mail that came through a support address which is itself a mailing list, such as a Google Group. */
import type { ParsedMail } from 'mailparser';
import { idsIn, valuesOf } from './headers.ts';

/** Whether the list that passed a mail on is one of the shop's own addresses. */
export function isViaOwnGroup(mail: ParsedMail, own: string[]): boolean {
  const names = ['list-id', 'list-post']
    .flatMap((header) => valuesOf(mail, header))
    .flatMap((value) => idsIn(value.toLowerCase()));
  return own.some(
    (address) => names.includes(`mailto:${address}`) || names.includes(address.replace('@', '.')),
  );
}

/** The headers in which a group keeps the sender, when it has put its own address in From. They prove no more than From. */
export function originalSendersOf(mail: ParsedMail): string[] {
  const named = valuesOf(mail, 'x-original-from');
  return named.length > 0 ? named : valuesOf(mail, 'x-original-sender');
}
