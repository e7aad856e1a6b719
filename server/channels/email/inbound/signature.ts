/** Finds the signature at the end of a mail. It has only lines of a form that cannot hold a request. */
import { isClosing, isCompany, isContact, isLikeName, namesSender } from '../../../language/letter-forms.ts';

const MAX_LINES = 15;
const MAX_LINE_LENGTH = 120;

/** The line that a phone or a mail program adds. It must name one, since "Sent from my office" may be a message. */
const FOOTER =
  /^(sent (from|with)|get|von meine[mr]|gesendet (von|mit)|envoyé (de|depuis|à partir de)|télécharge[rz]|obtenir|enviado desde|obtener|发自|来自|获取|從我的|取得|(?=iphone|ipad|outlook))(?=.*(iphone|ipad|android|galaxy|outlook|yahoo|proton|gmail|windows|qq|网易|华为))/i;
const FOOTER_END =
  /(iphone|ipad|android|ios|galaxy|smartphone|outlook|mail|windows|gesendet|邮箱|大师|手机|から送信|を取得|傳送)\.?\s*(<[^<>]*>)?$/i;

const isFooter = (line: string) =>
  line.length <= MAX_LINE_LENGTH &&
  FOOTER.test(line) &&
  FOOTER_END.test(line) &&
  !/[,;?!]|\. /.test(line.replace(/<[^<>]*>$/, ''));

/** "-- " is the standard's mark, which some programs write without its space. */
const isMark = (line: string) => line === '--';

/**
 * The index of the line at which the signature starts, or the number of lines if there is none. "Please Cancel" has the
 * shape of a name, so a name must be in `from`, the sender's name and address. A mail without one goes to staff anyway.
 */
export function signatureStart(lines: string[], from?: string): number {
  const tail = [...lines.entries()]
    .map(([at, line]) => ({ at, text: line.trim() }))
    .filter(({ text }) => text)
    .slice(1)
    .slice(-MAX_LINES);
  const footer = isFooter(tail.at(-1)?.text ?? '') ? tail.pop() : undefined;

  function isSignOff([first = '', ...rest]: string[]): boolean {
    if (!isMark(first) && !isClosing(first)) return false;
    const [name = '', ...details] = rest;
    const isName = from === undefined ? isLikeName(name) : namesSender(name, from);
    return isSignOff(rest) || (isName && details.every((line) => isContact(line) || isCompany(line)));
  }
  const start = tail.find((_, index) => isSignOff(tail.slice(index).map(({ text }) => text)));
  return (start ?? footer)?.at ?? lines.length;
}
