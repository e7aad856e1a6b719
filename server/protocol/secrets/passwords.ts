/** Finds passwords, and leaves alone what is only said about one. */
import { after, before, type IsReference, REFERENCE_LABEL, type Span, spansOf } from './folded.ts';

const LABEL =
  '(?<![a-z/])(?:pass ?word|passwort|passwrd|pasword|passwd|passcode|pass ?phrase|pwd|pw|p/w|pass(?= ?[:=])|contraseña|mot de passe)(?![a-z])|密[码碼]|口令';
const LABELS = new RegExp(LABEL, 'gi');
const OF_SIGNING_IN = new RegExp(String.raw`${LABEL}|\b(?:log ?in|credentials)\b|[账帳][号號密]`, 'i');

/** From a label to its value. `said` is there if the words promise one, as "is" does. */
const LINK =
  /^(?: (?:(?:for|on|of|at|to(?= (?:my|the|your) ))(?: \S{1,64}){1,4}?|(?:that )?i (?:use|used|set|chose|typed|entered|tried|have))(?= is | was |:))?(?<said>(?: ?(?:is|was|ist|es|est|should be|to)(?![a-z])|'s|\s*(?:[:=]|-(?= ))| ?(?:[应應][该該]|就|[还還])?[是为為]| ?(?:改|[设設]置?|重[设設置])了?[成为為])(?: (?:now|still|just|set to)(?= ))?(?: ?[:=])?)?\s*/i;

const QUOTED = /^(?:"([^"\n]{1,100})"|'([^'\n]{1,100})'|[“‘「『]([^”’」』\n]{1,100})[”’」』])/;

/** Chinese follows a password with no space, so it ends one. */
const TOKEN = String.raw`[^\s\p{sc=Han}。、•]+`;
const FIRST_TOKEN = new RegExp(`^${TOKEN}`, 'u');
const TOKENS = new RegExp(TOKEN, 'gu');

const wordsOf = (list: string) => new Set(list.split(' '));

/** Words that carry a sentence on, and so end a password or show that none is coming. */
const GRAMMAR = wordsOf(
  "a an the not no never too so very also again still now just only always already all any some my your our his her their this that these those it its it's i i'm i've you we they me and but or because if when what which where why how who in on at of for to with from as by about being been be is isn't was wasn't are has have had do does doesn't don't didn't can can't cannot could won't will would should might must please pls thanks thank there here up out like more less than something nothing one two three four five times kind way get log login sign see make use access open enter continue check",
);

/** What is said of a password. */
const STATES = wordsOf(
  'wrong incorrect invalid correct right valid fine ok okay good bad weak strong short long old new same different safe secure unsafe insecure secret private unknown lost gone broken stolen forgotten forgot hidden stuck blank empty missing working failing expiring reset set sent shown known case-sensitive case sensitive visible useless dead down due error issue issues problem help link email change recovery mandatory optional necessary unavailable unacceptable simple easy hard complex complicated impossible difficult none yes n/a today yesterday anymore somehow somewhere maybe work manager field box page form button option twice several multiple many correctly exactly',
);

const isDescriptive = (word: string) =>
  STATES.has(word) || (/^[a-z]{3,}(?:ed|ly)$/.test(word) && !/(?:fly|lly|ily|eed)$/.test(word));
const bare = (token: string) => token.replace(/^[("']+|[.,;:!?)"']+$/g, '');
const isAddress = (token: string) => /^https?:|^www\.|.@[\w.-]+\.[a-z]{2,}$/i.test(token);

/** It has what a word lacks: a digit, a sign, or a capital in the middle. */
const isUnlikeWord = (token: string) => /[\d@#$%^&*_+=~!?]|\p{Ll}\p{Lu}/u.test(token);

/** It would be a password wherever it stood. */
function isStrong(token: string): boolean {
  const word = bare(token);
  const hasSign = /[!@#$%^&*]/.test(token);
  const isMixed = /^[A-Z].*[a-z]/.test(word) && /\d\d/.test(word);
  const isPlain = /[a-z]{4}/.test(word) && /\d{3}/.test(word) && !/[-/_]/.test(word);
  const isAlphanumeric = /[a-z].*[a-z]/.test(word) && /\d/.test(word);
  return word.length >= 6 && isAlphanumeric && (hasSign || isMixed || isPlain) && !isAddress(word);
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

  const token = (FIRST_TOKEN.exec(rest)?.[0] ?? '').replace(/[.,;]$/, '');
  const word = bare(token);
  const isCount = /^\d{1,3}(?:[-%+]|x$|th$|$)/.test(word) && !/\d{4}/.test(word);
  if (token.length >= 4 && word !== '' && !isCount && isUnlikeWord(word)) {
    const isOther = !isPromised && (isAddress(word) || /^[,.;:?!(/_-]/.test(token) || isReference(word));
    return isOther ? [] : [{ start, end: start + token.length }];
  }

  const length = isPromised ? phraseLength(/\p{sc=Han}/u.test(rest[token.length] ?? '') ? token : rest) : 0;
  return length > 0 ? [{ start, end: start + length }] : [];
}

/** `text` and `previous`, the message before it, are folded. */
export function findPasswords(text: string, previous: string, isReference: IsReference): Span[] {
  const labelled = spansOf(LABELS, text).flatMap(({ start, end }) => {
    const link = LINK.exec(text.slice(end, end + 200));
    const said = link?.groups?.said ?? '';
    // "Password to" promises one only after "changed", and "forgot password:" begins a complaint.
    const lead = before(text, start);
    const isPromised = / to$/i.test(said)
      ? /\b(?:changed?|set|reset|updated?)\b/i.test(lead)
      : said !== '' && !(/[:-]$/.test(said) && /(?:forg[eo]t|lost|reset)(?: my)? $/i.test(lead));
    const isUsed = /\b(?:used?|using|tried|typed|entered) (?:the )?$/i.test(lead);
    return valueAt(text, end + (link?.[0].length ?? 0), isPromised || isUsed, isReference);
  });

  const lastLabel = spansOf(LABELS, previous).at(-1);
  const tail = lastLabel && previous.slice(lastLabel.end).replace(/[\s.…]+$/, '');
  const link = tail ? LINK.exec(tail) : undefined;
  const continued = link?.groups?.said && link[0] === tail ? valueAt(text, 0, true, isReference) : [];

  const tokens = OF_SIGNING_IN.test(text) || lastLabel ? spansOf(TOKENS, text) : [];
  const standing = tokens.filter(({ text: token, start, end }) => {
    const isNamed = /^ ?(?:(?:is|was|as) (?:my|the) (?:new |old )?password|是我的密[码碼])/i.test(
      after(text, end),
    );
    const isCandidate = isStrong(token) || (isNamed && token.length >= 4 && isUnlikeWord(bare(token)));
    const lead = before(text, start);
    const isOther =
      REFERENCE_LABEL.test(lead) ||
      /\b(?:on(?: my| an?)?|code|coupon|user(?: ?name)?(?: is)?)[ :]+$/i.test(lead);
    const holdsLabel = token.search(LABELS) >= 0;
    return isCandidate && !isOther && !holdsLabel && !isReference(bare(token));
  });

  return [...labelled, ...continued, ...standing];
}
