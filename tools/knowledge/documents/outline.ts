/** Cuts a document's lines into sections at its headings and questions. */
import type { Document, Section } from './document.ts';
import type { Line } from './lines.ts';
import { isQuestion } from './question-marks.ts';
import { withQuestions } from './questions.ts';

const MAX_HEADING_LENGTH = 500;

function cut(lines: Line[], title?: Line): Section[] {
  const sections: { heading?: string; texts: string[] }[] = [{ texts: [] }];
  let above: { level: number; text: string }[] = [];

  for (const line of lines) {
    const { level, text } = line;
    if (level === undefined) {
      sections.at(-1)?.texts.push(text);
      continue;
    }
    above = above.filter((heading) => heading.level < level);
    if (line !== title) above.push({ level, text: text.slice(0, MAX_HEADING_LENGTH) });
    const names = new Set(above.map((heading) => heading.text));
    sections.push({ heading: [...names].join(': ') || undefined, texts: [] });
  }
  return sections.map(({ heading, texts }) => ({ heading, text: texts.join('\n').trim() }));
}

export const sectionsOf = (lines: Line[]): Section[] => cut(withQuestions(lines));

/** A document whose title is its first top heading, unless that is just the first of its questions. */
export function documentOf(all: Line[], knownQuestions?: Set<string>): Document {
  const lines = withQuestions(all, knownQuestions);
  const [first, second] = lines.filter(({ level }) => level === 1);
  const title = first && second && isQuestion(first.text) ? undefined : first;
  return { title: title?.text, sections: cut(lines, title) };
}
