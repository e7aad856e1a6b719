/** Hides card details, PINs and passwords in what a customer writes. The service and the widget both run it. */
import { foldDigits } from '../../tools/unicode.ts';
import type { Author } from './chat.ts';
import { findCardNumbers, isCardNumber } from './secrets/card-numbers.ts';
import { findPasswords } from './secrets/passwords.ts';
import { findCardDetails, findLabelledCodes, namesShortCode } from './secrets/short-codes.ts';
import type { IsReference, Span } from './secrets/spans.ts';

export const MASK = '••••';

/** The mask for a card number. It differs from `MASK` so that later messages are known to follow a card. */
const CARD_MASK = '•••• •••• ••••';

/** How many messages after a card number may hold its expiry date and code, which may each come alone. */
const MESSAGES_AFTER_CARD = 3;

/** How many earlier messages, by anyone, `maskSecrets` needs. */
export const MESSAGES_READ = 12;

/** The shop's question for an order's number, whether a language pack, a model or staff worded it. */
const ASKS_FOR_ORDER = /order(?:'s)? (?:number|no\b|id\b|#)|which order|[单單][编編]?[号號]/i;

interface Surroundings {
  /** The latest messages as they were stored, oldest first. */
  earlier?: { author: Author; text: string }[];
  isReference?: IsReference;
  /** An emailed code is awaited, so six digits are left for its check, which hides them itself. */
  awaitsCode?: boolean;
}

/** Where the digits that open a message complete a card's number that earlier ones began. */
function restOfCard(text: string, written: string[]): Span[] {
  const opening = /^\d[\d .-]{2,24}/.exec(text)?.[0].replace(/\D+$/, '') ?? '';
  let digits = opening.replace(/\D/g, '');

  for (const message of digits ? written.toReversed() : []) {
    digits = (/[\d .-]*$/.exec(message.slice(-24))?.[0].replace(/\D/g, '') || 'x') + digits;
    if (isCardNumber(digits)) return [{ start: 0, end: opening.length }];
  }
  return [];
}

/** The text with each secret replaced by dots. Its cost is linear in the text's length. */
export function maskSecrets(written: string, surroundings: Surroundings = {}): string {
  const { earlier = [], isReference = () => false, awaitsCode = false } = surroundings;
  const { text, offsets } = foldDigits(written);
  const own = earlier.filter(({ author }) => author === 'customer').slice(-MESSAGES_AFTER_CARD);
  const ownEnds = own.map((message) => foldDigits(message.text.slice(-200)).text);
  const last = earlier.findLast(({ author }) => author === 'customer' || author === 'human');
  const previous = foldDigits(last?.text.slice(-200) ?? '').text;

  const cards = [...findCardNumbers(text, isReference), ...restOfCard(text, ownEnds)];
  const codes = findLabelledCodes(text);
  const reply = earlier.findLast(({ author }) => author !== 'system');
  const isAskedForOrder = reply?.author !== 'customer' && ASKS_FOR_ORDER.test(reply?.text ?? '');
  const isAnswer =
    !isAskedForOrder && namesShortCode(previous) && /^\s*\d{3,8}\W*$/.test(text) && !isReference(text.trim());
  const followsCard = own.some((message) => message.text.includes(CARD_MASK));
  const others = [
    ...codes,
    ...(isAnswer ? [{ start: 0, end: text.length }] : []),
    ...findCardDetails(text, [...cards, ...codes], followsCard, isReference),
    ...findPasswords(text, previous, isReference),
  ].filter(({ start, end }) => !(awaitsCode && /^\d{3} ?\d{3}$/.test(text.slice(start, end))));

  const secrets = [
    ...cards.map((span) => ({ ...span, mask: CARD_MASK })),
    ...others.map((span) => ({ ...span, mask: MASK })),
  ].sort((left, right) => left.start - right.start);

  let [masked, from] = ['', 0];
  for (const { start, end, mask } of secrets) {
    if (start >= from) masked += written.slice(from && offsets[from], offsets[start]) + mask;
    from = Math.max(from, end);
  }
  return masked + written.slice(from && offsets[from]);
}

/** Masks the secrets in a file's name, and leaves its extension as it is. */
export function maskFileName(name: string): string {
  const ending = /\.[a-z]{3,4}$/i.exec(name)?.[0] ?? '';
  const stem = name.slice(0, name.length - ending.length);
  const spaced = stem.replaceAll('_', ' ');
  const masked = maskSecrets(spaced);
  return (masked === spaced ? stem : masked) + ending;
}
