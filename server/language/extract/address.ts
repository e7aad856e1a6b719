/** Reads a postal address as people type it. Parts that it cannot identify are left out, for the flow to ask for. */
import type { Address } from '../../../tools/orders/order.ts';
import { nfkc } from '../../../tools/unicode.ts';
import type { ChangeWords } from '../packs/change-words.ts';
import { endsOf, isOneOf, mentionsAny } from '../words.ts';

const MAX_LENGTH = 200;

/** How many of a request's last words such as "to" are tried as the start of an address. */
const MAX_STARTS = 8;

/** Most countries' four to six digits, and the forms of the US, Japan, Brazil, Poland, Canada and the UK. */
const POSTAL_CODE =
  /\b(?:\d{2,5}-\d{3,4}|\d{4,6}|[a-z]\d[a-z] ?\d[a-z]\d|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2})\b/i;

/** A phone number, which is dropped because an order's address has no field for one. */
const PHONE =
  /(?:(?:phone|tel|mobile|cell|[电電][话話]|手[机機])\w*[.:\s]*)?\+?\(?\d(?:[ ().-]{0,2}\d){9,}/gi;

/** Labels such as "apt", after which a number is not a postal code. */
const UNIT = /^(?:(?:apt|apartment|suite|ste|unit|flat|room|floor|building|block|(?:p\.?o\.? )?box)\b|#)/i;

const PERSON = /^\p{Lu}[\p{L}'.-]+(?: \p{Lu}[\p{L}'.-]*){1,2}$/u;
const NO_PERSON =
  /\b(?:house|cottage|farm|lodge|hall|tower|court|plaza|cent(?:er|re)|street|road|avenue|lane|ltd|inc)\b/i;

const STREET_AND_CODE = /^(?<line1>.*\d.*) (?<region>[a-z]{2}) (?<postalCode>\d{5}(?:-\d{4})?)$/i;
const TOWN_AND_REGION = /^(?<city>.+) (?<region>[A-Z]{2,3})$/;
const SHORT_COUNTRY = /^(?:usa?|uk|u\.s\.(?:a\.)?)$/i;

const CHINESE =
  /^(?<region>\p{sc=Han}{2,7}?(?:省|自治[区區]))?(?<city>\p{sc=Han}{2,7}?[市县縣])(?<line1>.+)$/u;
const CHINESE_CODE = /^(\d{3,6})[\s,]*|(?:[\s,]+|[\s,]*[邮郵]\p{sc=Han}{1,3}[:\s]*)(\d{3,6})$/u;
const CHINESE_NAME = /^(?:收[件货貨]人[:\s]*)?(\p{sc=Han}{1,3}(?![省市区區县縣])\p{sc=Han})[\s,]+/u;
const CHINESE_LABEL = /(?:收[件货貨])?地址[:\s]*/u;

/** Chinese cities that are also provinces. */
const MUNICIPALITY = /^(?:北京|上海|天津|重[庆慶])市$/;

function readChinese(typed: string): Address | undefined {
  const labelled = typed.replace(CHINESE_LABEL, '').trim();
  const name = CHINESE_NAME.exec(labelled)?.[1];
  const text = labelled.replace(CHINESE_NAME, '').replace(/^[\s,]+|[\s,]+$/g, '');
  const [, before, after] = CHINESE_CODE.exec(text) ?? [];
  const parts = CHINESE.exec(text.replace(CHINESE_CODE, '').replace(/[\s,]+/g, ''))?.groups;
  if (!parts) return undefined;

  const region = parts.region ?? MUNICIPALITY.exec(parts.city ?? '')?.[0];
  return { name, ...parts, region, postalCode: before ?? after };
}

/** Reads an address from its comma-separated parts: the street first, then the places from small to large. */
function readParts(typed: string[]): Address {
  const codeAt = typed.findLastIndex(
    (part, index) => index > 0 && POSTAL_CODE.test(part) && !UNIT.test(part),
  );
  const postalCode = POSTAL_CODE.exec(typed[codeAt] ?? '')?.[0];
  const last = typed.at(-1) ?? '';
  const hasCountry = SHORT_COUNTRY.test(last) || (codeAt > 0 && codeAt < typed.length - 1 && last.length > 3);

  const parts = typed
    .slice(0, hasCountry ? -1 : undefined)
    .map((part, index) => (index === codeAt ? part.replace(POSTAL_CODE, '').trim() : part))
    .filter(Boolean);
  const [first = '', second = ''] = parts;
  const isForPerson = PERSON.test(first) && !NO_PERSON.test(first) && /\d.*\p{L}|\p{L}.*\d/u.test(second);
  const name = isForPerson ? parts.shift() : undefined;

  const lastOfStreet = parts.findLastIndex((part) => /\d/.test(part) || UNIT.test(part));
  const streetEnd = Math.max(lastOfStreet, 0) + 1;
  const [line1, ...street] = parts.slice(0, streetEnd);

  const places = parts.slice(streetEnd);
  const { city: town, region: abbreviated } = TOWN_AND_REGION.exec(places.at(-1) ?? '')?.groups ?? {};
  if (town && abbreviated) places.splice(-1, 1, town, abbreviated);
  const region = places.length > 1 ? places.pop() : undefined;
  const city = places.pop();

  const line2 = [...street, ...places].join(', ');
  return {
    name,
    line1,
    line2,
    city,
    region,
    postalCode: postalCode?.toUpperCase(),
    country: hasCountry ? last : undefined,
  };
}

/** Strips a phone number and the words around an address: "sure, it's … thanks!" */
function withoutChatter(typed: string, { beforeNew, politeness }: ChangeWords): string {
  const text = nfkc(typed)
    .replace(PHONE, ',')
    .replace(/[\s.。!]+$/, '');
  const start = endsOf(text, beforeNew).findLast(
    (end) => !/[\d,]/.test(text.slice(0, end).replace(/^\w+,/, '')),
  );
  const last = politeness.find((word) => text.toLowerCase().endsWith(` ${word}`));
  return text.slice(start, last ? -last.length : undefined).trim();
}

/** Reads a text as an address; undefined unless it has a house number, or else a town and a postal code. */
export function readAddress(typed: string, words: ChangeWords): Address | undefined {
  if (typed.length > MAX_LENGTH) return undefined;
  const text = withoutChatter(typed, words);
  if (mentionsAny(text, [...words.same, ...words.unsure])) return undefined;

  const parts = text
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .filter((part) => part !== '' && !isOneOf(part, words.politeness));
  const unbroken = parts.length === 1 ? STREET_AND_CODE.exec(text)?.groups : undefined;
  const read: Address = readChinese(text) ?? unbroken ?? readParts(parts);

  const { line1, line2, city, postalCode } = read;
  if (!line1 || !(/\d/.test(`${line1} ${line2}`) || (city && postalCode))) return undefined;
  return Object.fromEntries(Object.entries(read).filter(([, part]) => part));
}

/** The address at the end of a request such as "send it to …", if it is plainly one. */
export function addressIn(
  request: string,
  words: ChangeWords,
): { address: Address; typed: string } | undefined {
  const ends = endsOf(request, words.beforeNew).filter((end) => request.length - end <= MAX_LENGTH);
  for (const end of ends.slice(-MAX_STARTS).reverse()) {
    const typed = request.slice(end);
    const address = readAddress(typed, words);
    if (address?.city && (address.postalCode || /\p{sc=Han}/u.test(address.city))) return { address, typed };
  }
  return undefined;
}

export function readPostalCode(typed: string): string | undefined {
  const text = nfkc(typed).trim().toUpperCase();
  return /^(?=.*\d)[\dA-Z]{2,6}(?:[ -]?[\dA-Z]{2,4})?$/.test(text) ? text : POSTAL_CODE.exec(text)?.[0];
}

/** Reads a text as the name of a town or region; undefined if it does not look like one. */
export function readPlace(typed: string, { same, unsure }: ChangeWords): string | undefined {
  const text = nfkc(typed)
    .trim()
    .replace(/[.。!]$/, '');
  const isName = /^[\p{L}\p{M}.'’-]{1,30}(?: [\p{L}\p{M}.'’-]{1,30}){0,3}$/u.test(text);
  return isName && !mentionsAny(text, [...same, ...unsure]) ? text : undefined;
}
