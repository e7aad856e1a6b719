/** Tells whose an email address in a customer's message is, by the words around it, in every language at once. */
import { foldClauses } from '../unicode.ts';
import { type FoundEmail, findEmails } from './emails.ts';

/**
 * - `own`: they call it theirs, or ask for replies there.
 * - `alone`: they wrote nothing else.
 * - `given`: it stands by itself or goes with an order, as for a look-up.
 * - `relative`: they call it another person's, whose order they may be asking about.
 * - `correspondent`: they have written to it or heard from it.
 * - `named`: none of these is certain.
 */
type EmailRole = 'own' | 'alone' | 'given' | 'relative' | 'correspondent' | 'named';

interface TypedEmail extends FoundEmail {
  role: EmailRole;
}

/** Whether an address is so plainly the writer's that it needs no confirming. */
export const isOwn = ({ role }: Pick<TypedEmail, 'role'>) => role === 'own' || role === 'alone';

const CONTEXT_LENGTH = 80;

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'), 'u');

const CLAUSE = '(?:^|[,.;:!?。、\\n-] ?)';
const POLITE =
  "(?:hi|hello|ok|okay|sure|yes|yeah|no|oh|oops|sorry|actually|typo|correction|wrong (?:one|address|email)|please|pls|just|it'?s|it is|that'?s|that is|here|i meant?|should be|thanks|thank you|thx|instead|好的?|你好|您好|抱歉|不好意思|[对對]不起|[打写寫][错錯]了|[应應][该該]|是|[请請]|[谢謝]|吧)";
const ONLY_POLITE = new RegExp(`^(?:${POLITE}|[^\\p{L}\\p{N}?])*$`, 'u');
const MAIL = '(?:e-?mail|mail)(?: ?address| id)?';
const KIND = '(?:(?:new|correct|right|real|own|other|work|personal|current|contact|best) )*';
export const BOX = '(?:[电電]子)?(?:[邮郵信]箱|[邮郵]件|[电電][邮郵]|e-?mail)(?:地址|位址)?';
const IS = "(?: is| should be|'s)?(?: actually| now)?";
const JOINT = '[ :,<("\'「-]*$';

const OWN_BEFORE = anyOf(
  `\\bmy ${KIND}(?:${MAIL}|address|contact)${IS}${JOINT}`,
  `\\b(?:change|update|set) (?:my|the) (?:${MAIL}|address) to${JOINT}`,
  `\\b(?:reach|contact|e-?mail|mail|message|write|answer|reply|respond|get back|get in touch)(?: to| with)? (?:me|us)(?: back)?(?: at| on| via| under| here)?${JOINT}`,
  `\\b(?:i am|i'?m|i can be reached|i'?m reachable)(?: at| on)?${JOINT}`,
  `我的?(?:新|正[确確]的?|[联聯][系絡]|常用)?的?${BOX}(?:[应應][该該])?(?:是|[为為]|改[成为為])?${JOINT}`,
);
const OWN_AFTER = anyOf(
  `^[ >)"']*is (?:my ${KIND}(?:${MAIL}|address)|mine)\\b(?!')`,
  `^ ?(?:是我的${BOX}|[联聯][系絡繫]我|回[复覆]我)`,
);

/** Words that ask for replies at an address. They count only if nobody else is named and little else follows. */
const REQUEST_BEFORE = anyOf(
  `${CLAUSE}(?:(?:please|pls|just|so|and|you can|can you|could you) )*(?:use|(?:reply|respond|answer|write back) (?:to|at)|(?:send|e-?mail) (?:the |your |any |an? )?(?:reply|replies|answer|response|updates?) to)${JOINT}`,
  `\\b(?:go|leave|leaving|run|offline)\\b[ ,.;!-]*(?:please |just |so )*${MAIL}${JOINT}`,
  `${CLAUSE}(?:[请請]|麻[烦煩])?(?:改?用|改[成为為]|(?:把?回[复覆])?(?:[发發]送?|寄|回[复覆])[到至])${JOINT}`,
);

/** A label that does not say whose address follows. After other words it may be that of whoever they spoke of. */
const LABEL_BEFORE = anyOf(
  `\\b(?:the )?${KIND}${MAIL}(?: is|:)${JOINT}`,
  `(?:新|正[确確]的?|[联聯][系絡])?${BOX}(?:是|[为為]|改[成为為])?${JOINT}`,
);

