/** The one reader of email addresses in free text. It works outwards from each `@`, a bounded way. */
import tlds from 'tlds' with { type: 'json' };
import { foldCase, nfkc } from '../unicode.ts';
import { emailKey } from './order.ts';

export interface FoundEmail {
  /** The address as look-ups compare it. Unless `isWhole`, it is a guess, and nothing may be sent there. */
  email: string;
  /** Whether it is certain where the address starts and ends. */
  isWhole: boolean;
  /** The address is well formed, but may have run into an order number before it or a sentence after it. */
  mayHoldMore: boolean;
  start: number;
  end: number;
}

const MAX_LOCAL_LENGTH = 64;
const MAX_DOMAIN_LENGTH = 253;

/** Scripts that put no space between an address and the words around it. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const UP_TO_LAST_UNSPACED = new RegExp(`^.*[${UNSPACED}]\\p{M}*`, 'u');

/** Words before an address in those scripts. `LEAD_IN` is certain; `LAST_WORD_BEFORE` only if Latin letters follow. */
const LEAD_IN = /^.*(?:(?:[邮郵信]箱|[邮郵]件|[电電][邮郵]|地址|mail)[是为為]?|[发發寄送复覆][到至给給])/iu;
const LAST_WORD_BEFORE = /[是为為到至给給用了过過成系絡繫我的和跟与與或号號单單好在从從向\p{sc=Hiragana}]$/u;
const LONGEST_NAME = 4;

