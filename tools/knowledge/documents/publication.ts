/** Tells whether an article is meant for every customer. A flag that cannot be read counts against it. */
import { quoted } from '../../tables/quoted.ts';
import { DRAFT_MARK } from './document.ts';
import { isContentName, wordsOf } from './field-names.ts';

/** A column, a key of JSON or a line of front matter. A column under no header has an empty name. */
export type Field = [name: string, value: unknown];

/** Why an article is not served: it is marked so, or has a flag that cannot be read, which is then described. */
export type Withholding = { kind: 'marked' } | { kind: 'unclear'; flag: string };

/** Words that keep an article from customers wherever they stand, such as among its tags. */
const NEVER_PUBLIC =
  'drafts?|un ?published|not (published|public|visible|live)|do not (publish|use)|archived|internal|confidential|(staff|agents?|admins?|members?) only|' +
  'entwurf|entwurfe|unveroffentlicht|nicht veroffentlicht|archiviert|intern|vertraulich|' +
  'brouillons?|non publiee?|archivee|interne|borrador(es)?|no publicad[oa]|archivad[oa]|intern[oa]|bozza|rascunho|utkast|' +
  '草稿|未发[布佈]|已归档|已封存|内部|不公开|下书き|非公开|未公开|社内用?|アーカイブ済み';

/** Words that do so as a status, but elsewhere may be what the article is about, as "delete" may. */
const AMBIGUOUS =
  'archive|hidden|hide|private|restricted|deleted?|trash(ed)?|disabled|inactive|unlisted|' +
  'versteckt|verborgen|ausgeblendet|privat|inaktiv|masquee?|cachee?|privee?|ocult[oa]|privad[oa]|' +
  '归档|封存|已?隐藏|私密|已?下架|停用|非表示|アーカイブ';
const NOT_PUBLIC = `${NEVER_PUBLIC}|${AMBIGUOUS}`;
const PUBLIC =
  'publish(ed)?|public|live|active|visible|enabled|online|approved|show|veroffentlicht|offentlich|aktiv|sichtbar|freigegeben|' +
  'publiee?|actif|en ligne|publicad[oa]|public[oa]|activ[oa]|pubblicato|gepubliceerd|publicerad|已?发[布佈]|已?公开[中済]?み?|已?启用|已?上[线架]|显示|可见|有[效効]|表示';
const STATUS =
  'status|state|visibility|audiences?|access|stage|zustand|sichtbarkeit|zielgruppe|freigabe|statut|etat|visibilite|estado|estatus|visibilidad|stato|状态|ステータス|公开范围|公开设定';

const PUBLISHED = /^publi(?!c$)|^publicad|veroffentlicht|发[布佈]/;

const whole = (words: string) => new RegExp(`^(?:${words})$`);

/** Finds one of the words in a name. Chinese and Japanese have no spaces to look for. */
const within = (words: string) => new RegExp(`(?<![a-z])(?:is|not?)?(?:${words})(?![a-z])`);

const VALUES = {
  yes: whole('true|yes|y|1|x|on|wahr|ja|j|vrai|oui|verdadero|si|是|はい'),
  no: whole('false|no|n|0|off|falsch|nein|faux|non|falso|否|いいえ'),
  // The stages of work on a board, such as Notion's.
  finished: whole('done|completed?|finished|erledigt|fertig|terminee?|hecho|completado|已?完成|完了'),
  underWay: whole(
    'not started|to ?do|backlog|in progress|in review|nicht begonnen|in bearbeitung|pas commence|en cours|sin empezar|en curso|en progreso|未开始|进行中|未着手',
  ),
  none: whole('|null|none|nil|n a'),
  everyone: whole('everyone|everybody|all|anyone|all users|customers|external|alle|tous|todos|所有人|全员'),
  public: whole(PUBLIC),
  notPublic: whole(`(?:${NOT_PUBLIC})(?: (?:only|use|use only|article))?`),
  neverPublic: whole(`(?:${NEVER_PUBLIC})(?: (?:only|use|use only|article))?`),
  unfinished: within('pending|review|scheduled|progress|wip'),
};

