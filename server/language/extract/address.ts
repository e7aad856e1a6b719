/** Reads a postal address as people type it. Parts that it cannot identify are left out, for the flow to ask for. */
import type { Address } from '../../../tools/orders/order.ts';
import { nfkc } from '../../../tools/unicode.ts';
import type { ChangeWords } from '../packs/change-words.ts';
import { endsOf, isOneOf, mentionsAny } from '../words.ts';
import {
  beginsAsStreet,
  HOUSE_NUMBER,
  isUnit,
  POSTAL_CODE,
  type ReadAddress,
  readParts,
} from './address-parts.ts';

const MAX_LENGTH = 200;

/** Stands in for the street where only the places after it are typed. */
const ANY_STREET = '1 Main St';

/** How many of a request's last words such as "to" are tried as the start of an address. */
const MAX_STARTS = 8;

/** A phone number, which is dropped because an order's address has no field for one. */
const PHONE =
  /(?:(?:phone|tel|mobile|cell|[电電][话話]|手[机機])\w*[.:\s]*)?\+?\(?\d(?:[ ().-]{0,2}\d){9,}/gi;

/** The end of a sentence. A point after a short word or a street's type is taken for an abbreviation's. */
const SENTENCE_END =
  /[!?。]|(?<=\d{4}|\d[a-z]\d|\d[a-z]{2}(?<!st|nd|rd|th)|, ?[a-z]{2}(?<!st|ft|mt|no|pt))\.(?= \p{L})|(?<=\p{L}{5})(?<!str)\.(?= )/iu;

const CHINESE =
  /^(?<region>\p{sc=Han}{2,7}?(?:省|自治[区區]))?(?<city>\p{sc=Han}{2,7}?[市县縣])(?<line1>.+)$/u;
const CHINESE_CODE = /^(\d{3,6})[\s,]*|(?:[\s,]+|[\s,]*[邮郵]\p{sc=Han}{1,3}[:\s]*)(\d{3,6})$/u;
const CHINESE_NAME = /^(?:收[件货貨]人[:\s]*)?(\p{sc=Han}{1,3}(?![省市区區县縣])\p{sc=Han})[\s,]+/u;
const CHINESE_LABEL = /(?:收[件货貨])?地址[:\s]*/u;

/** Chinese cities that are also provinces. */
const MUNICIPALITY = /^(?:北京|上海|天津|重[庆慶])市$/;

/** A Japanese address: the postal code, the prefecture, the city or ward, and the rest as far as a particle. */
const JAPANESE =
  /^(?:〒? ?(?<postalCode>\d{3}-?\d{4})[\s,、]*)?(?<region>東京都|北海道|(?:京都|大阪)府|\p{sc=Han}{2,3}県)\s*(?<city>[^\d\s]{1,8}?[市区町村])\s*(?<line1>.+?)(?<remark>(?:[にへ](?:変|送|お|し)|です|でお).*)?$/u;

function readJapanese(typed: string): ReadAddress | undefined {
  const { remark: _remark, ...address } = JAPANESE.exec(typed)?.groups ?? {};
  return address.line1 ? { address, isSure: !/\p{sc=Hiragana}/u.test(address.line1) } : undefined;
}

function readChinese(typed: string): ReadAddress | undefined {
  const labelled = typed.replace(CHINESE_LABEL, '').trim();
  const name = CHINESE_NAME.exec(labelled)?.[1];
  const text = labelled.replace(CHINESE_NAME, '').replace(/^[\s,]+|[\s,]+$/g, '');

  // A clause after the one with the door's number is the postal code, a unit or a remark.
  const clauses = text.split(/\s*,[\s,]*/);
  const doorAt = clauses.findIndex((clause) => /\d ?[号號]/.test(clause));
  const isRemark = (clause: string, at: number) => doorAt >= 0 && at > doorAt && !/\d/.test(clause);
  const kept = clauses.filter((clause, at) => !isRemark(clause, at)).join(',');

  const [, before, after] = CHINESE_CODE.exec(kept) ?? [];
  const parts = CHINESE.exec(kept.replace(CHINESE_CODE, '').replace(/[\s,]+/g, ''))?.groups;
  if (!parts) return undefined;

  const region = parts.region ?? MUNICIPALITY.exec(parts.city ?? '')?.[0];
  return {
    address: { name, ...parts, region, postalCode: before ?? after },
    isSure: !clauses.some(isRemark),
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
export function readAddress(typed: string, words: ChangeWords): ReadAddress | undefined {
  const whole = withoutChatter(typed.slice(0, 2 * MAX_LENGTH), words);
  const sentences = whole.split(SENTENCE_END).filter((one) => one.trim() && !isOneOf(one, words.politeness));
  const at = Math.max(
    sentences.findIndex((one) => /\d/.test(one)),
    0,
  );
  const text = sentences[at]?.trim() ?? '';
  if (text.length > MAX_LENGTH || text.includes('://')) return undefined;
  if (mentionsAny(text, [...words.same, ...words.unsure])) return undefined;

  const parts = text
    .split(/[,;\n]/)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => part !== '' && !isOneOf(part, words.politeness));
  const { address, isSure } = readJapanese(text) ?? readChinese(text) ?? readParts(parts);

  const { line1, line2, city, postalCode } = address;
  if (
    !line1 ||
    (isUnit(line1) && !line2 && !city) ||
    !(HOUSE_NUMBER.test(`${line1} ${line2}`) || (city && postalCode))
  )
    return undefined;
  return {
    address: Object.fromEntries(Object.entries(address).filter(([, part]) => part)),
    isSure: isSure && sentences.length === 1,
  };
}

/** The address that follows a word such as "to" in a request. It must plainly be one, or with `street` begin as one. */
export function addressIn(
  request: string,
  words: ChangeWords,
  least: 'town' | 'street' = 'town',
): (ReadAddress & { typed: string }) | undefined {
  const ends = endsOf(request, words.beforeNew).filter((end) => request.length - end <= MAX_LENGTH);
  for (const end of ends.slice(-MAX_STARTS).reverse()) {
    const typed = request.slice(end);
    const read = readAddress(typed, words);
    const { line1 = '', city = '', region, postalCode } = read?.address ?? {};
    const isWhole = (postalCode && (city || region)) || /\p{sc=Han}/u.test(city);
    if (read && (isWhole || (least === 'street' && beginsAsStreet(line1)))) return { ...read, typed };
  }
  return undefined;
}

/** Reads what follows a street, such as "Dallas, TX 75201"; undefined unless it surely has several parts. */
export function readPlaces(typed: string, words: ChangeWords): Address | undefined {
  const read = readAddress(`${ANY_STREET}, ${typed}`, words);
  const { line1, ...places } = read?.address ?? {};
  return read?.isSure && line1 === ANY_STREET && !places.line2 && Object.keys(places).length > 1
    ? places
    : undefined;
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
