/** Finds passwords, and leaves alone what is only said about one. */
import { opensDoor, REFERENCE_LABEL } from './other-labels.ts';
import { after, before, blank, clauseAt, type IsReference, type Span, spansOf } from './spans.ts';

const LABEL =
  '(?<![a-z/])(?:pass ?word|passwort|passwrd|pasword|passwd|passcode|pass ?phrase|pwd|pw|p/w|(?<!(?:boarding|season|day) )pass(?= ?[:=]| (?:is |was )?[^ ]{0,30}[a-z][!@#$%&*_]?[0-9])|contraseña|mot de passe)(?![a-z])|密[码碼]|口令';
const LABELS = new RegExp(LABEL, 'gi');
const OF_SIGNING_IN = /\b(?:(?:log|sign) ?in|credentials)\b|[账帳][号號密]|登[录錄入]/i;

/** Which password is meant, as in "for my account" or "I'm using". */
const WHICH = String.raw` (?:(?:for|on|of|at|to(?= (?:my|the|your) ))|(?:that |which )?(?:i|we|you)(?:'?(?:m|ve|d))?)(?: \S{1,64}){1,5}?`;
const IS =
  '(?:is going to|used to|will|would|should|must|might|to) be|(?:has|had)(?: always)? been|is|was|ist|es|est';
const IS_IN_CHINESE =
  '(?:[应應][该該]|好像|可能|大概|1直|明明|[现現]在|[原本][来來]|[用输輸填设設]入?的|[就还還都也]){0,2}(?:[是为為係]|系(?![统統]))|(?:已[经經]?|想|要)?(?:[修更]?改|[换換]|重?[设設][置定]?|重置)[了咗]?[成为為做]';

/** The words between a label and its value. The group `said` matches if they promise a value, as "is" does. */
const LINK = new RegExp(
  String.raw`^(?:${WHICH}(?= (?:${IS}) |:))?(?<said>(?: ?(?:${IS}|to)(?![a-z])|'s|\s*(?:[:=]|-(?= ))| ?(?:${IS_IN_CHINESE}))(?: (?:now|still|just|set to)(?= ))?(?: ?[:=])?)?\s*`,
  'i',
);

const QUOTED = /^(?:"([^"\n]{1,100})"|'([^'\n]{1,100})'|[“‘「『]([^”’」』\n]{1,100})[”’」』])/;

/** A password's first token. A Chinese character ends it, since Chinese follows with no space. */
const FIRST_TOKEN = /^[^\s\p{sc=Han}。、•]+/u;
const TOKENS = /[^\s\p{sc=Han}。、•,;]+/gu;

/** A password may begin with a name in Chinese, but not with words that ask, deny or name something else. */
const CHINESE_START =
  /^(?:(?![单單号號码碼邮郵箱话話机機券错錯误誤不没沒什甚多怎吗嗎了的在用])\p{sc=Han}){1,6}(?=[a-z\d][!-~]{3})(?=[!-~]*\d)(?!\d+[年元块塊])/iu;

const ADDRESS = String.raw`(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}(?![a-z\d])|(?:https?:|www\.)[!-+--~]+`;
const ADDRESSES = new RegExp(ADDRESS, 'gi');
const ORDER_NUMBER = String.raw`#?[a-z]{1,3}-\d+\b|#\d+\b`;
const OTHER_VALUE = new RegExp(`^(?:${ADDRESS}|${ORDER_NUMBER})`, 'i');

/** A password may hold a comma, so one ends it only before something else that can be recognised. */
const NEXT_VALUE = new RegExp(`[,;](?:${ADDRESS}|${ORDER_NUMBER}|order|e-?mail).*`, 'i');

