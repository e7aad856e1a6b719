/** Finds security codes, PINs and expiry dates, which only the words around them tell from other short numbers. */
import { NO_FULL_STOP, opensDoor, REFERENCE_LABEL, REFERENCE_LABEL_BEHIND } from './other-labels.ts';
import { after, before, blank, clauseAt, type IsReference, type Span, spansOf } from './spans.ts';

const SECURITY_CODE =
  '(?<![a-z])(?:cv[vcn]2?|cv2|ccv|csc|cid|(?:security|sec|card verification) (?:code|number|value)|(?<!gift )card code|(?:3|4|three|four)[ -]digits?(?: code| number)?(?= on| from)|(?:code|digits|numbers?|three|3) (?:on|from|at) the (?:back|front)(?! of (?![a-z ]{0,20}(?:card|visa|amex|it\\b))))(?![a-z])|安全[码碼]|[校检檢][验驗核查][码碼]|(?:卡片?的?(?:背[面后後]?|[后後]面)|背[面后後](?=.{0,4}[34][位个個码碼]|的?[数數]))[的嘅那最后後末]{0,4}(?:[34][位个個码碼])?(?:[数數]字?|[号號]?[码碼])?|(?<![机機话話号號单單证證][码碼]?的?最?)[后後末]3[位码碼](?:[数數]字?)?';
const PIN = '(?<![a-z])pin(?: ?(?:code|number|no)|[码碼])?(?![a-z])';

/** What may stand between a label and its value, as in "PIN for my card is". */
const LINK = String.raw`(?: (?:code|number|no|(?:for|on|of|from|to)(?: [a-z]+){1,5}))?${NO_FULL_STOP}(?: is| was| to|(?: will| should| would| to) be|'s|就?[是为為係])?[\s:=#,"'(「-]*$`;

const AFTER_SECURITY_CODE = new RegExp(`(?:${SECURITY_CODE})${LINK}`, 'i');
const AFTER_PIN = new RegExp(`${PIN}${LINK}`, 'i');
const BEFORE_LABEL = new RegExp(`^ ?(?:is (?:my|the) |是(?:我的)?)(?:${SECURITY_CODE}|${PIN})`, 'i');
const ANY_LABEL = new RegExp(`${SECURITY_CODE}|${PIN}`, 'gi');

/** What may stand before "pin" where it is a code. Any other word makes it a thing, such as a rolling pin. */
const BEFORE_CODE_PIN =
  /(?:^|[^a-z\s]|\n|\b(?:my|your|his|her|our|the|and|with|new|old|same|correct|wrong|card|bank|atm|debit|credit|visa|mastercard|amex|account|security|secret|login|payment|digit|is|use[ds]?|using|tried|typed|enter(?:ed)?)) *$/i;
const OF_GOODS = /\b(?:ordered|item|sku|model|price|buy|bought|stock|available)\b/i;

/** In India a PIN code is a postal code. */
const POSTAL_PIN = /^[1-8]\d\d ?\d{3}$/;
const OF_POST = /pin ?code|address|deliver|ship|road|street|nagar|india|,[^,]{1,40},[^,]{0,40}pin/i;
const OF_BANKS = /card|bank|atm|account/i;

/** A number of 3 to 8 digits that is not part of an amount, a time or a date. */
const NUMBER = /(?<![\d\p{Sc}]|\p{Sc} |\d[.:/-])(?:\d(?:[ -]\d){2,7}|\d{3} \d{3}|\d{3,8})(?!\d|[.,:/-]\d)/gu;
const SHORT_NUMBER = /(?<![a-z\d\p{Sc}]|\p{Sc} |[a-z]-|\d[.:])\d{3,4}(?!\d|[.:]\d)/giu;

const MONTH = '(?:0?[1-9]|1[0-2])';
const YEAR = String.raw`(?:20)?[2-4]\d`;
const EXPIRY = new RegExp(
  String.raw`(?<![\d\p{Sc}]|\d[/.-]|(?<![a-z])[a-z]{1,2}-)(?:${MONTH} ?[/|.-] ?${YEAR}|(?:0[1-9]|1[0-2]) ${YEAR}|20[2-4]\d[/-]${MONTH}|${YEAR} ?年 ?${MONTH} ?月|${MONTH} ?月 ?${YEAR} ?年?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ,/']{1,2}${YEAR})(?!\d|[/.-](?:\d\d?|20\d\d)(?!\d)|[日号號])`,
  'giu',
);
const EXPIRY_LABEL =
  /(?:exp[a-z]*\.?(?: date)?|valid (?:thru|through|until|to)|good thru|有效期[限至到]?|到期日?)(?: is| on| in|[是为為])?[\s:=]*$/i;

/** A word before or after a number that makes it a day, an amount or a count. */
const OTHER_BEFORE =
  /(?:\b(?:on|in|since|for|of|by|at|about|paid|charged|cost|total|usd|eur|gbp|ending|ends with|apt|unit|room|suite|size|(?:gate|door|buzzer) code(?: is)?)|[了共]|尾[号號])[ :]*$/i;
const ENDS_VALUE =
  /^ ?(?:$|[^\p{L}\p{Sc}% ]|(?:and|is|on the back|exp[a-z]*|cv[vcn]|valid|name|thanks?|please)\b|[是和谢謝]|有效)/iu;
