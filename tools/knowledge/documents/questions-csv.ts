import { parse } from 'csv-parse/sync';
import { causeOf } from '../../../fallbacks/cause.ts';
import { toSimplified } from '../../chinese.ts';
import { foldName } from '../../unicode.ts';
import { type Document, type Section, webAddress } from './document.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const LINES_SEARCHED_FOR_HEADER = 20;

const COLUMN_NAMES = {
  question: /^(q|(faq|customer)?questions?(text)?|(常见|标准|客户)?(问题|提问)|问)$/,
  answer: /^(a|(faq)?answers?(text)?|responses?|reply|(标准)?(答案|回答|回复|回覆|答复|解答)|答)$/,
  url: /^(url|link|链接|连结|网址)$/,
};

interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

interface Row {
  cells: string[];
  line: number;
}

/** Reads a CSV of questions and answers as one section for each row, headed by its question. */
export function readQuestionsCsv(source: string): Document {
  const header = findHeader(source);
  const question = columnOf(header, 'question');
  const answer = columnOf(header, 'answer');
  const url = columnOf(header, 'url');

  const sections = rowsUnder(header, source).flatMap(({ cells, line }): Section[] => {
    // The rest of an answer that was cut at a delimiter lands in the next column, and a link has no spaces.
    if (cells.slice(header.names.length).some(Boolean) || /\s/.test(cells[url] ?? '')) {
      throw new Error(
        `line ${line} has more cells than the header. Put quotes around text that has "${header.delimiter}"`,
      );
    }

    const heading = cells[question]?.replace(/\s+/g, ' ');
    const text = cells[answer];
    const isHeaderAgain = COLUMN_NAMES.question.test(nameOf(heading ?? ''));
    if (!text || isHeaderAgain) return [];
    if (!heading) throw new Error(`line ${line} has an answer but no question`);
    return [{ heading, text, url: webAddress(cells[url]) }];
  });

  if (sections.length === 0) throw new Error('it has no row with both a question and an answer');
  return { sections };
}

/** Finds the header row, which also shows the delimiter. Any lines above it are a title. */
function findHeader(source: string): Header {
  for (const [index, text] of source.split('\n', LINES_SEARCHED_FOR_HEADER).entries()) {
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parse(text, { delimiter, relax_quotes: true, skip_records_with_error: true });
      const names = cells.map(nameOf);
      const has = (pattern: RegExp) => names.some((name) => pattern.test(name));
      if (has(COLUMN_NAMES.question) && has(COLUMN_NAMES.answer))
        return { line: index + 1, delimiter, names };
    }
  }
  throw new Error('it has no header with the columns "question" and "answer" (or 问题 and 答案). Add one');
}

function nameOf(cell: string): string {
  return toSimplified(foldName(cell));
}

function columnOf({ names, line }: Header, role: keyof typeof COLUMN_NAMES): number {
  const [first = -1, second] = names.flatMap((name, at) => (COLUMN_NAMES[role].test(name) ? [at] : []));
  if (second === undefined) return first;
  throw new Error(
    `columns ${first + 1} and ${second + 1} on line ${line} could both be the ${role}. Rename one`,
  );
}

function rowsUnder({ line, delimiter }: Header, source: string): Row[] {
  const rows: Row[] = [];
  try {
    // Blanking the lines above, where dropping them would do, keeps the line numbers in errors true.
    parse(source.split('\n').fill('', 0, line).join('\n'), {
      delimiter,
      ltrim: delimiter !== '\t',
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells, { lines }) => {
        rows.push({ cells: cells.map((cell) => cell.trim()), line: lines });
        return null;
      },
    });
  } catch (error) {
    throw new Error(`it is not valid CSV: ${causeOf(error)}`);
  }
  return rows;
}