/** Words that call what follows a name, a product or a code of another kind. */
const OTHER_LABEL =
  /(?:\b(?:on(?: my| an?)?|code|user|(?:user|nick)? ?name|id|handle|account|model|sku|item|browser|phone|says|shows|(?<!(?:log|sign)[a-z]* )in)(?: is| was|'s)?|(?:(?<!密)[码碼]|[号號名称稱]|[显顯提]示)[是为為係]?)[ :=#"'“「]*$/i;
const OF_DISCOUNTS =
  /coupon|discount|promo|voucher|gift ?card|referral|redeem|appl[yi]|[优優]惠|折扣|[兑兌][换換]|券/i;

/** Words after which something like `tulip22` is a password, in a message that speaks of one. */
const OFFERED =
  /(?:\b(?:is|was|be|it'?s|tried|typed|typing|entered|entering)|[是係成]|[输輸]入了?|[试試][了过過])[ :]*$/i;

/** Nouns that make "the password …" a part of the site, such as its reminder or its recovery page. */
const FEATURE =
  /^(?:re(?:mind|cover|triev|stor|set|new|quest)|generat|manag|find|check|hint|prompt|tool|feature|service|screen|wizard|portal|thing|auto|sav|updat)|(?:tion|ment|ance)s?$/i;

const wordsOf = (list: string) => new Set(list.split(' '));

/** Words that carry a sentence on, and so end a password or show that none is coming. */
const GRAMMAR = wordsOf(
  "a an the not no never too so very also again still now just only always already all any some my your our his her their this that these those it its it's i i'm i've you we they me and but or because if when what which where why how who in on at of for to with from as by about being been be is isn't was wasn't are has have had do does doesn't don't didn't can can't cannot could won't will would should might must please pls thanks thank there here up out like more less than something nothing one two three four five times kind way get log login sign see make use access open enter continue check",
);

/** Words that describe a password, such as "wrong", and so are not one. */
const STATES = wordsOf(
  'wrong incorrect invalid correct right valid fine ok okay good bad weak strong short long old new same different safe secure unsafe insecure secret private unknown lost gone broken stolen forgotten forgot hidden stuck blank empty missing working failing expiring reset set sent shown known case-sensitive case sensitive visible useless dead down due error issue issues problem help link email change recovery mandatory optional necessary unavailable unacceptable simple easy hard complex complicated impossible difficult none yes n/a today yesterday anymore somehow somewhere maybe work manager field box page form button option twice several multiple many correctly exactly',
);

const isDescriptive = (word: string) =>
  STATES.has(word) || (/^[a-z]{3,}(?:ed|ly|[ai]ble)$/.test(word) && !/(?:fly|lly|ily|eed)$/.test(word));
const bare = (token: string) => token.replace(/^[("']+|[.,;:!?)"']+$/g, '');

/** Whether a token has something that a word lacks: a digit, a sign, or a capital in the middle. */
const isUnlikeWord = (token: string) => /[\d@#$%^&*_+=~!?]|\p{Ll}\p{Lu}/u.test(token);

/** Whether a token looks like a password whatever the words around it. */
function isStrong(token: string): boolean {
  const word = bare(token);
  const hasSign = /[!@#$%^&*]/.test(token);
  const isMixed = /^[A-Z].*[a-z]/.test(word) && /\d\d/.test(word);
  const isPlain = /[a-z]{4}/.test(word) && /\d{3}/.test(word) && !/[-/_]/.test(word);
  const isAlphanumeric = /[a-z].*[a-z]/.test(word) && /\d/.test(word);
  return word.length >= 6 && isAlphanumeric && (hasSign || isMixed || isPlain);
}

/** The length of the password in plain words that `rest` begins with, or 0. */
function phraseLength(rest: string): number {
  const words: string[] = [];
  let length = 0;
  for (const { 0: spaced, 1: token = '' } of rest.matchAll(/ ?([\p{L}'/-]+)/guy)) {
    if (GRAMMAR.has(token.toLowerCase()) || /\p{sc=Han}/u.test(token)) break;
    words.push(token.toLowerCase());
    length += spaced.length;
  }

  const [first = ''] = words;
  const isVerb = first.endsWith('ing') && /^ \S/.test(rest.slice(first.length));
  const isPhrase = words.filter((word) => !isDescriptive(word) && !word.endsWith('ing')).length >= 3;
  return length < 4 || isVerb || (isDescriptive(first) && !isPhrase)
    ? 0
    : length + (/^ \d{2,}\S*/.exec(rest.slice(length))?.[0].length ?? 0);
}

/** The password that starts at this offset, if one does. `isPromised`: the words before it say that one follows. */
function valueAt(text: string, start: number, isPromised: boolean, isReference: IsReference): Span[] {
  const rest = text.slice(start, start + 200);
  const quoted = QUOTED.exec(rest);
  if (quoted) {
    const words = quoted[0].slice(1, -1).toLowerCase().split(' ');
    const isRemark = words.every((word) => GRAMMAR.has(word) || STATES.has(word));
    return isRemark ? [] : [{ start: start + 1, end: start + quoted[0].length - 1 }];
  }

  const name = (isPromised && CHINESE_START.exec(rest)?.[0]) || '';
  const tail = (FIRST_TOKEN.exec(rest.slice(name.length))?.[0] ?? '').replace(NEXT_VALUE, '');
  if (name && OTHER_VALUE.test(tail)) return [];

  const token = name + tail.replace(/[.,;]$/, '');
  const word = bare(token);
  const isCount = /^\d{1,3}(?:[-%+]|x$|th$|$)/.test(word) && !/\d{4}/.test(word);
  if (token.length >= 4 && word !== '' && !isCount && isUnlikeWord(word)) {
    const isOther =
      !isPromised && (OTHER_VALUE.test(word) || /^[,.;:?!(/_-]/.test(token) || isReference(word));
    return isOther ? [] : [{ start, end: start + token.length }];
  }

  const length = isPromised ? phraseLength(/\p{sc=Han}/u.test(rest[token.length] ?? '') ? token : rest) : 0;
  return length > 0 ? [{ start, end: start + length }] : [];
}

/** The password that follows this label, if one does. */
function valueAfter(text: string, label: Span, isReference: IsReference): Span[] {
  const link = LINK.exec(text.slice(label.end, label.end + 200));
  const said = link?.groups?.said ?? '';
  const start = label.end + (link?.[0].length ?? 0);
  const lead = before(text, label.start);

  // "Password to" promises one only after "changed", and "forgot password:" begins a complaint.
  const isComplaint = /(?:(?:forg[eo]t|lost|reset)(?: my)? |忘[记記了]{0,2}|找回|重[置设設])$/i.test(lead);
  const isPromised = / to$/i.test(said)
    ? /\b(?:changed?|set|reset|updated?)\b/i.test(lead)
    : said !== '' && !(/[:-]$/.test(said) && isComplaint);
  const isUsed =
    /\b(?:used?|using|tried|typed|entered) (?:the )?$/i.test(lead) &&
    !FEATURE.test(/^[a-z]*/i.exec(after(text, start))?.[0] ?? '');

  // After "I think my order is" and the like, the sentence has moved on from the password.
  const movesOn =
    /\b(?:i|we|you)\b(?!.*(?:us(?:ed?|ing)|set|chose|typed|entered|tried|have) (?:is|was))| account \w+ is/i.test(
      link?.[0] ?? '',
    );
  if (movesOn && REFERENCE_LABEL.test(before(text, start))) return [];

  const values = valueAt(text, start, (isPromised || isUsed) && !movesOn, isReference);
  return values.filter((value) => !opensDoor(text, label.start, value));
}

/** Finds unlabelled tokens that look like passwords, in a message about signing in. */
function standingAlone(text: string, isOfPasswords: boolean, isReference: IsReference): Span[] {
  return spansOf(TOKENS, blank(text, spansOf(ADDRESSES, text))).filter(({ text: token, start, end }) => {
    const [lead, rest, word] = [before(text, start), after(text, end), bare(token)];
    if (token.search(LABELS) >= 0) return false;
    if (/^ ?(?:(?:is|was|as) (?:my|the) (?:new |old )?password|[是係]我[的嘅]?密[码碼])/i.test(rest))
      return token.length >= 4 && isUnlikeWord(word) && !isReference(word);

    const isOffered = isOfPasswords && OFFERED.test(lead) && /^(?=.{6})[a-z]{3,}\d+$/i.test(word);
    const isDiscount = OF_DISCOUNTS.test(clauseAt(text, start)) && !/[!@#$%^&*]/.test(token);
    const isOther = isDiscount || REFERENCE_LABEL.test(lead) || OTHER_LABEL.test(lead);
    return (isStrong(token) || isOffered) && !isOther && !isReference(word);
  });
}

/** Finds the passwords in `text`. Both it and `previous`, the message before it, must be folded. */
export function findPasswords(text: string, previous: string, isReference: IsReference): Span[] {
  const labels = spansOf(LABELS, text);
  const labelled = labels.flatMap((label) => valueAfter(text, label, isReference));

  const lastLabel = spansOf(LABELS, previous).at(-1);
  const tail = lastLabel && previous.slice(lastLabel.end).replace(/[\s.…]+$/, '');
  const link = tail ? LINK.exec(tail) : undefined;
  const continued = link?.groups?.said && link[0] === tail ? valueAt(text, 0, true, isReference) : [];

  const isOfPasswords = labels.length > 0 || lastLabel !== undefined;
  const standing =
    isOfPasswords || OF_SIGNING_IN.test(text) ? standingAlone(text, isOfPasswords, isReference) : [];

  return [...labelled, ...continued, ...standing];
}