const CORRESPONDENT_BEFORE = anyOf(
  `(?<!\\byou(?:'ve| have)? |\\b(?:was|were|be|been) )\\b(?:wrote|written|e-?mailed|mailed|contacted|messaged|forwarded|complained|spoke|talked|reached out|cc'?d)(?: (?!me\\b|my\\b)[a-z']+){0,4}${JOINT}`,
  `\\bi(?:'ve| have)?(?: already)? sent(?: [a-z]+){0,3} to${JOINT}`,
  `\\b(?:got|received|heard|had)(?: [a-z]+){0,4} from${JOINT}`,
  `(?:(?:[联聯][系絡繫]|[问問找])[了过過]|(?:已[经經]?|之前)(?:[写寫]信|[发發寄]了?(?:[邮郵]件|信)?)?[给給向跟]|收到了?(?:[来來]自)?)${JOINT}`,
);

export const PERSON =
  '(?:friend|wife|husband|partner|girlfriend|boyfriend|mother|mom|mum|father|dad|sister|brother|son|daughter|aunt|uncle|cousin|grand(?:ma|pa|mother|father)|colleague|coworker|boss|neighbou?r|roommate|recipient|someone else)';
export const HAN_PERSON =
  '(?:(?<!其)[他她]|朋友|同事|老[婆公板闆]|太太|妻子|丈夫|[妈媽爸姐姊妹哥弟]|[儿兒]子|女[儿兒]|室友|[邻鄰]居|[别別]人|收[件货貨礼禮]人)';
const GIFT = /\b(?:gift|present|surprise)s?\b|[礼禮][物品]|送[给給]/u;
const SOMEONE_ELSE = anyOf(`\\b(?:s?he|her|him|his|${PERSON}s?)\\b`, HAN_PERSON, GIFT.source);
const OTHERS_ORDER = anyOf(
  `\\b(?:her|his|their|${PERSON}'?s) (?:own )?(?:order|account|purchase|${MAIL})\\b`,
  `\\b(?:s?he|${PERSON})(?: [a-z]+)? (?:ordered|placed|bought|used)\\b`,
  `\\bon behalf|\\b(?:asking|checking|writing|check(?: \\S+){0,3}) for (?:my|a) ${PERSON}`,
  `${HAN_PERSON}的?(?:[订訂][单單]|${BOX})|[帮幫替]我?${HAN_PERSON}{1,2}[查问問]`,
);
const OTHERS_PARCEL = anyOf(
  `\\b(?:her|his|their|${PERSON}'?s) (?:own )?(?:parcel|package)\\b`,
  `${HAN_PERSON}的?包裹`,
);
const WRITER_BOUGHT = anyOf(
  GIFT.source,
  '\\b(?:i|we)(?: [a-z]+)? (?:ordered|bought|sent)\\b',
  '我[给給帮幫].{1,6}[买買寄订訂]',
);
const OTHER_BEFORE = anyOf(
  `(?:\\b(?:hers?|his|theirs|him|${PERSON}(?:'?s)?)(?: [a-z]+){0,2}|${HAN_PERSON}的?是?)${JOINT}`,
);
const OTHER_AFTER = anyOf(
  `^[ >),(]*(?:(?:is|that'?s|who is) )?(?:my|a) ${PERSON}(?:'?s)?(?: ${MAIL}| address)? ?(?:$|[,.)])`,
  `^ ?是我?${HAN_PERSON}`,
);
const REPORTED =
  /\b(?:said|says?|told|tells?|they|carrier|courier|seller|bank|support|company)\b|[卖賣商]家|客服|[说說]|快[递遞]|物流/u;
const DISOWNED_BEFORE = anyOf(
  `\\b(?:not|instead of|rather than)${JOINT}`,
  "\\b(?:don'?t|do not|never|stop|can'?t|cannot)(?: [a-z-]+){1,4} $",
  `(?:不是|不要.{0,4}|[别別].{0,4})${JOINT}`,
);

const GIVEN_BEFORE = anyOf(
  `(?:^|[,.;:!?。、\\n\\d/|-]|\\b(?:under|with|using|used|and|it'?s|it is|it was|${MAIL}(?: used)?(?: is| was)?)|${BOX}(?:是|[为為])?|用的是|[,。!] ?(?:[应應][该該])?是)${JOINT}`,
);
const ENDS_CLAUSE =
  /^[ >)"'」]*(?:$|[,.;!?。、\n#/|-]|(?:and )?(?:[a-z]{0,4}-?\d|(?:the |my )?order\b)|[订訂][单單]|thank|[谢謝])/u;

const CORRECTION =
  /\b(?:typo|mistyped|misspel+(?:ed|t)|wrong (?:one|address|e-?mail)|correction|i meant|oops)\b|[打写寫输輸][错錯]|更正/iu;

