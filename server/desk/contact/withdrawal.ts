/** Detects, in every language at once, that a customer withdraws their reply address. Doubt counts as a withdrawal. */
import { BOX, HAN_PERSON, PERSON } from '../../../tools/orders/email-roles.ts';
import { replaceEmails } from '../../../tools/orders/emails.ts';
import { foldClauses } from '../../../tools/unicode.ts';

/** `wrong`: the address is not the one they meant. `unwanted`: it may well be theirs, but nothing is to go there. */
export type Withdrawal = 'wrong' | 'unwanted';

/** Placeholders in the text for the present reply address, and for any other address. */
const [PRESENT, OTHER] = ['§', '@'];

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'), 'u');
const upTo = (count: number, words = "[a-z']+") => `(?: (?:${words})){0,${count}}`;

const MAIL = `(?:\\b(?:e-?mails?(?: address)?|mail address|inbox|mailbox)\\b|${PRESENT})`;
const HAN_MAIL = `(?:${BOX}|${PRESENT})`;
const NOT =
  "\\b(?:don'?t|do not|never|stop|quit|no need (?:to|for)|no longer|rather not|rather you (?:didn'?t|did not|not)|not to|(?:should|must)(?:n'?t| not)|can you not|could you not|avoid)";
const HAN_NOT =
  '(?:不要|不用|不必|不想|不需要|不希望|不能|不可以|[无無][需须須]|(?<![特分区區识識])[别別](?![的人])|勿|停止|唔好)';
const BAD =
  "(?:wrong|incorrect|invalid|mistyped|misspel+(?:ed|t)|outdated|out of date|a (?:typo|mistake)|(?:not|isn'?t|wasn'?t|no longer) (?:right|correct|valid|mine|it|working|the (?:right|correct) one|in use)|(?:doesn'?t|does not|won'?t) (?:work|exist)|(?:my |an |the )?old(?: one)?)";
const HAN_BAD =
  '(?:[错錯](?![过過])|不是[这這那][个個]|不[对對]|不正[确確]|有[误誤]|不是我的|不用了|不能用|停用|失效|[旧舊]的)';
const IS = "is|was|'s|has|looks|seems|be|actually|also|all|totally|just|spel+(?:ed|t)|typed|the";
const I_GAVE =
  '(?: (?:that )?(?:i|you)(?: just)? (?:gave|typed|entered|left|wrote|sent|put|have|used)(?: you| in)?)?(?: above| earlier| before)?';

const UNWANTED = anyOf(
  `${NOT}${upTo(4, 'ever|please|you|to|be|want|wish|need|bother|any|more|an')} (?:e-?mail(?:s|ing|ed)?\\b|mail(?:ing)? me\\b)`,
  `${NOT}${upTo(3, 'ever|please|want|need|you|to')} (?:want|send|sending|use|using|write|writing|reply|replying|respond|answer|contact|contacting|message|keep|store|save|check|read)${upTo(5, "(?!(?:so|and|but|just|please|then)\\b)[a-z']+")} ${MAIL}`,
  `${NOT} (?:send|write|reply)${upTo(2, 'it|me|anything|replies')}(?: anything$| to (?:that|this) (?:address|one)$)`,
  `${HAN_NOT}再?[联聯][系絡繫]我`,
  `${NOT} (?:contact|contacting|write to|writing to) me\\b|${NOT} (?:send|write|reply)${upTo(2)} there\\b`,
  `\\bno (?:more )?e-?mails?(?: please| pls| thanks| for me|$)|\\bnot (?:by|via|over|through) e-?mail|\\bunsubscribe\\b`,
  `\\b(?:remove|delete|forget|erase|withdraw|ignore|disregard|drop|scrap|cancel|take back)${upTo(1, 'my|that|the|this')} ${MAIL}`,
  `\\b(?:can'?t|cannot|can not|no longer|no|lost|don'?t have) (?:access|open|get into|use|have access)${upTo(2, 'to|my|that|this')} ${MAIL}`,
  `\\b(?:${PERSON}|s?he|others|family|kids|parents)${upTo(2, 'can|also|will|might|has')} (?:reads?|sees?|checks?|shares?|access to)${upTo(1, 'my|that|this')} ${MAIL}`,
  `${HAN_NOT}[再给給往向用我通过過透这這那个個 ]{0,6}(?:[发發寄传傳写寫用]|回[复覆]|收|[联聯][系絡繫]).{0,8}(?:${HAN_MAIL}|信(?![用息]))`,
  `${HAN_NOT}[再给給往向用我的通过過透这這那个個 ]{0,6}${HAN_MAIL}`,
  `(?:[删刪]除?|移除|撤回|取消|忘)[掉了我的这這那个個 ]{0,5}${HAN_MAIL}|${HAN_MAIL} ?(?:[删刪]|移除)`,
  `${HAN_PERSON}.{0,3}看得?到?.{0,4}${HAN_MAIL}`,
);

/** An email address as a sentence's subject. "The price in the email is wrong" is about a message, so is left out. */
const SUBJECT = `(?<!\\b(?:in|on|from) (?:the|your|that|this|my)(?: [a-z]+)? )${MAIL}`;

