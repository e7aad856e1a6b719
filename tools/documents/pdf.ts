import { extractText, getDocumentProxy } from 'unpdf';
import type { Document } from './document.ts';

/** One section a page. */
export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((cause) => {
    throw cause.name === 'PasswordException'
      ? new Error('it needs a password. Save a copy without one')
      : new Error('it is damaged, or not a PDF', { cause });
  });

  try {
    const { text: pages } = await extractText(pdf);
    const sections = pages.map((page) => ({ text: page.trim() }));
    if (sections.every(({ text }) => text === '')) {
      throw new Error('it has no text, so it is probably a scan. Run it through text recognition (OCR)');
    }
    return { sections };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
