import { extractText, getDocumentProxy } from 'unpdf';
import type { Document } from './document.ts';

const FULL_LINE_SHARE = 0.75;

/** One section a page. */
export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((cause) => {
    if (cause.name === 'PasswordException') throw new Error('it needs a password. Save a copy without one');
    throw cause.name === 'InvalidPDFException' ? new Error('it is damaged, or not a PDF', { cause }) : cause;
  });

  try {
    const { text: pages } = await extractText(pdf);
    const sections = pages.map((page) => ({ text: unwrap(page.trim()) }));
    if (sections.every(({ text }) => text === '')) {
      throw new Error('it has no text, so it is probably a scan. Run it through text recognition (OCR)');
    }
    return { sections };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** A PDF keeps lines, not paragraphs. A line that nearly fills the page and ends no sentence was wrapped. */
function unwrap(page: string): string {
  const lines = page.split('\n');
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);

  const endOf = (line: string) => {
    if (line.length < longest * FULL_LINE_SHARE || /[.!?:。！？：]$/.test(line)) return '\n';
    return /[\p{sc=Han}，、]$/u.test(line) ? '' : ' ';
  };
  return lines
    .map((line) => line + endOf(line))
    .join('')
    .trimEnd();
}