/** A character of an address. */
export const LOCAL = /[\p{L}\p{M}\p{N}\p{Cf}._%+'&-]/u;
const LABEL = String.raw`[\p{L}\p{M}\p{N}\p{Cf}-]{1,63}`;
const LABELS = new RegExp(`^${LABEL}(?:\\.${LABEL})*`, 'u');
const LATIN_ENDING = /^(?:xn--[a-z\d-]+|[\p{sc=Latin}\p{Cf}]{2,24})/iu;
const UNSPACED_ENDING =
  /^(?:中[国國]|公司|网络|網[絡路]|网址|香港|台[湾灣]|商城|商店|在线|みんな|コム|ไทย|한국)/u;

const RESERVED_ENDINGS = ['example', 'test', 'invalid', 'localhost', 'local', 'internal'];
const ENDINGS = new Set([...tlds, ...RESERVED_ENDINGS]);
const USUAL_ENDINGS = new Set(['com', 'net', 'org', 'edu', 'gov', ...RESERVED_ENDINGS]);

/** Country domains that are also words with which an English sentence may begin. */
const SHORT_WORDS = new Set('am as at be by do id im in is it me my no pl so to us'.split(' '));

const NUMBER_BEFORE_NAME = /^(?:(?:[a-z]+-)+[a-z]{0,4}\d+[-_.+&]?|[a-z]{0,4}\d{3,}-|\d{3,}[_.+&]?)\p{L}/iu;

/** A sign that may be part of an address, or a slip in one, as well as stand before it. */
const DOUBTFUL_JOINT = new RegExp(
  String.raw`(?![${UNSPACED}])(?:[\p{L}\p{M}][,/?!|–—]|[\p{L}\p{M}\d][=#$*^~{}·\\@])$`,
  'u',
);

/** Gives look-alikes their ASCII form, and keeps every offset. Chinese punctuation stays, since it ends an address. */
function narrowed(text: string): string {
  return text
    .replace(/[％＆＇＋－．０-９＠-Ｚ＿ａ-ｚ]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[’‘ʼ´`′]/g, "'")
    .replace(/[‐‑]/g, '-');
}

/** Reads the local part before the `@` at this offset, back to `floor` at most. */
function localBefore(text: string, at: number, floor: number) {
  const nearby = [...text.slice(Math.max(floor, at - 2 * MAX_LOCAL_LENGTH), at)];
  const run = nearby.slice(nearby.findLastIndex((character) => !LOCAL.test(character)) + 1).join('');
  let local = run.replace(/^.*\.{3}/u, '');
  let isWhole = true;

  if (HAS_UNSPACED.test(local)) {
    const led = local.replace(LEAD_IN, '');
    const words = UP_TO_LAST_UNSPACED.exec(led)?.[0] ?? '';
    const isName = [...words].length <= LONGEST_NAME;
    if (words === led) isWhole = isName;
    else if (words && isName) isWhole = LAST_WORD_BEFORE.test(words);
    local = words === led ? led : led.slice(words.length);
  }
  local = local.replace(/^[\p{Cf}.'&-]+/u, '');

  const start = at - local.length;
  const isJoined = start > floor + 1 && DOUBTFUL_JOINT.test(text.slice(Math.max(start - 2, 0), start));
  return {
    local,
    isWhole: isWhole && !isJoined && local.length <= MAX_LOCAL_LENGTH && !local.includes('..'),
  };
}

const isEnding = (label: string) =>
  /^xn--[a-z\d-]+$/i.test(label) || ENDINGS.has(foldCase(label.replace(/\p{Cf}/gu, '')));

/** Whether a domain's last label may be a word instead, as in `example.com.call me`. Many words are endings too. */
function mayEndInWord(domain: string, following: string): boolean {
  const [last = '', before = '', name] = domain.toLowerCase().split('.').reverse();
  const couldEndEarlier = USUAL_ENDINGS.has(before) || (before.length === 2 && ENDINGS.has(before));
  if (!name || !couldEndEarlier || USUAL_ENDINGS.has(last)) return false;
  return last.length > 2 || (SHORT_WORDS.has(last) && /^[ ',:]+[\p{L}\d#]/u.test(following));
}

/** Reads the domain after the `@` at this offset, without the words that may touch it. */
function domainAfter(text: string, at: number) {
  const labels = LABELS.exec(text.slice(at + 1, at + 1 + MAX_DOMAIN_LENGTH))?.[0].split('.') ?? [];
  const kept = labels.slice(0, 1);

  for (const label of labels.slice(1)) {
    const ending = (LATIN_ENDING.exec(label) ?? UNSPACED_ENDING.exec(label))?.[0];
    const rest = label.slice(ending?.length ?? 0);
    const isNextSentence = HAS_UNSPACED.test(label[0] ?? '') || /^\p{Lu}\p{Ll}{2}/u.test(label);
    if (kept.length > 1 && isNextSentence && !UNSPACED_ENDING.test(label)) break;

    const isFollowed = ending && rest !== '' && !/^-*[\p{sc=Latin}\d]/u.test(rest);
    kept.push(isFollowed ? ending : label);
    if (isFollowed) break;
  }

  const domain = kept.join('.');
  const goesOn = /^(?:@|_[a-z\d])/i.test(text.slice(at + 1 + domain.length, at + 3 + domain.length));
  return { domain, isWhole: kept.length > 1 && isEnding(kept.at(-1) ?? '') && !goesOn };
}

/** Finds all that was meant as an email address, in order. A handle such as `@fernway`, or `2 @ $5`, is not one. */
export function findEmails(written: string): FoundEmail[] {
  if (!/[@＠]/.test(written)) return [];
  const text = narrowed(written);
  const found: FoundEmail[] = [];

  for (
    let at = text.indexOf('@'), floor = 0;
    at >= 0;
    floor = Math.max(floor, at), at = text.indexOf('@', at + 1)
  ) {
    const [spaceBefore, spaceAfter] = [Number(text[at - 1] === ' '), Number(text[at + 1] === ' ')];
    const before = localBefore(text, at - spaceBefore, floor);
    const after = domainAfter(text, at + spaceAfter);
    const isSpaced = spaceBefore + spaceAfter > 0;
    const isMeant = after.isWhole || (!isSpaced && /\p{L}{2}/u.test(after.domain));
    if (before.local === '' || !isMeant) continue;

    const email = emailKey(nfkc(`${before.local}@${after.domain}`.replace(/\p{Cf}/gu, '')));
    const [start, end] = [at - spaceBefore - before.local.length, at + spaceAfter + 1 + after.domain.length];
    const isWhole = before.isWhole && after.isWhole && !isSpaced;
    const mayHoldMore =
      NUMBER_BEFORE_NAME.test(before.local) || mayEndInWord(after.domain, text.slice(end, end + 4));
    found.push({ email, isWhole, mayHoldMore, start, end });
    floor = end;
  }
  return found;
}

/** The text with `replace` applied to each address, and `replaceRest` to each stretch between them. */
export function replaceEmails(
  text: string,
  replace: (written: string, found: FoundEmail) => string,
  replaceRest = (rest: string) => rest,
): string {
  let [result, from] = ['', 0];
  for (const found of findEmails(text)) {
    result += replaceRest(text.slice(from, found.start)) + replace(text.slice(found.start, found.end), found);
    from = found.end;
  }
  return result + replaceRest(text.slice(from));
}
