/** Tells what a sender newly wrote from what they quote. A line that is in doubt counts as new. */
import { signatureStart } from './signature.ts';

/** No mail program writes a longer line of its own, and the patterns are tried on no longer one. */
const MAX_MARK_LENGTH = 300;
const MAX_ATTRIBUTION_LINES = 3;
const HEADER_BLOCK_LINES = 10;

const QUOTED = /^ {0,3}>/;
const RULE = /^[-_=—]{5,}$/;
const TIME = /\d[:：h]\d\d/;
const ADDRESS = /\S@\S/;

/** The end of a line such as "On Monday at 10:00, Mei wrote:". Gmail in Japanese has no verb. */
const ATTRIBUTION =
  /(\bwrote|\bschrieb\b.*|a ?écrit|escribió|写道|寫道|書きました|のメール|のメッセージ|@[^\s<>]+>+)\s?[:：]$/;

/** A line that a mail program puts above a mail that it copies without `>`. */
const DIVIDER = new RegExp(
  `^[-—]{2,}\\s*(${[
    'original( message)?|forwarded message|replied message',
    'ursprüngliche nachricht|original-?nachricht|weitergeleitete nachricht',
    "message d['’]origine|message original|message transféré",
    'mensaje original|mensaje reenviado',
    '元のメッセージ|転送メッセージ',
    '原始邮件|回复的原邮件|转发的?邮件(信息)?|原始郵件|原始訊息|轉寄的?郵件',
  ].join('|')})\\s*[-—]{2,}$`,
  'i',
);

/** Apple Mail's line above a forwarded mail. */
const FORWARD =
  /^(begin forwarded message|anfang der weitergeleiteten nachricht|début du message (réexpédié|transféré)|inicio del mensaje reenviado|転送されたメッセージ|下面是被转发的邮件|開始轉寄郵件)\s?[:：]$/i;

const label = (names: string) => new RegExp(`^\\*?(${names})\\s?\\*?[:：]`, 'i');
const FROM = label('from|von|de|差出人|送信者|发件人|寄件者|寄件人');
const SENT = label(
  'sent|date|gesendet|datum|envoyé|enviado( el)?|fecha|送信日時|日付|发送时间|日期|时间|寄件日期|傳送時間|已傳送',
);
const SUBJECT = label('subject|betreff|objet|sujet|asunto|件名|主\\s*题|主旨');

/** A line as the patterns see it. QQ Mail leaves `&nbsp;` in its plain text. */
const markOf = (line = '') => (line.length > MAX_MARK_LENGTH ? '…' : line.replaceAll('&nbsp;', ' ').trim());

/** Whether a copied mail's From, Sent and Subject lines start here, as Outlook writes them. */
function isHeaderBlock(marks: string[], at: number): boolean {
  if (!FROM.test(marks[at] ?? '')) return false;
  const block = marks.slice(at, at + HEADER_BLOCK_LINES);
  return [SENT, SUBJECT].every((pattern) => block.some((mark) => pattern.test(mark)));
}

/** The first line of the attribution that ends at `end`, which a mail program may have wrapped. */
function attributionStart(marks: string[], end: number): number | undefined {
  const joined = (start: number) => marks.slice(start, end + 1).join('');
  const starts = Array.from({ length: MAX_ATTRIBUTION_LINES }, (_, back) => end - back).filter(
    (start) => start >= 0 && marks.slice(start, end + 1).every((mark) => mark && !QUOTED.test(mark)),
  );

  const dated = starts.find((start) => TIME.test(marks[start] ?? '') && ATTRIBUTION.test(joined(start)));
  if (dated === undefined) return ATTRIBUTION.test(joined(end)) ? end : undefined;

  // In Chinese the sender comes before the time.
  const hasSenderAbove = !ADDRESS.test(joined(dated)) && /<\S+@\S+>/.test(marks[dated - 1] ?? '');
  return hasSenderAbove && starts.includes(dated - 1) ? dated - 1 : dated;
}

/** For each line, whether it belongs to a quoted mail. */
function quotedLines(lines: string[], isReply: boolean): boolean[] {
  const marks = lines.map(markOf);
  const isQuoted = lines.map(() => false);
  const nextWritten = (at: number) => lines.slice(at + 1, at + 6).find((line) => line.trim()) ?? '';
  // In a mail that answers nothing, `>` may be a bullet or mean "more than".
  let quotesWithMarks = isReply;

  for (const [at, mark] of marks.entries()) {
    if (QUOTED.test(lines[at] ?? '')) {
      quotesWithMarks ||= ATTRIBUTION.test(mark);
      isQuoted[at] = quotesWithMarks;
      continue;
    }

    const isAnnounced = DIVIDER.test(mark) || FORWARD.test(mark);
    const start = isAnnounced ? at : /[:：]$/.test(mark) ? attributionStart(marks, at) : undefined;
    if (start !== undefined && QUOTED.test(nextWritten(at))) {
      quotesWithMarks = true;
      isQuoted.fill(true, start, at + 1);
      continue;
    }

    // Without `>`, nothing shows where a copied mail ends. So it takes a sign that a person would not type.
    const attribution = start === undefined ? '' : marks.slice(start, at + 1).join('');
    const isAttributed = TIME.test(attribution) && ADDRESS.test(attribution);
    if (isAnnounced || isAttributed || isHeaderBlock(marks, at)) {
      const above = marks.findLastIndex((one, index) => index < (start ?? at) && one && !RULE.test(one));
      return isQuoted.fill(true, above + 1);
    }
  }
  return isQuoted;
}

const joinLines = (lines: string[]) =>
  lines
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** Splits a mail's text into what is new, and its quotes and signature. If nothing else would be left, all is new. */
export function cutQuotes(whole: string, isReply: boolean, from?: string): { text: string; cutText: string } {
  const lines = whole.split(/\r\n?|\n/);
  const isCut = quotedLines(lines, isReply);

  const written = [...lines.keys()].filter((at) => !isCut[at]);
  const start = signatureStart(
    written.map((at) => lines[at] ?? ''),
    from,
  );
  for (const at of written.slice(start)) isCut[at] = true;

  // A blank line goes to both, so that each keeps its paragraphs.
  const pick = (cut: boolean) => joinLines(lines.filter((line, at) => isCut[at] === cut || !line.trim()));
  const text = pick(false);
  return text ? { text, cutText: pick(true) } : { text: joinLines(lines), cutText: '' };
}