const NAMES = {
  /** Fields of comments, apps and a page's layout, whose values say nothing of the article. */
  unrelated:
    /^comments? .|metafield|\b(?:toc|sidebar|navigation|menu)\b|^(?:hide|show) (?!from|to|for|in|on|article|page)/,
  /** Fields that only sound like flags, since they are about something else. */
  other: within(
    'notes?|comments?|metafield|author|by|changes|updated|created|import|seo|image|name|ref|reference|code|answer|title|body|url|link|notiz(en)?|notas?|kommentar|commentaires?|comentarios?|备注|メモ|备考',
  ),
  segment: within('(user ?)?segments?( ?ids?)?|audience ids?|password|roles|benutzersegment'),
  id: within('ids?'),
  date: /^(?:first )?publi(?:sh(?:ed)?|cation) ?(?:at|on|date)$|^date published$/,
  status: within(`${STATUS}|(visible|available) (to|for)|who can (view|see)`),
  /** Names of a status that are also those of a region, or of a product's condition. */
  state: /^(?!.*(?:workflow|publi|moderation|status)).*\b(?:state|estado|etat|stato|zustand)\b/,
  notPublic: within(`${NOT_PUBLIC}|(login|sign in) required|requires? (login|sign in)`),
  public: within(`${PUBLIC}|ready|ai chatbot availability`),
};

const MARKED_TITLE = /^\s*(?:[[(【（]([^\])】）]{1,20})[\])】）]|(\p{Lu}{5,12}|草稿|下書き)\s?[-–:：])/u;

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(',');
  // Tags and labels may be objects, in a list that is an object too.
  if (typeof value === 'object' && value !== null && 'tags' in value) return textOf(value.tags);
  if (typeof value === 'object' && value !== null && 'name' in value) return textOf(value.name);
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
  return text
    .replace(/^[✓✔☑✅]\uFE0F?$/u, 'yes')
    .replace(/^[✗✘☐❌]$/u, 'no')
    .replace(/^(?:\[\]|\{\})$/, '')
    .trim();
}

/** Whether a word, such as the name of a sheet or a folder, says that what it names is not for customers. */
export const meansNotPublic = (text: string) => VALUES.notPublic.test(wordsOf(text));

const isNeverPublic = (text: string) => VALUES.neverPublic.test(wordsOf(text));

/** Whether a cell says that its row is published, or that it is not. */
export const isStatusWord = (text: string) => VALUES.public.test(wordsOf(text)) || meansNotPublic(text);

/** Whether the cells of a column are statuses. "Online" or "Internal" alone may just be a category. */
export function isStatusColumn(cells: string[]): boolean {
  const served = cells.map(wordsOf).filter((words) => VALUES.public.test(words));
  return served.some((words) => PUBLISHED.test(words)) || (served.length > 0 && cells.some(isNeverPublic));
}

export const isYesOrNo = (text: string) =>
  /\D/.test(text) && [VALUES.yes, VALUES.no].some((one) => one.test(wordsOf(text)));

/** Whether a column of this name holds a flag or staff's notes, and so never an answer. */
export const isAsideName = (name: string) =>
  [NAMES.status, NAMES.notPublic, within('notes?|comments?|notiz(en)?|notas?|备注|メモ')].some((one) =>
    one.test(wordsOf(name)),
  );

/** Whether a title opens with a mark such as `[Draft]` or `INTERNAL:`. */
export function isMarkedTitle(title: string): boolean {
  const [, bracketed, capitals] = MARKED_TITLE.exec(title) ?? [];
  return meansNotPublic(bracketed ?? capitals ?? '') || /^(?:<[^<>]*>)*DRAFT (?![A-Z]{2})/.test(title);
}

