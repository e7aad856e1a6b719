/** The set forms that open and close a letter. Each matches a whole line, so that no request can hide in it. */
import { foldWords } from '../../tools/unicode.ts';

const anyOf = (forms: string[]) => `(?:${forms.join('|')})`;

const CLOSING = new RegExp(
  `^${anyOf([
    '((best|kind|warm|many) )?(regards|wishes|thanks)|best|cheers|thank you|(yours )?(sincerely|faithfully)',
    '(thanks|thank you) in advance|sorry to bother you',
    '(mit )?(freundlichen?|viele|beste|liebe) grü(ß|ss)en?|gru(ß|ss)|(danke|vielen dank)( im voraus)?|mfg',
    "(bien )?cordialement|bien à vous|salutations|merci( beaucoup| d['’]avance)?",
    '(un )?saludos?( cordiales)?|atentamente|(muchas )?gracias( de antemano)?',
    '(どうぞ)?(よろしく|宜しく)お願い(いた|致)?します|敬具',
    '祝好|此致|敬礼|顺祝商祺|敬禮|順頌商祺|谢谢|謝謝',
  ])}[,.!，。！]?$`,
  'i',
);

const SALUTATION = new RegExp(
  `^${anyOf([
    'hi|hello|hey|dear|good (?:morning|afternoon|evening|day)|to whom it may concern',
    'hallo|guten (?:tag|morgen|abend)|sehr geehrte[rs]?|liebe[rs]?',
    'bonjour|bonsoir|madame, monsieur|chère?|cher',
    'hola|buen[oa]s (?:días|tardes|noches)|estimad[oa]s?',
    'こんにちは|(?:いつも)?お世話になっております|ご担当者様|[您你]好',
  ])}(?: ([^,.!:]+))?[,.!:，。！：、]?$`,
  'i',
);

const ADDRESSEES =
  /\b(team|support|customer (service|care)|there|all|sirs?( or |\/)madam|sirs?|madam|damen und herren|zusammen|équipe|equipo|señores)\b/gi;

/** Up to four words with capitals, or a short name in Chinese characters. */
const NAME = /^(\p{Lu}[\p{Ll}'’-]*(\p{Lu}\p{Ll}+)?\.?( |$)){1,4}$|^\p{sc=Han}{1,2} ?\p{sc=Han}{1,2}$/u;

const COMPANY = /^(\p{Lu}[\p{L}'’-]* |& ){1,3}(Ltd|Limited|Inc|LLC|Corp|GmbH|AG|SARL|SAS|S\.?[AL])\.?$/u;
const WAY_TO_REACH = /\S+@\S+|(www\.|https?:)\S+|\+?\(?\d[\d ().-]{7,}\d/g;
const LABEL =
  /\b(tel(ephone|efon)?|phone|mobile?|cell|fax|tél|móvil|e-?mail|web|[tmpew])\b|电话|手机|電話|手機/gi;

/** No form is longer, and the patterns are tried on no longer line. */
const MAX_LENGTH = 120;

const matching = (form: RegExp) => (line: string) => line.length <= MAX_LENGTH && form.test(line);

export const isClosing = matching(CLOSING);
export const isLikeName = matching(NAME);
export const isCompany = matching(COMPANY);

/** The name in a salutation, which is empty in "Dear team,"; undefined if the line is no salutation. */
export function nameGreetedIn(line: string): string | undefined {
  const match = line.length <= MAX_LENGTH ? SALUTATION.exec(line) : null;
  return match ? (match[1] ?? '').replace(ADDRESSEES, '').replace(/-$/, '').trim() : undefined;
}

/** Whether a line holds phone numbers, email addresses or links, and no word but their labels. */
export function isContact(line: string): boolean {
  const rest = line.length <= MAX_LENGTH ? line.replace(WAY_TO_REACH, '') : line;
  return rest !== line && !/[\p{L}\p{N}?？]/u.test(rest.replace(LABEL, ''));
}

const wordsOf = (text: string): string[] => foldWords(text).match(/\p{sc=Han}|\p{L}+/gu) ?? [];

/** Whether every word of a line is in `from`, which is the sender's name and address. */
export function namesSender(line: string, from: string): boolean {
  const [words, known] = [wordsOf(line), wordsOf(from)];
  return words.length > 0 && !/[\d?？]/.test(line) && words.every((word) => known.includes(word));
}