const UNIT =
  /^ ?(?:[\p{Sc}%元块塊天件个個年]|(?:dollars?|euros?|pounds?|bucks|yen|yuan|usd|eur|gbp|days?|items?)\b)/iu;

/** A phone number: with a country code, after a word for calling, or grouped as in the US, China or with a trunk 0. */
const PHONE =
  /(?:\+|(?:\b(?:call|text|ring|phone|tel|mobile|cell|whatsapp)\b|[电電][话話]|手[机機])[^\d,.;]{0,16})\d(?:[ ().-]{0,2}\d){6,13}|(?<!\d)(?:\(\d{2,4}\) ?\d{3,4}[ .-]?\d{4}|\d{3}[ .-]\d{3}[ .-]\d{4}(?![ -]\d{4})|1[3-9]\d[ -]\d{4}[ -]\d{4}|0\d{2,4}[ -]\d{3,4}[ -]\d{3,4}|0\d[ -]\d{4}[ -]\d{4})(?!\d)/gi;

/** How far from a card's number its other details may stand without a label. */
const BESIDE = 60;

/** Whether the label at this offset means a secret, and not a pin for sale or the code of a door. */
function meansSecret(text: string, label: number, value: Span): boolean {
  const [lead, rest] = [before(text, label), after(text, label)];
  if (/^c[vcsi]|^card/i.test(rest)) return true;
  if (opensDoor(text, label, value)) return false;
  if (!/^[Pp]in(?! ?(?:code|number|no\b|[码碼]))/.test(rest) || OF_BANKS.test(rest)) return true;

  if (OF_GOODS.test(clauseAt(text, label)) && !OF_BANKS.test(lead)) return false;
  return BEFORE_CODE_PIN.test(lead) || (/\bmy \S+ $/i.test(lead) && /^pin (?:is|was)\b/i.test(rest));
}

export const namesShortCode = (text: string) =>
  spansOf(ANY_LABEL, text).some((label) => meansSecret(text, label.start, label));

/** Finds the labelled security codes and PINs in a folded text. */
export function findLabelledCodes(text: string): Span[] {
  const isOfPost = OF_POST.test(text) && !OF_BANKS.test(text);

  return spansOf(NUMBER, text.replace(/(?<=cv[vc]?)2(?=\W+\d)/gi, ' ')).filter(
    ({ text: typed, start, end }) => {
      const lead = before(text, start);
      const { length } = typed.replace(/\D/g, '');
      if (BEFORE_LABEL.test(after(text, end))) return true;
      if (UNIT.test(after(text, end)) || REFERENCE_LABEL_BEHIND.test(after(text, end))) return false;
      if (REFERENCE_LABEL.test(lead.replace(/#\s*$/, '')) || /(?<![a-z])[a-z]{1,2}-$/i.test(lead))
        return false;

      const code = AFTER_SECURITY_CODE.exec(lead);
      const label = code ?? AFTER_PIN.exec(lead);
      if (!label || !meansSecret(text, start - label[0].length, { start, end })) return false;
      return code ? length <= 4 : length >= 4 && !(isOfPost && POSTAL_PIN.test(typed));
    },
  );
}

/**
 * The expiry dates and unlabelled codes that go with a card. `cards` are its other details in this text, in order.
 * With `followsCard`, an earlier message had them.
 */
export function findCardDetails(
  text: string,
  cards: Span[],
  followsCard: boolean,
  isReference: IsReference,
): Span[] {
  if (cards.length === 0 && !followsCard) return [];
  const distances = distancesFrom(cards, text.length);
  const distanceOf = ({ start, end }: Span) => Math.min(distances[start] ?? 0, distances[end] ?? 0);
  const isBeside = (span: Span) => distanceOf(span) <= BESIDE || (followsCard && span.start <= BESIDE);
  const isOther = ({ start, end }: Span) => {
    const [lead, rest] = [before(text, start), after(text, end)];
    const isCalledReference = REFERENCE_LABEL.test(lead) || REFERENCE_LABEL_BEHIND.test(rest);
    return isCalledReference || OTHER_BEFORE.test(lead) || UNIT.test(rest);
  };

  const phoneless = blank(text, spansOf(PHONE, blank(text, cards)));
  const dates = spansOf(EXPIRY, phoneless).filter(
    (date) => EXPIRY_LABEL.test(before(text, date.start)) || (isBeside(date) && !isOther(date)),
  );
  const nearby = distancesFrom([...cards, ...dates], text.length);
  const codes = spansOf(SHORT_NUMBER, phoneless).filter((code) => {
    const touches = (nearby[code.start] ?? 0) <= 3;
    const isValue = touches || ENDS_VALUE.test(after(text, code.end));
    return isBeside(code) && isValue && !isOther(code) && !isReference(code.text);
  });
  return [...dates, ...codes];
}

/** For each offset, how far it is from the nearest of the spans. */
function distancesFrom(spans: Span[], length: number): number[] {
  const distances = Array<number>(length + 1).fill(Number.POSITIVE_INFINITY);
  for (const { start, end } of spans) distances.fill(0, start, end + 1);

  const carry = (to: number, from: number) => {
    distances[to] = Math.min(distances[to] ?? 0, (distances[from] ?? 0) + 1);
  };
  for (let at = 1; at <= length; at++) carry(at, at - 1);
  for (let at = length - 1; at >= 0; at--) carry(at, at + 1);
  return distances;
}