/** Whether a text is a date that has come; undefined if it is no date. Only ISO dates are read to the day; a serial number counts as past. */
function hasCome(text: string): boolean | undefined {
  if (/^\d{4}-\d\d-\d\d/.test(text)) return !(Date.parse(text) > Date.now());
  const year = /(?<!\d)(?:19|2\d)\d\d(?!\d)/.exec(text)?.[0];
  if (year) return /\d\D+\d/.test(text) ? Number(year) <= new Date().getFullYear() : undefined;
  return /^\d\d?[./-]\d\d?[./-]\d\d\b|^[34]\d{4}(?:[.,]\d+)?$|^\d{10,13}$/.test(text) || undefined;
}

type Verdict = 'public' | 'marked' | 'unclear' | 'undated' | 'silent';

function verdictOf([label, value]: Field): Verdict {
  if (isContentName(label)) return 'silent';
  const [name, text] = [wordsOf(label), textOf(value)];
  const words = wordsOf(text);
  const is = (kind: keyof typeof VALUES) =>
    VALUES[kind].test(words) && (words !== '' || /^[-–]?$/.test(text));

  // Under any name, a tag or a cell may say it outright.
  const parts = text.split(/[,;|]|\s[-–]\s/, 50);
  const byValue = parts.some(isNeverPublic) || isMarkedTitle(text) ? 'marked' : 'silent';
  const saysNotPublic = byValue === 'marked' || parts.some(meansNotPublic);
  if (NAMES.segment.test(name))
    return is('none') || is('everyone') || is('public') || is('no') ? 'silent' : 'marked';
  if (NAMES.unrelated.test(name) || (name === 'hide' && NAMES.unrelated.test(words))) return 'silent';
  if (NAMES.other.test(name) || NAMES.id.test(name)) return byValue;

  if (NAMES.notPublic.test(name)) {
    if (is('yes') || saysNotPublic || hasCome(text) !== undefined) return 'marked';
    return is('no') || is('none') || is('public') ? 'silent' : 'unclear';
  }
  if (NAMES.status.test(name) && (is('finished') || is('underWay')))
    return is('finished') ? 'public' : 'marked';
  if (NAMES.date.test(name) && is('none')) return 'undated';
  if (![NAMES.date, NAMES.status, NAMES.public].some((one) => one.test(name))) return byValue;

  if (is('no') || saysNotPublic || hasCome(text) === false) return 'marked';
  // A bare "1" under "Status" is a code, and in some systems the code for a draft.
  const isYes = is('yes') && (NAMES.public.test(name) || words !== '1');
  const isDated = hasCome(text) && !NAMES.status.test(name);
  if (isYes || isDated || is('public') || is('everyone')) return 'public';
  return NAMES.state.test(name) && !is('unfinished') && !/^\d+$/.test(words) ? 'silent' : 'unclear';
}

/** Why an article with these fields is not served; undefined if it is served. */
export function withholdingOf(fields: Field[]): Withholding | undefined {
  const verdicts = fields.map(verdictOf);
  if (verdicts.includes('marked')) return { kind: 'marked' };

  const [name, value] = fields[verdicts.indexOf('unclear')] ?? [];
  if (name !== undefined) return { kind: 'unclear', flag: `${quoted(name)} is ${quoted(textOf(value))}` };
  return verdicts.includes('undated') && !verdicts.includes('public') ? { kind: 'marked' } : undefined;
}

/** Throws if these fields keep a whole file from customers. `place` says where in the file they stand. */
export function refuseWithheld(fields: Field[], place: string): void {
  const withholding = withholdingOf(fields);
  if (withholding?.kind === 'marked') throw new Error(`${place} marks it as a ${DRAFT_MARK}`);
  if (withholding)
    throw new Error(`its status is unclear: ${withholding.flag}. Write "published" or "draft"`);
}