const WRONG = anyOf(
  `${SUBJECT}${I_GAVE} (?:is|was|'s)${upTo(2, 'actually|also|all|totally|just|spel+(?:ed|t)')} (?:wrong|incorrect|invalid|not (?:right|correct|mine))\\b`,
  `\\bmy ${MAIL} (?:is actually|should be) ${OTHER}`,
  `${SUBJECT}${I_GAVE}${upTo(4, IS)} ${BAD}(?: one| address| e-?mail| though| sorry| too| now| anymore| any more|$| (?:it|my|the|please|use|should|i|and|but|so)\\b| ${OTHER})`,
  `\\b(?:wrong|incorrect|invalid|mistyped|misspel+(?:ed|t)|(?:typo|mistake|error) in|(?:not|isn'?t|no longer) (?:my|the (?:right|correct)))${upTo(1, 'my|the|that|right|correct|current')} ${MAIL}`,
  `(?:\\b(?:not|instead of|rather than)|不是) ${PRESENT}`,
  `(?:${MAIL}|\\bthat|\\bit) (?:is|'s|belongs to) (?:my )?(?:old e-?mail|(?:${PERSON}|ex) 's(?: e-?mail|$))`,
  `${HAN_MAIL}[ 是我刚剛才也好像给給填打写寫输輸入弄搞留拼已经經]{0,6}${HAN_BAD}`,
  `(?:[错錯][了的误誤]{0,2}|不是我的?)${BOX}`,
);

const FILLER =
  '(?:\\b(?:oh|ah|oops|sorry|wait|hang on|hold on|actually|hmm+|um+|please|thanks|thank you|i think|hey)\\b|抱歉|不好意思|[对對]不起|等等|等一下|哎呀|[啊哦呀啦吧了]|[谢謝])';
const NO = '(?:\\b(?:no|nope)\\b|不是|不要|不用|不)';
const LEADS_TO_OTHER = `(?:it|that|is|'s|its|should|be|use|i|meant?|my|e-?mail|the|right|correct|one|try|[应應][该該]|是|[请請]|改?用|我的|${BOX}| ){0,16}${OTHER}`;

/** Complaints that name no email. They count only as the first thing said about an address that is in view. */
const BARE_WRONG = anyOf(
  `^(?:(?:that|this|it|thats|its)(?: one)?|(?:that|this|the|my) address${I_GAVE})?(?: ?(?:${IS})){0,3} ?(?:${BAD}|typo|my mistake|not that|not my address)(?: one| address)?(?:$| ${LEADS_TO_OTHER})`,
  `^i (?:(?:typed|spel+(?:ed|t)|got|wrote|entered) (?:it|that) (?:wrong|incorrectly)|mistyped(?: it| that)?|made a (?:typo|mistake)|(?:gave|typed)(?: you)? the wrong (?:one|address))$`,
  `^[我这這那个個刚剛才的是]{0,6}(?:地址)?是?(?:[打写寫输輸填弄搞]入?)?${HAN_BAD}的?(?:地址)?(?:$| ?${LEADS_TO_OTHER})`,
);
const BARE_UNWANTED = anyOf(
  `^(?:${NOT}(?: (?:use|send|do)(?: it| that| this| anything)?(?: one| address)?)?|(?:remove|delete|forget|ignore|scratch) (?:that|it|this)(?: one| address)?)$`,
  `^[请請]?${HAN_NOT}(?:[发發寄]|用[这這那][个個](?:地址)?)$`,
);
const ONLY_NO = new RegExp(`^${NO}(?: ?${LEADS_TO_OTHER})?$`, 'u');
const ONLY_OTHER = new RegExp(`^${LEADS_TO_OTHER}$`, 'u');
const [FILLERS, LEADING_NO] = [new RegExp(FILLER, 'gu'), /^(?:no|nope) /];

function clausesOf(text: string, present: string | undefined): string[] {
  const marked = replaceEmails(text.replaceAll(PRESENT, ' '), (_written, { email }) =>
    email === present ? ` ${PRESENT} ` : ` ${OTHER} `,
  );
  return foldClauses(marked)
    .replaceAll("'s", " 's")
    .split(/[,.;:!?。、…\n()—]| - /)
    .map((clause) => clause.replace(/["“”「」<> ]+/g, ' ').trim());
}

/** How a message withdraws the address, if at all. `isInView`: it was just named, so "that is wrong" may mean it. */
export function withdrawalIn(
  text: string,
  present: string | undefined,
  isInView: boolean,
): Withdrawal | undefined {
  const clauses = clausesOf(text, present);
  if (present && clauses.some((clause) => WRONG.test(clause))) return 'wrong';
  if (clauses.some((clause) => UNWANTED.test(clause))) return 'unwanted';

  const said = clauses
    .map((clause) => clause.replace(FILLERS, '').replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const offersOther = said.some((clause) => clause.includes(OTHER));
  if (!present || !(isInView || offersOther) || said.length === 0) return undefined;

  const first = said.find(
    (clause) => ![ONLY_NO, ONLY_OTHER].some((only) => only.test(clause)) && clause !== PRESENT,
  );
  if (first === undefined) {
    if (!said.some((clause) => ONLY_NO.test(clause))) return undefined;
    return offersOther ? 'wrong' : 'unwanted';
  }
  const point = first.replace(LEADING_NO, '');
  if (BARE_WRONG.test(point)) return 'wrong';
  return BARE_UNWANTED.test(point) ? 'unwanted' : undefined;
}