/** Whether a text speaks of another person's order. Their parcel counts too, unless the writer bought it. */
const isOthersOrder = (text: string) =>
  OTHERS_ORDER.test(text) || (OTHERS_PARCEL.test(text) && !WRITER_BOUGHT.test(text));

/** Whether a message begins by speaking of another person, or of a gift. */
export const speaksOfSomeoneElse = (text: string) =>
  SOMEONE_ELSE.test(foldClauses(text.slice(0, 4 * CONTEXT_LENGTH)));

/** An address's role, from the text on each side of it. `previous` is the customer's message before this one. */
function roleOf(before: string, after: string, isAlone: boolean, previous: string): EmailRole {
  if (DISOWNED_BEFORE.test(before)) return 'named';
  if (OWN_BEFORE.test(before) || OWN_AFTER.test(after)) return 'own';
  if (CORRESPONDENT_BEFORE.test(before)) return 'correspondent';
  if (isOthersOrder(before) || OTHER_BEFORE.test(before) || OTHER_AFTER.test(after)) return 'relative';

  const isOnlyLabelled =
    isAlone &&
    LABEL_BEFORE.test(before) &&
    ONLY_POLITE.test(before.replace(LABEL_BEFORE, '')) &&
    !speaksOfSomeoneElse(previous);
  const isRequest =
    isOnlyLabelled || (REQUEST_BEFORE.test(before) && !REPORTED.test(before) && !SOMEONE_ELSE.test(before));
  if (isRequest && ONLY_POLITE.test(after.replace(/\?$/, ''))) return 'own';
  if (isAlone && ONLY_POLITE.test(before) && ONLY_POLITE.test(after)) return 'alone';
  return GIVEN_BEFORE.test(before) && ENDS_CLAUSE.test(after) && !REPORTED.test(before) ? 'given' : 'named';
}

/** The addresses in a message. `previous` is the customer's message just before it, whose sentence it may finish. */
export function typedEmailsIn(text: string, previous = ''): TypedEmail[] {
  const found = findEmails(text);
  const lead = /(?:\b(?:to|at|is|from|e-?mailed|contacted)|[:：是给給]) *$/i.test(
    previous.slice(-CONTEXT_LENGTH),
  )
    ? `${previous} `
    : '';

  return found.map((one, index) => {
    const from = found[index - 1]?.end;
    const before = (from === undefined ? lead : '@') + text.slice(from, one.start);
    const after = text.slice(one.end, found[index + 1]?.start);
    const isAlone = found.length === 1 && Math.max(before.length, after.length) <= CONTEXT_LENGTH;
    const role = roleOf(
      foldClauses(before.slice(-CONTEXT_LENGTH)),
      foldClauses(after.slice(0, CONTEXT_LENGTH)),
      isAlone,
      previous,
    );
    return { ...one, role: one.mayHoldMore && isOwn({ role }) ? 'given' : role };
  });
}

/** The whole addresses that an order may be looked up by. Of several, the one that was most surely meant is last. */
export function orderEmailsIn(text: string): string[] {
  const usable = typedEmailsIn(text).filter(({ isWhole, role }) => isWhole && role !== 'correspondent');
  const rank = ({ role }: TypedEmail) => Number(role !== 'named');
  return [...new Set(usable.sort((left, right) => rank(left) - rank(right)).map(({ email }) => email))];
}

/** The addresses typed so far, after one more message. One that is only mentioned does not take the last place. */
export function withTypedEmails(earlier: string[], text: string): string[] {
  const meant = typedEmailsIn(text).filter(
    ({ role }) => role === 'own' || role === 'alone' || role === 'given',
  );
  const corrects = meant.length === 0 && isCorrection(text);
  const isMeant = (email: string) => corrects || meant.some((one) => one.email === email);
  const typed = orderEmailsIn(text);
  const [last, mentioned] = [
    typed.filter(isMeant),
    typed.filter((email) => !isMeant(email) && !earlier.includes(email)),
  ];
  return [...mentioned, ...earlier.filter((email) => !last.includes(email)), ...last];
}

/** Whether the words just before an address say not to use it. */
export function isRuledOut(text: string, { start }: FoundEmail): boolean {
  const before = foldClauses(text.slice(Math.max(0, start - CONTEXT_LENGTH), start));
  return (
    DISOWNED_BEFORE.test(before) && !/(?:,|\buse) ?$/.test(before.replace(/(?:n'?t|not|never) use /, ''))
  );
}

/** Whether the customer says that what they typed before was wrong. */
export const isCorrection = (text: string) => CORRECTION.test(text);

/** Whether a message begins by speaking of another person's order. */
export const isAboutOthersOrder = (text: string) =>
  isOthersOrder(foldClauses(text.slice(0, 4 * CONTEXT_LENGTH)));
