/** Takes a mail's salutation and sign-off away. A line that is not recognised as one of them stays. */
import {
  disclaimerStart,
  fieldOfJob,
  isClosing,
  isCompany,
  isContact,
  isLikeName,
  nameGreetedIn,
  namesSender,
} from '../../language/letter-forms.ts';
import type { Understood } from '../../language/understanding.ts';

const MAX_SIGN_OFF_LINES = 8;

export type Read = (text: string) => Understood;

/** Whether a line has the shape of a name, and no word that means something to the bot. */
function isName(line: string, read: Read): boolean {
  if (!isLikeName(line)) return false;
  const { asked, trouble } = read(line);
  return !trouble.mood && !trouble.report && [...asked.concepts].every((one) => one === 'filler');
}

export function isSalutation(line: string, read: Read): boolean {
  const name = nameGreetedIn(line);
  return name !== undefined && (name === '' || isName(name, read));
}

/** Whether these lines are a name and its details. Without a closing above it, the name must be the sender's. */
function isNameBlock([name = '', ...details]: string[], isClosed: boolean, from: string, read: Read) {
  const isSenders = namesSender(name.split(' ')[0] ?? '', from);
  if (!namesSender(name, from) && !((isClosed || isSenders) && isName(name, read))) return false;

  // A job or a department stands above the ways to reach it. What follows those may be a postscript.
  const lastContact = details.findLastIndex(isContact);
  const isJob = (part: string) => {
    const field = fieldOfJob(part);
    return field !== undefined && /^\p{Lu}/u.test(part) && (field === '' || isName(field, read));
  };
  const isTitle = (part: string) => !/[.。]$|\p{sc=Han}/u.test(part) && isName(part, read);
  const isDetail = (part: string, at: number) =>
    isContact(part) || isCompany(part) || isJob(part) || (at < lastContact && isTitle(part));
  return details.every(
    (line, at) => isContact(line) || line.split(/ ?[|,] /).every((part) => isDetail(part, at)),
  );
}

/** A mail's text without its frame. `from` is the sender's name and address. */
export function bodyOf(text: string, from: string, read: Read): string {
  const all = text.split('\n').map((line) => line.trim());
  const lines = all.slice(0, disclaimerStart(all));
  const start = isSalutation(lines[0] ?? '', read) ? 1 : 0;
  const filled = lines.flatMap((line, at) => (line && at >= start ? at : []));
  const end = filled
    .slice(1)
    .slice(-MAX_SIGN_OFF_LINES)
    .find((at) => {
      const [first = '', ...rest] = lines.slice(at).filter(Boolean);
      return isClosing(first) || first === '--'
        ? rest.length === 0 || isNameBlock(rest, true, from, read)
        : isNameBlock([first, ...rest], false, from, read);
    });

  // Mail programs break long lines, and a break would end a clause.
  const unwrapped = lines
    .slice(start, end)
    .join('\n')
    .replace(/(?<=[^\n]{55}[^\n.!?:])\n(?=[^\n])/g, ' ');
  return unwrapped.trim().replace(/\n+/g, '\n') || text;
}
