/** Reduces whatever a shop stores as a payment method to its name and a card's last four digits. */
import { nfkc } from '../unicode.ts';

const MAX_READ_LENGTH = 200;
const MAX_NAME_LENGTH = 60;
const DOTS = '••••';

/** Words that say nothing of the method: an account's address, a gateway's token, an expiry date. */
const PRIVATE_WORDS =
  /\S+@\S+|(?<![\w-])(?=[\w-]*[a-z])(?=[\w-]*\d)(?![\w-]*\d{12}|x{4})[\w-]{14,}|\b\d\d? ?\/ ?\d{2,4}\b/gi;
const SECURITY_DETAILS = /\b(?:exp(?:ir\w*)?|cv[vcn]2?)\b.*|(?:有效期|安全[码碼]).*/is;

/** A number with whatever hides some of it. One or two digits alone belong to a name, such as "Pay in 3". */
const NUMBER =
  /(?:[*•·]{2}|[*•·](?=\d)|(?<![a-z])x{2}|\d(?:[ .-]?\d){2})(?:[ .,/-]{0,3}(?:[\d*•·]|x(?![a-wyz])))*/i;

/** The last four digits of a card's number, whole or masked; undefined for any other number. */
function lastFourOf(number: string): string | undefined {
  const packed = number.replace(/[ .,/-]/g, '');
  // After 16 digits in groups, a further group may be a security code.
  const longest = packed === number ? 19 : 16;
  const isCard = /\D/.test(packed) || packed.length >= 12;
  return isCard && packed.length <= longest ? /\d{4}$/.exec(packed)?.[0] : undefined;
}

function fromText(written: string): string | undefined {
  const text = nfkc(written.slice(0, MAX_READ_LENGTH))
    .replace(SECURITY_DETAILS, '')
    .replace(PRIVATE_WORDS, '')
    .replace(/[\s_]+/g, ' ');
  const found = NUMBER.exec(text);
  const name = text
    .slice(0, Math.min(found?.index ?? text.length, MAX_NAME_LENGTH))
    .toWellFormed()
    .replace(/[\s,:;#(<[-]+$/, '')
    .trim();

  const [number = ''] = found ?? [];
  if (/^\d{4}$/.test(number)) return `${name || DOTS} ${number}`;
  const lastFour = lastFourOf(number);
  if (lastFour) return `${name} ${DOTS} ${lastFour}`.trim();
  return /\p{L}/u.test(name) ? name : undefined;
}

const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';

/** A payment method from text, or from an object such as `{ brand, last4 }`; undefined if it names none. */
export function paymentMethodOf(value: unknown): string | undefined {
  if (typeof value === 'string') return fromText(value);

  const given = { ...Object(value), ...Object(Object(value).card) };
  const name = [given.brand, given.title, given.type].find((one) => typeof one === 'string');
  const digits = [given.last4, given.lastFour, given.last_four, given.number].find(isScalar);
  const lastFour = /\d{4}$/.exec(String(digits).replace(/[ -]/g, ''))?.[0];
  return fromText([name, lastFour && `${DOTS} ${lastFour}`].filter(Boolean).join(' '));
}

/** Any stored value with each number of a card's length cut to its last four digits. */
export const withoutCardNumbers = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_name, part) =>
    isScalar(part) && /\d(?:[ .-]?\d){11}/.test(String(part))
      ? String(part).replace(/\d(?:[ .-]?\d){11,}/g, (number) => `${DOTS} ${lastFourOf(number) ?? ''}`.trim())
      : part,
  );
