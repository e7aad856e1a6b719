/** Finds the questions among a document's lines, and makes them headings. */
import { GROUP_LEVEL, type Line, QUESTION_LEVEL } from './lines.ts';
import {
  ANSWER_LABEL,
  BULLET,
  bareQuestion,
  isQuestion,
  MAX_QUESTION_LENGTH,
  NUMBER,
  QUESTION_LABEL,
  SENTENCE_END,
} from './question-marks.ts';

/** How many lines a labelled question may be wrapped over. */
const MAX_WRAPPED_LINES = 3;
const MIN_WRAPPED_LENGTH = 40;
const MAX_BOLD_HEADING_LENGTH = 80;

/** The longest unmarked line that may state something before it asks: "My parcel is late. What now?" */
const MAX_PREFACED_LENGTH = 120;

const INNER_SENTENCE_END = /\p{L}{2}[.!]\s+[\p{Lu}¿]|[。！]./u;
const INLINE_ANSWER =
  /(?<=[?？。.]\s?|\s)(?=(?:A|R|Ａ|Answer|Antwort|Respuesta|Réponse|答|回答) ?[:：])|(?<=[?？])/;

/** A question that opens with a conjunction carries on the prose before it. */
const CARRIES_ON =
  /^¿?(?:(?:and|but|so|or|und|aber|oder|et|mais|alors|y|pero|entonces)[\s,]|那么|那麼|但是|では、)/i;

/** A line that is not empty. */
interface Filled extends Line {
  opensParagraph: boolean;
}

const unlisted = ({ text }: Line) => text.trim().replace(BULLET, '').replace(NUMBER, '');
const isHeading = (line: Line | undefined) => line?.level !== undefined;
const asks = (line: Line | undefined) => line !== undefined && isQuestion(line.text.trim());
const answers = (line: Line | undefined) => line !== undefined && ANSWER_LABEL.test(unlisted(line));
const heading = (text: string, level = QUESTION_LEVEL): Filled => ({ text, level, opensParagraph: true });

/** Whether two lines are items of one list, as the steps of a checklist are. */
function areSiblings(one: Line | undefined, other: Line | undefined): boolean {
  if (!one || !other || isHeading(one) || isHeading(other)) return false;
  const [first, second] = [one.text.trim(), other.text.trim()];
  if (BULLET.test(first)) return BULLET.test(second) && asks(one) && asks(other);
  return (
    NUMBER.test(first) &&
    Number.parseInt(second, 10) === Number.parseInt(first, 10) + 1 &&
    NUMBER.test(second)
  );
}

/** The question that a `Q:` label opens, with any answer on its line and the number of lines that it takes. */
function labelledAt(line: Filled, after: Filled[]) {
  const text = unlisted(line);
  if (!QUESTION_LABEL.test(text)) return undefined;
  const asked = text.replace(QUESTION_LABEL, '');

  const end = after.findIndex(
    (next) => answers(next) || isHeading(next) || QUESTION_LABEL.test(unlisted(next)),
  );
  if (answers(after[end]) && (end === 0 || !isQuestion(asked)))
    return { question: [asked, ...after.slice(0, end).map(unlisted)].join(' '), rest: '', length: end + 1 };
  if (isQuestion(asked)) return { question: asked, rest: '', length: 1 };

  const at = asked.slice(0, MAX_QUESTION_LENGTH).search(INLINE_ANSWER);
  if (at > 0) return { question: asked.slice(0, at), rest: asked.slice(at), length: 1 };
  // Other letters label other things: "P:" a phone and "F:" a fax.
  return asked && /^[qｑ问問](?!\d)/i.test(text) ? { question: asked, rest: '', length: 1 } : undefined;
}

