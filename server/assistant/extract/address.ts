/** Reads a postal address as people type it. What it cannot place stays out, to be asked for. */
import type { Address } from '../../../tools/orders/order.ts';

/** Most countries' four to six digits, and the forms of the US, Japan, Brazil, Poland, Canada and the UK. */
const POSTAL_CODE =
  /\b(?:\d{2,5}-\d{3,4}|\d{4,6}|[a-z]\d[a-z] ?\d[a-z]\d|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2})\b/i;

/** A number after one of these is no postal code. */
const UNIT = /^(?:(?:apt|apartment|suite|ste|unit|flat|room|floor|building|block|(?:p\.?o\.? )?box)\b|#)/i;

const STREET_AND_CODE = /^(?<line1>.*\d.*) (?<region>[a-z]{2}) (?<postalCode>\d{5}(?:-\d{4})?)$/i;
const TOWN_AND_REGION = /^(?<city>.+) (?<region>[A-Z]{2,3})$/;
const SHORT_COUNTRY = /^(?:usa?|uk|u\.s\.(?:a\.)?)$/i;

const CHINESE =
  /^(?<region>\p{sc=Han}{2,7}?(?:省|自治[区區]))?(?<city>\p{sc=Han}{2,7}?[市县縣])(?<line1>.+)$/u;
const CHINESE_CODE = /^(\d{3,6})[\s,]*|[\s,]+(?:[邮郵]\p{sc=Han}{1,3}[:\s]*)?(\d{3,6})$/u;

function readChinese(text: string): Address | undefined {
  const [, before, after] = CHINESE_CODE.exec(text) ?? [];
  const parts = CHINESE.exec(text.replace(CHINESE_CODE, '').replace(/[\s,]+/g, ''))?.groups;
  return parts && { ...parts, postalCode: before ?? after };
}

/** The parts between commas: the street first, then the places around it from small to large. */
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
  const streetEnd =
    Math.max(
      parts.findLastIndex((part) => /\d/.test(part) || UNIT.test(part)),
      0,
    ) + 1;
  const [line1, ...street] = parts.slice(0, streetEnd);

  const places = parts.slice(streetEnd);
  const { city: town, region: abbreviated } = TOWN_AND_REGION.exec(places.at(-1) ?? '')?.groups ?? {};
  if (town && abbreviated) places.splice(-1, 1, town, abbreviated);
  const region = places.length > 1 ? places.pop() : undefined;
  const city = places.pop();

  const line2 = [...street, ...places].join(', ') || undefined;
  return {
    line1,
    line2,
    city,
    region,
    postalCode: postalCode?.toUpperCase(),
    country: hasCountry ? last : undefined,
  };
}

export function readAddress(typed: string): Address {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/[.。!]$/, '');
  const parts = text
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const unbroken = parts.length === 1 ? STREET_AND_CODE.exec(text)?.groups : undefined;

  const address = readChinese(text) ?? unbroken ?? readParts(parts);
  return Object.fromEntries(Object.entries(address).filter(([, part]) => part));
}

/** The address at the end of a request such as "send it to …", if it is plainly one. */
export function addressIn(
  request: string,
  leadIns: string[],
): { address: Address; typed: string } | undefined {
  const ends = leadIns.map((leadIn) => {
    const at = request.toLowerCase().lastIndexOf(leadIn);
    return at === -1 ? request.length : at + leadIn.length;
  });

  return ends
    .sort((left, right) => right - left)
    .map((end) => ({ typed: request.slice(end), address: readAddress(request.slice(end)) }))
    .find(
      ({ address: { line1 = '', city, postalCode }, typed }) =>
        /\d/.test(line1) && city && (postalCode || CHINESE.test(typed.trim())),
    );
}
