/** Finds the signature at the end of a mail. A sentence is never taken for one, unless a mail program marked it so. */

const MAX_LINES = 15;
const MAX_LINE_LENGTH = 120;

/** The line that a phone or a mail program adds. It must name one, since "Sent from my office" may be a message. */
const FOOTER =
  /^(sent (from|with)|get|von meine[mr]|gesendet (von|mit)|envoyé (de|depuis|à partir de)|télécharge[rz]|obtenir|enviado desde|obtener|发自|来自|获取|從我的|取得|(?=iphone|ipad|outlook))(?=.*(iphone|ipad|android|galaxy|outlook|yahoo|proton|gmail|windows|qq|网易|华为))/i;
const FOOTER_END =
  /(iphone|ipad|android|ios|galaxy|smartphone|outlook|mail|windows|gesendet|邮箱|大师|手机|から送信|を取得|傳送)\.?\s*(<[^<>]*>)?$/i;

const CLOSING = new RegExp(
  `^(${[
    '((best|kind|warm|many) )?(regards|wishes|thanks)|best|cheers|thank you|(yours )?(sincerely|faithfully)',
    '(mit )?(freundlichen?|viele|beste|liebe) grü(ß|ss)en?|gru(ß|ss)|danke|vielen dank|mfg',
    '(bien )?cordialement|bien à vous|salutations|merci( beaucoup)?',
    '(un )?saludos?( cordiales)?|atentamente|(muchas )?gracias',
    '(どうぞ)?(よろしく|宜しく)お願い(いた|致)?します|敬具',
    '祝好|此致|敬礼|顺祝商祺|敬禮|順頌商祺',
  ].join('|')})[,.!，。！]?$`,
  'i',
);

/** Up to four words with capitals, or a short name in Chinese characters. */
const NAME = /^(\p{Lu}[\p{Ll}'’-]*(\p{Lu}\p{Ll}+)?\.?( |$)){1,4}$|^\p{sc=Han}{1,2} ?\p{sc=Han}{1,2}$/u;

const CONTACT =
  /\S@\S|www\.|https?:|\+\d[\d ()-]{6}|^(tel|phone|mobil|fax|tél|móvil|[tmp]\s?:|电话|手机|電話|手機)/i;

/** A question or a postscript, which is part of the message wherever it stands. */
const MESSAGE = /[?？](\s|$)|^(p\.? ?s|p\.? ?d)\b|^(追伸|附言|另外)/i;

/** Whether these lines, which follow a closing, are a name alone, or a name above details of how to reach it. */
function isSignOff([name = '', ...details]: string[]): boolean {
  if (!NAME.test(name)) return false;
  const isCard = details.some((line) => CONTACT.test(line)) && !details.some((line) => MESSAGE.test(line));
  return details.length === 0 || isCard;
}

/** The index of the line at which the signature starts, or the number of lines if there is none. */
export function signatureStart(lines: string[]): number {
  const tail = [...lines.entries()]
    .map(([at, line]) => ({ at, line, text: line.trim() }))
    .filter(({ text }) => text)
    .slice(1)
    .slice(-MAX_LINES);
  const textsAfter = (index: number) => tail.slice(index + 1).map(({ text }) => text);
  let start = lines.length;

  const cutAt = (index: number) => {
    if (index >= 0) start = tail.splice(index)[0]?.at ?? start;
  };

  // "-- " is the standard's mark. Without its space, it may be a writer's own divider.
  const isMark = (line: string, index: number) =>
    /^--[ \u00a0]$/.test(line) ||
    (line === '--' && textsAfter(index).length > 0 && isSignOff(textsAfter(index)));
  cutAt(tail.findIndex(({ line }, index) => isMark(line, index)));

  const last = tail.at(-1)?.text ?? '';
  if (last.length <= MAX_LINE_LENGTH && FOOTER.test(last) && FOOTER_END.test(last)) cutAt(tail.length - 1);

  const isShort = (text: string) => text.length <= MAX_LINE_LENGTH;
  cutAt(
    tail.findIndex(
      ({ text }, index) =>
        CLOSING.test(text) && textsAfter(index).every(isShort) && isSignOff(textsAfter(index)),
    ),
  );
  return start;
}