/** The question that a line opens with in bold. */
function boldAt(line: Filled, before: Filled | undefined, next: Filled | undefined) {
  if (!line.bold) return undefined;
  const end = line.text.indexOf(line.bold) + line.bold.length;
  const [, mark = '', rest = ''] = /^(\s?[?？])?(.*)$/s.exec(line.text.slice(end)) ?? [];
  const question = line.bold + mark;

  const opensAnswer = isHeading(before) && asks(before) && rest !== '';
  const hasAnswer = rest !== '' || (next !== undefined && !isHeading(next) && !areSiblings(line, next));
  const isInProse = /^\s*[\p{Ll},]/u.test(rest) || CARRIES_ON.test(question);
  return isQuestion(question) && hasAnswer && !opensAnswer && !isInProse
    ? { question, rest, length: 1 }
    : undefined;
}

/** Makes headings of the questions that a label, bold type or the page's own list of questions marks. */
function withMarkedQuestions(lines: Filled[], known: Set<string>): Filled[] {
  const result: Filled[] = [];
  for (let at = 0; at < lines.length; ) {
    const [line, ...after] = lines.slice(at, at + MAX_WRAPPED_LINES + 1);
    if (!line) break;
    const text = unlisted(line);
    const isNamed =
      (known.has(text) && !asks(after[0])) ||
      (asks(line) && /^\S+ ?[:：]/.test(after[0]?.text.trim() ?? '') && answers(after[0]));
    const found = isHeading(line)
      ? undefined
      : (labelledAt(line, after) ??
        boldAt(line, result.at(-1), after[0]) ??
        (isNamed ? { question: text, rest: '', length: 1 } : undefined));

    result.push(found ? heading(found.question.trim()) : line);
    if (found?.rest.trim()) result.push({ text: found.rest.trim(), opensParagraph: true });
    at += found?.length ?? 1;
  }
  return result;
}

/** Whether a line is a whole question, and not the end of a sentence that was wrapped, or of an answer. */
function standsAlone(line: Filled, before: Filled | undefined): boolean {
  const text = unlisted(line);
  if (isHeading(line) || !isQuestion(text) || CARRIES_ON.test(text) || text.includes(' · ')) return false;
  if (INNER_SENTENCE_END.test(text) && (text.length > MAX_PREFACED_LENGTH || asks(before))) return false;
  if (line.opensParagraph || !before) return true;
  return SENTENCE_END.test(before.text) || !(/^\p{Ll}/u.test(text) || /[,，、]$/.test(before.text));
}

/** Joins a question that opens a paragraph and is wrapped, and parts a numbered one from an answer on its line. */
function withWholeQuestions(lines: Filled[]): Filled[] {
  const partsOf = ({ text }: Line) =>
    NUMBER.test(text.trim()) ? /^([^?？.。]{0,4}\.?[^?？.。]+[?？])\s*(\S.*)/.exec(text.trim()) : null;
  // Under a question, such a list is a checklist.
  const isNumbered = !lines.some(asks) && lines.filter(partsOf).length > 1;

  return lines.flatMap((line, at) => {
    const wraps = (first: Filled | undefined, second: Filled | undefined) =>
      first?.opensParagraph &&
      !isHeading(first) &&
      !/[.!?:]/.test(unlisted(first)) &&
      second?.opensParagraph === false &&
      /^\s*\p{Ll}[^.!?]*\?$/u.test(second.text) &&
      /^¿?\p{Lu}/u.test(unlisted(first)) &&
      first.text.length > MIN_WRAPPED_LENGTH;
    if (wraps(lines[at - 1], line)) return [];
    if (wraps(line, lines[at + 1])) return [{ ...line, text: `${line.text} ${lines[at + 1]?.text.trim()}` }];

    const [, question, answer = ''] = (isNumbered && !isHeading(line) && partsOf(line)) || [];
    return question ? [heading(question), { text: answer, opensParagraph: true }] : [line];
  });
}

