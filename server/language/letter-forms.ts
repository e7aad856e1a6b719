/** The set forms that open and close a letter. Each matches a whole line, so that no request can hide in it. */
import { foldWords } from '../../tools/unicode.ts';

const anyOf = (forms: string[]) => `(?:${forms.join('|')})`;

const CLOSING = new RegExp(
  `^${anyOf([
    '((best|kind|warm|many) )?(regards|wishes|thanks)|best|cheers|thank you|(yours )?(sincerely|faithfully)',
    '(thanks|thank you) in advance|sorry to bother you',
    'thanks? (you )?(so much |very much )?for (your|the|any) (help|time|assistance)|all the best|take care',
    "(i )?hope (you([’']re| are) (doing )?well|all is well|this (e-?mail |message )?finds you well)",
    '(have|(i )?hope you (had|have|are having)) a (good|great|nice|lovely) (day|week|weekend|holiday|christmas)',
    'happy (new year|holidays)|merry christmas|(i )?look(ing)? forward to (hearing from you|your reply)',
    '(just )?(i have )?(a |one |two )?(quick )?questions?',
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
  /\b(team|again|guys|folks|everyone|support|customer (service|care)|there|all|sirs?( or |\/)madam|sirs?|madam|damen und herren|zusammen|équipe|equipo|señores)\b/gi;

/** Up to four words with capitals, or a short name in Chinese characters. */
const NAME = /^(\p{Lu}[\p{Ll}'’-]*(\p{Lu}\p{Ll}+)?\.?( |$)){1,4}$|^\p{sc=Han}{1,2} ?\p{sc=Han}{1,2}$/u;

const COMPANY =
  /^(\p{Lu}[\p{L}'’-]* |& ){1,3}(Ltd|Limited|Inc|LLC|LLP|PLC|Corp|GmbH|AG|SARL|SAS|S\.?[AL])\.?$/u;
const WAY_TO_REACH = /\S+@\S+|(www\.|https?:)\S+|\+?\(?\d[\d ().-]{7,}\d/g;
const LABEL =
  /\b(tel(ephone|efon)?|phone|mobile?|cell|fax|tél|móvil|e-?mail|web|[tmpew])\b|电话|手机|電話|手機/gi;

/** A statement that ends in a number, and says only that this is the order's. */
const NAMING =
  /^((the|my|die|meine|el|mi|le|mon) )?(order( number| no\.?| id)?|number|reference|it|this|(bestell)?nummer|número( de pedido)?|numéro( de commande)?)( is( about| for)?|['’]s| ist| lautet| es| est|:) (order )?#?[\w-]+\.?$/i;

const AMOUNT = /\p{Sc} ?\d|\d ?(\p{Sc}|元|円)/u;
const DURATION =
  /\d ?(\p{L}+ )?(days?|weeks?|(werk)?tage|wochen|días|semanas|jours|semaines|[个個]?工作[日天]|天|営業日)/iu;

export const hasAmount = (text: string) => AMOUNT.test(text);
export const hasDuration = (text: string) => DURATION.test(text);

const JOB =
  /(^| )(manager|director|officer|engineer|assistant|analyst|consultant|coordinator|designer|specialist|partner|president|founder|owner|ceo|cfo|cto)$/i;

/** The words of a notice of confidentiality. They cannot name an order, a date or the writer. */
const LEGAL_WORDS = new Set(
  `a accept action address addressed addressee addressees advised all also an and any anyone are as attached attachment
  attachments be been by communication confidential confidentiality contain contains content contents copies copy copying
  delete destroy disclaimer disclose disclosure disseminate dissemination distribute distribution do e email entity error
  exclusively file files for forward from has have hereby if immediately in including individual information intended is it
  its legally mail material may message mistake must named not notice notified notify of on only or original otherwise
  person please privileged prohibited proprietary protected received recipient recipients reliance review s sender should
  sole solely strictly system that the then they this to transmitted unauthorised unauthorized unlawful use which whom with
  you your`.split(/\s+/),
);

/** Words that say what kind of mail it is, and nothing of its topic. */
const LABEL_WORD =
  /^(quick|two|few|questions?|[ei]nquiry|query|info|information|timing|times?|dates?|options?|regarding|(an)?frage|pregunta|consulta)$/;

/** Verbs by which a customer reports what a page shows. */
const REPORTING_WORD = /^(says|said|showing|shows|steht|dice|aparece|indique)$/;

/** No form is longer, and the patterns are tried on no longer line. */
const MAX_LENGTH = 120;

const matching = (form: RegExp) => (line: string) => line.length <= MAX_LENGTH && form.test(line);

export const isClosing = matching(CLOSING);
export const isLikeName = matching(NAME);
export const isCompany = matching(COMPANY);
export const isNaming = matching(NAMING);
/** In these subjects, "update" means news and asks for no change. */
export const isUpdateLabel = matching(/^(any |(order|status|shipping|delivery|tracking) )+updates?\??$/i);
export const isLabelWord = matching(LABEL_WORD);
export const isReportingWord = matching(REPORTING_WORD);

/** A job's title without its noun: "Senior Project" of "Senior Project Manager". Undefined if it ends in none. */
export const fieldOfJob = (line: string) => (matching(JOB)(line) ? line.replace(JOB, '') : undefined);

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

/** The index of the line at which a closing notice of confidentiality starts, or the number of lines. */
export function disclaimerStart(lines: string[]): number {
  const isLegal = (line: string) =>
    !/[\d?？]/.test(line) && wordsOf(line).every((word) => LEGAL_WORDS.has(word));
  const after = lines.findLastIndex((line) => !isLegal(line));
  const start = lines.findIndex((line, at) => at > after && /confidential|privileged/i.test(line));
  const sentences = lines
    .slice(start)
    .join(' ')
    .split('.')
    .filter((text) => text.trim());
  const isOfNotice = (text: string) =>
    /confidential|privileged|intended|sender|prohibited|disclos|delete/i.test(text);
  return start > 0 && sentences.every(isOfNotice) ? start : lines.length;
}

/** Whether every word of a line is in `from`, which is the sender's name and address. */
export function namesSender(line: string, from: string): boolean {
  const [words, known] = [wordsOf(line), wordsOf(from)];
  return words.length > 0 && !/[\d?？]/.test(line) && words.every((word) => known.includes(word));
}
