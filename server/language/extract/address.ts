/** Reads a postal address as people type it. Parts that it cannot identify are left out, for the flow to ask for. */
import { countryCode, isRegionOf } from '../../../tools/changes/regions.ts';
import type { Address } from '../../../tools/orders/order.ts';
import { nfkc } from '../../../tools/unicode.ts';
import type { ChangeWords } from '../packs/change-words.ts';
import { endsOf, isOneOf, mentionsAny } from '../words.ts';

export interface ReadAddress {
  address: Address;
  /** Whether each part stood in its usual place and nothing was left over. If not, the customer should check it. */
  isSure: boolean;
}

const MAX_LENGTH = 200;
const MAX_ABBREVIATION_LENGTH = 3;
const MAX_PLACE_WORDS = 4;
const MAX_STREET_WORDS = 8;

/** How many of a request's last words such as "to" are tried as the start of an address. */
const MAX_STARTS = 8;

/** Most countries' four to six digits, and the forms of the US, Japan, Brazil, Poland, Canada and the UK. */
const POSTAL_CODE =
  /\b(?:\d{2,5}-\d{3,4}|\d{4,6}|[a-z]\d[a-z] ?\d[a-z]\d|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2})\b/i;

/** A phone number, which is dropped because an order's address has no field for one. */
const PHONE =
  /(?:(?:phone|tel|mobile|cell|[电電][话話]|手[机機])\w*[.:\s]*)?\+?\(?\d(?:[ ().-]{0,2}\d){9,}/gi;

/** Labels such as "apt", after which a number is not a postal code. */
const UNIT_LABEL = String.raw`(?:(?:apt|apartment|suite|ste|unit|flat|room|floor|building|block|(?:p\.?o\.? )?box)\b\.?|#)`;
const UNIT = new RegExp(String.raw`^${UNIT_LABEL} ?#?(?:\w*\d[\w-]*|[a-z]\b)|^\d+(?:st|nd|rd|th) floor`, 'i');
const ENDS_IN_UNIT_LABEL = new RegExp(String.raw`(?:^| )${UNIT_LABEL}$`, 'i');

const STREET_TYPE =
  /^(?:st|street|ave?|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|pkwy|parkway|terrace|circle|crescent|close)\.?$/i;

/** Words that may end a street's name or begin a town's. */
const DIRECTION = /^(?:[ns][ew]?|[ew]|(?:north|south)(?:east|west)?|east|west)\b/i;

/** A house number, and not the digits of a code such as A-1042. */
const HOUSE_NUMBER = /(?:^|[\s#.])\d|\p{sc=Han}\d/u;

/** The end of a sentence. A point after a short word or a street's type is taken for an abbreviation's. */
const SENTENCE_END = /[!?。]|(?<=\d{4}|\d[a-z]\d|\d[a-z]{2}(?<!st|nd|rd|th)|, ?[a-z]{2}(?<!st|ft|mt|no|pt)|\p{L}{5}(?<!str|blvd|pkwy))\.(?= \p{L})/iu;

const PERSON = /^\p{Lu}[\p{L}'.-]+(?: \p{Lu}[\p{L}'.-]*){1,2}$/u;
const NO_PERSON =
  /\b(?:house|cottage|farm|lodge|hall|tower|court|plaza|cent(?:er|re)|street|road|avenue|lane|ltd|inc)\b/i;

const TOWN_AND_REGION = /^(?<city>.+) (?<region>[A-Z]{2,3})$/;

const CHINESE =
  /^(?<region>\p{sc=Han}{2,7}?(?:省|自治[区區]))?(?<city>\p{sc=Han}{2,7}?[市县縣])(?<line1>.+)$/u;
const CHINESE_CODE = /^(\d{3,6})[\s,]*|(?:[\s,]+|[\s,]*[邮郵]\p{sc=Han}{1,3}[:\s]*)(\d{3,6})$/u;
const CHINESE_NAME = /^(?:收[件货貨]人[:\s]*)?(\p{sc=Han}{1,3}(?![省市区區县縣])\p{sc=Han})[\s,]+/u;
const CHINESE_LABEL = /(?:收[件货貨])?地址[:\s]*/u;

/** Chinese cities that are also provinces. */
const MUNICIPALITY = /^(?:北京|上海|天津|重[庆慶])市$/;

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
  return { address: { name, ...parts, region, postalCode: before ?? after }, isSure: !clauses.some(isRemark) };
}

const wordsIn = (text: string) => text.split(' ').filter(Boolean);

const isPlaceName = (text: string) =>
  /^[\p{L}\p{M} .'’-]+$/u.test(text) && wordsIn(text).length <= MAX_PLACE_WORDS;

/** Two letters are more often a region, as CA is, than a country. */
const isCountry = (text: string) =>
  /^(?:us|uk)$/i.test(text) || (text.length > 2 && isPlaceName(text) && countryCode(text) !== undefined);

/** Cuts the parts at the postal code. One in the street's own part must follow the house number. */
function aroundCode(parts: string[]): { before: string[]; postalCode?: string; beside: string; after: string[] } {
  for (const [index, part] of [...parts.entries()].reverse()) {
    const code = [...part.matchAll(new RegExp(POSTAL_CODE, 'gi'))].at(-1);
    if (!code) continue;

    const [head, beside] = [part.slice(0, code.index).trim(), part.slice(code.index + code[0].length).trim()];
    const before = [...parts.slice(0, index), head].filter(Boolean);
    const opensStreet = !head && wordsIn(beside).slice(1).some((word) => STREET_TYPE.test(word));
    const followsStreet = index > 0 || (HOUSE_NUMBER.test(head) && wordsIn(head).length > 1);
    if (followsStreet && !opensStreet && !ENDS_IN_UNIT_LABEL.test(head))
      return { before, postalCode: code[0].toUpperCase(), beside, after: parts.slice(index + 1) };
  }
  return { before: parts, beside: '', after: [] };
}

/** Splits a region's name off the end of a part. With a postal code, only that country's regions count. */
function splitRegion(part: string, postalCode: string | undefined): [rest: string, region?: string] {
  const words = wordsIn(part);
  for (let start = Math.max(words.length - MAX_PLACE_WORDS, 0); start < words.length; start++) {
    const region = words.slice(start).join(' ');
    if (isRegionOf(region, postalCode)) return [words.slice(0, start).join(' '), region];
  }
  return [part];
}

/** Splits a street from the unit and the town that run on from it; undefined if it is unclear where it ends. */
function splitStreet(text: string): string[] | undefined {
  const words = wordsIn(text);
  const ends = words.flatMap((word, at) => (at > 1 && STREET_TYPE.test(word) ? at + 1 : []));
  const rest = words.slice(ends[0]).join(' ');
  if (ends.length !== 1 || rest === '' || DIRECTION.test(rest)) return undefined;

  const unit = UNIT.exec(rest)?.[0] ?? '';
  const town = rest.slice(unit.length).trim();
  return town && !/\d/.test(town) ? [words.slice(0, ends[0]).join(' '), unit, town].filter(Boolean) : undefined;
}

/** Reads an address from its comma-separated parts: the street first, then the places from small to large. */
function readParts(typed: string[]): ReadAddress {
  const { before, postalCode, beside, after } = aroundCode(typed);
  const rest = postalCode ? [beside, ...after].filter(Boolean) : [];
  const takeFromRest = (fits: (part: string) => boolean) =>
    rest.some(fits) ? rest.splice(rest.findIndex(fits), 1)[0] : undefined;

  const [first = '', second = ''] = before;
  const isForPerson = PERSON.test(first) && !NO_PERSON.test(first) && /\d.*\p{L}|\p{L}.*\d/u.test(second);
  const name = isForPerson ? before.shift() : undefined;
  const endsInCountry = !postalCode && before.length > 3 && isCountry(before.at(-1) ?? '');
  const country = endsInCountry ? before.pop() : takeFromRest(isCountry);
  const lateUnit = takeFromRest((part) => UNIT.exec(part)?.[0] === part);

  const streetEnd = Math.max(before.findLastIndex((part) => /\d/.test(part) || UNIT.test(part)), 0) + 1;
  const [street, places] = [before.slice(0, streetEnd), before.slice(streetEnd)];

  const endsAtStreet = places.length === 0;
  let region: string | undefined;
  let isGuess = false;
  if (endsAtStreet && postalCode) {
    const [line, named] = splitRegion(street.at(-1) ?? '', postalCode);
    // Ct and NE end streets too.
    const endsStreet = named && (STREET_TYPE.test(named) || DIRECTION.test(named)) && !splitStreet(line);
    if (named && !endsStreet && wordsIn(line).length > 1) [street[street.length - 1], region, isGuess] = [line, named, true];
    // In much of Europe the town follows the code.
    else if (rest[0] && isPlaceName(rest[0])) places.push(...rest.splice(0, 1));
  }
  if (!region && !endsAtStreet) {
    const last = places.at(-1);
    region = takeRegion(places, postalCode);
    // New York and Port Washington are towns, so a name is sure to be the region only in a part after the town's.
    isGuess = region !== undefined && region.length > MAX_ABBREVIATION_LENGTH && (region !== last || places.length === 0);
  }
  if (places.length === 0) {
    const split = splitStreet(street.at(-1) ?? '');
    isGuess ||= split !== undefined;
    places.push(...(split?.splice(-1) ?? []));
    if (split) street.splice(-1, 1, ...split);
    region ??= takeRegion(places, postalCode);
  }

  const town = places.pop();
  const city = town && isPlaceName(town) ? town : undefined;
  const [line1, ...more] = street;
  const line2 = [...more, ...places, lateUnit].filter(Boolean).join(', ');
  const isTidy = !isGuess && !lateUnit && rest.length + places.length === 0 && city === town;
  return {
    address: { name, line1, line2, city, region, postalCode, country },
    isSure: isTidy && street.every((line) => wordsIn(line).length <= MAX_STREET_WORDS),
  };
}

/** Takes the region off the end of the places: a listed one, an abbreviation, or else the last of several places. */
function takeRegion(places: string[], postalCode: string | undefined): string | undefined {
  const last = places.at(-1) ?? '';
  const abbreviated = TOWN_AND_REGION.exec(last)?.groups;
  const [listedTown, listed] = splitRegion(last, postalCode);
  // Without a postal code, "Port Washington" is not a town in Washington.
  const isListed = listed && (postalCode || listedTown === '' || listed.length === 2);
  const [town, region] = isListed ? [listedTown, listed] : [abbreviated?.city, abbreviated?.region];

  if (!region) return places.length > 1 && isPlaceName(last) ? places.pop() : undefined;
  places.splice(-1, 1, ...(town ? [town] : []));
  return region;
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
  const at = Math.max(sentences.findIndex((one) => /\d/.test(one)), 0);
  const text = sentences[at]?.trim() ?? '';
  if (text.length > MAX_LENGTH || mentionsAny(text, [...words.same, ...words.unsure])) return undefined;

  const parts = text
    .split(/[,;\n]/)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => part !== '' && !isOneOf(part, words.politeness));
  const { address, isSure } = readChinese(text) ?? readParts(parts);

  const { line1, line2, city, postalCode } = address;
  if (!line1 || !(HOUSE_NUMBER.test(`${line1} ${line2}`) || (city && postalCode))) return undefined;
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
    const isStreet = /^\d/.test(line1) && wordsIn(line1).some((word) => STREET_TYPE.test(word));
    if (read && (isWhole || (least === 'street' && isStreet))) return { ...read, typed };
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