/** Whether a question is one full sentence, unlike "Why?" or "The result?". */
function isFull(line: Line): boolean {
  const text = unlisted(line);
  return (
    !INNER_SENTENCE_END.test(text) && /\S\s+\S+\s+\p{L}|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{4}/u.test(text)
  );
}

/**
 * Makes headings of questions that only stand on a line of their own. Prose has such lines too, so they count where
 * they are the document's way of asking, or where one opens a section or a paragraph, or has a number.
 */
function withPlainQuestions(lines: Filled[]): Filled[] {
  const alone = lines.map((line, at) => standsAlone(line, lines[at - 1]));
  const candidates = new Set(
    lines.filter((line, at) => {
      const [before, next] = [lines[at - 1], lines[at + 1]];
      const isAnswered = next !== undefined && !isHeading(next) && !alone[at + 1];
      return alone[at] && isAnswered && !areSiblings(line, next) && !areSiblings(before, line);
    }),
  );
  const marked = lines.filter((line) => isHeading(line) && asks(line)).length;
  const isTheWay = candidates.size > Math.max(marked, 1) && [...candidates].some(isFull);

  return lines.map((line, at) => {
    if (!candidates.has(line)) return line;
    const before = lines[at - 1];
    if (isHeading(before) && asks(before) && !(isTheWay && isFull(line))) return line;

    const opens = !before || isHeading(before) || (line.opensParagraph && !lines[at + 1]?.opensParagraph);
    const isSetApart = isFull(line) && (opens || NUMBER.test(line.text.trim()));
    return isTheWay || isSetApart ? heading(unlisted(line)) : line;
  });
}

/** Where questions are set in bold, makes headings of the other bold lines, which would join the answer above. */
function withBoldHeadings(lines: Filled[], hasBoldQuestions: boolean): Filled[] {
  return lines.map((line, at) => {
    const [before, next] = [lines[at - 1], lines[at + 1]];
    const text = line.text.trim();
    const isLabel =
      line.bold === text && text.length <= MAX_BOLD_HEADING_LENGTH && !/[.!:。！：\d]$/.test(text);
    const isAnswer =
      before &&
      (before.level === QUESTION_LEVEL || (isHeading(before) && asks(before)) || /[:：]$/.test(before.text));
    if (!isLabel || isAnswer || !next || !line.opensParagraph) return line;

    if (next.level === QUESTION_LEVEL) return heading(text, GROUP_LEVEL);
    return hasBoldQuestions && !isHeading(next) ? heading(text) : line;
  });
}

/** The lines with each question as a heading. `known` are the questions that a page lists for search engines. */
export function withQuestions(all: Line[], known = new Set<string>()): Line[] {
  const filled = all.flatMap((line, at) =>
    line.text.trim() === '' ? [] : [{ ...line, opensParagraph: !all[at - 1]?.text.trim() }],
  );
  const hasBoldQuestions = filled.some(({ bold = '' }) => isQuestion(bold));
  const lines = withBoldHeadings(
    withPlainQuestions(withWholeQuestions(withMarkedQuestions(filled, known))),
    hasBoldQuestions,
  );
  const asked = new Set(
    lines.filter((line) => isHeading(line) && asks(line)).map(({ text }) => bareQuestion(text)),
  );

  return lines.flatMap(({ text, level, opensParagraph }, at): Line[] => {
    if (level !== undefined) return [{ text: bareQuestion(text), level }];
    // A table of contents would match every question, and answer none.
    if (asked.has(bareQuestion(text.trim()))) return [];

    const before = lines[at - 1];
    const isFirstOfAnswer = isHeading(before) && (asks(before) || before?.level === QUESTION_LEVEL);
    // "A." opens a list of choices if "B." follows.
    const isChoice = /^\s*B[.)]/i.test(lines[at + 1]?.text ?? '');
    const line = { text: isFirstOfAnswer && !isChoice ? text.trim().replace(ANSWER_LABEL, '') : text };
    return opensParagraph ? [{ text: '' }, line] : [line];
  });
}
