/** Tells which columns of a sheet hold the questions and the answers: by their names, or else by what is in them. */
import { isRoleName, rolesOf } from './field-names.ts';
import { isAsideName, isStatusWord, isYesOrNo } from './publication.ts';
import { isQuestion, SENTENCE_END } from './question-marks.ts';

const MAX_LABEL_LENGTH = 40;

export interface TextRow {
  row: number;
  cells: string[];
}

export interface Layout {
  /** The header's names; empty if there is no header. */
  names: string[];
  /** The number of the header's row, or of the row before the first of data. */
  headerRow: number;
  width: number;
  /** Several where a sheet has a pair of columns for each language. */
  pairs: { question: number; answer: number }[];
  url?: number;
  /** What shows that these are articles: the header, questions in a column, or only the shape. */
  evidence: 'names' | 'questions' | 'shape';
}

const most = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length * 2 > items.length;
export const isProse = (cell: string) =>
  cell.length > MAX_LABEL_LENGTH || SENTENCE_END.test(cell) || cell.endsWith('>');
const isWords = (cell: string) =>
  /\p{L}/u.test(cell) && !/^(?:https?:\S+|\S+@\S+|[\w-]*\d[\w:.+-]*)$/.test(cell);

function namedLayout({ row, cells }: TextRow): Layout | undefined {
  const { questions, answers, urls } = rolesOf(cells);
  if (questions.length === 0 || answers.length === 0) return undefined;

  if (questions.length !== answers.length) {
    const [role, [first = 0, second = 0]] =
      questions.length > answers.length ? ['question', questions] : ['answer', answers];
    throw new Error(
      `columns ${first + 1} and ${second + 1} on line ${row} could both be the ${role}. Rename one`,
    );
  }
  const pairs = questions.map((question, at) => ({ question, answer: answers[at] ?? question }));
  return { names: cells, headerRow: row, width: cells.length, pairs, url: urls[0], evidence: 'names' };
}

/** The header among the rows that come before any question or sentence. Rows above it are a title. */
function headerOf(rows: TextRow[]): TextRow | undefined {
  const [first, ...rest] = rows;
  if (first && rest.length > 0 && first.cells.filter(Boolean).every(isQuestion)) return first;

  // Above a column of numbers, "No." is a name and not a sentence.
  const isNumbers = (at: number) => most(rest, ({ cells }) => /^\d+\.?$/.test(cells[at] ?? ''));
  const start = rows.findIndex(
    ({ cells }) =>
      cells.some((cell, at) => isProse(cell) && !isNumbers(at)) || isQuestion(cells.find(isWords) ?? ''),
  );
  const leading = rows.slice(0, start < 0 ? 1 : start);
  const labels = leading.filter(({ cells }) =>
    cells.every((cell) => !/^\P{L}*\d|\d\d/u.test(cell) && !cell.includes('://')),
  );
  const named = labels.find(({ cells }) => Object.values(rolesOf(cells)).flat().length > 0);
  if (named) return named;
  // Among rows of a few words each, a header is told by being far shorter than any.
  const lengthOf = ({ cells }: TextRow) => cells.join('').length;
  if (start < 0)
    return labels.find(
      (row) =>
        rest.length > 0 &&
        (row.cells.some(isAsideName) || rest.every((other) => lengthOf(other) > 1.5 * lengthOf(row))),
    );

  const widthOf = ({ cells }: TextRow) => cells.filter(Boolean).length;
  return labels.toSorted((a, b) => widthOf(b) - widthOf(a))[0];
}

function guessedLayout(all: TextRow[]): Layout | undefined {
  const rows = all.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const header = headerOf(rows);
  const data = rows.filter(({ row }) => row > (header?.row ?? 0));
  const names = header?.cells ?? [];
  const [first] = data;
  if (!first) return undefined;

  const columns = Array.from({ length: Math.max(...data.map(({ cells }) => cells.length)) }, (_, at) => {
    const cells = data.flatMap((row) => row.cells[at] || []);
    return { at, cells, length: cells.join('').length / data.length };
  });
  const filled = columns.filter(({ cells }) => cells.length > 0);
  const texts = filled.filter(
    ({ at, cells }) =>
      filled.length === 2 ||
      (most(cells, (cell) => isWords(cell) && !isStatusWord(cell) && (isProse(cell) || !isYesOrNo(cell))) &&
        !isAsideName(names[at] ?? '')),
  );
  const mainOf = (some: typeof texts) => {
    const longest = Math.max(...some.map(({ length }) => length));
    return (
      some.find(({ at }) => isRoleName(names[at] ?? '', 'answer')) ??
      some.find(({ cells, length }) => most(cells, isProse) || length * 2 > longest)
    );
  };

  const asked = texts.find(
    ({ at, cells }) =>
      isRoleName(names[at] ?? '', 'question') || cells.filter(isQuestion).length * 2 >= data.length,
  );
  const answer = asked
    ? (mainOf(texts.filter(({ at }) => at > asked.at)) ?? mainOf(texts.filter((one) => one !== asked)))
    : mainOf(texts.slice(1));
  const question = asked ?? texts.findLast(({ at }) => at < (answer?.at ?? 0));
  if (!question || !answer || !most(question.cells, isWords)) return undefined;
  // A list of orders or customers has neither questions nor sentences, and must not be served.
  if (
    !asked &&
    !most(
      answer.cells,
      filled.length === 2
        ? (cell) => /\s|[\u3040-\u9fff]{3}/.test(cell) || isProse(cell)
        : (cell) => /[.!。！>]/.test(cell) && isProse(cell),
    )
  )
    return undefined;

  return {
    names,
    headerRow: header?.row ?? first.row - 1,
    width: header ? names.length : Math.min(...data.map(({ cells }) => cells.length)),
    pairs: [{ question: question.at, answer: answer.at }],
    url:
      rolesOf(names).urls[0] ??
      filled.find(({ cells }) => cells.every((cell) => /^https?:\S+$/.test(cell)))?.at,
    evidence: asked ? 'questions' : 'shape',
  };
}

/** The layout of a sheet that starts with these rows; undefined if it does not hold articles. */
export function layoutOf(top: TextRow[]): Layout | undefined {
  for (const row of top) {
    const layout = namedLayout(row);
    if (layout) return layout;
  }
  return guessedLayout(top);
}
