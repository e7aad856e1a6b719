import { getDocumentProxy } from 'unpdf';
import type { Document } from './document.ts';
import { linesOfText } from './lines.ts';
import { sectionsOf } from './outline.ts';
import { ANSWER_LABEL, isQuestion, NUMBER, QUESTION_LABEL } from './question-marks.ts';

const FULL_LINE_SHARE = 0.75;

/** Reads a PDF as one section for each question, or for each page if it has no questions. */
export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((cause) => {
    if (cause.name === 'PasswordException') throw new Error('it needs a password. Save a copy without one');
    throw cause.name === 'InvalidPDFException' ? new Error('it is damaged, or not a PDF', { cause }) : cause;
  });

  try {
    const sections: Document['sections'] = [];
    // One at a time, since all at once would hold every page's parts in memory together.
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items }: { items: { str?: string; hasEOL?: boolean }[] } = await page.getTextContent();
      const text = items.map(({ str = '', hasEOL }) => (hasEOL ? `${str}\n` : str)).join('');
      sections.push({ text: unwrap(text.trim()) });
      page.cleanup();
    }
    if (sections.every(({ text }) => text === '')) {
      throw new Error('it has no text, so it is probably a scan. Run it through text recognition (OCR)');
    }
    const pages = sections.map(({ text }, at) => withoutPageNumber(text, at + 1));
    const byQuestion = sectionsOf(linesOfText(pages.join('\n')));
    return { sections: byQuestion.length > 1 ? byQuestion : sections };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

const withoutPageNumber = (page: string, number: number) =>
  page.replace(
    new RegExp(`\\n(?:page |seite |página |- )?${number}(?: ?(?:/|of|von|sur|de) ?\\d+| -)?$`, 'i'),
    '',
  );

/** Rejoins a page's wrapped lines: those that nearly fill its width and end no sentence. */
function unwrap(page: string): string {
  const lines = page.split('\n');
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);

  const endOf = (line: string, next = '') => {
    if (isQuestion(line) || [QUESTION_LABEL, ANSWER_LABEL].some((label) => label.test(next))) return '\n';
    if (isQuestion(next) && NUMBER.test(next)) return '\n';
    if (line.length < longest * FULL_LINE_SHARE || /[.!?:。！？：]$/.test(line)) return '\n';
    return /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー，、]$/u.test(line) ? '' : ' ';
  };
  return lines
    .map((line, at) => line + endOf(line, lines[at + 1]))
    .join('')
    .trimEnd();
}
