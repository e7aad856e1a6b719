import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Document } from './document.ts';
import { readText } from './text.ts';

const MEGABYTE = 1024 * 1024;

interface Format {
  extensions: string[];
  maxMegabytes: number;
  read(bytes: Uint8Array): Promise<Document>;
}

// Each parser is loaded by the first file that needs it, so that it costs nothing at start-up.
const FORMATS: readonly Format[] = [
  {
    extensions: ['.md', '.markdown'],
    maxMegabytes: 2,
    read: async (bytes) => (await import('./markdown.ts')).readMarkdown(decode(bytes)),
  },
  {
    extensions: ['.txt'],
    maxMegabytes: 2,
    read: async (bytes) => readText(decode(bytes)),
  },
  {
    extensions: ['.html', '.htm'],
    maxMegabytes: 2,
    read: async (bytes) => (await import('./html.ts')).readHtml(decode(bytes)),
  },
  {
    extensions: ['.csv', '.tsv'],
    maxMegabytes: 2,
    read: async (bytes) => (await import('./questions-csv.ts')).readQuestionsCsv(decode(bytes)),
  },
  {
    extensions: ['.pdf'],
    maxMegabytes: 20,
    read: async (bytes) => (await import('./pdf.ts')).readPdf(bytes),
  },
];

/** Rejects with the cause and its remedy, worded to follow the file's name. */
export async function readDocument(path: string): Promise<Document> {
  const format = FORMATS.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
  if (!format) throw new Error('its format is not supported. Save it as Markdown, text, HTML, PDF or CSV');

  const { size } = await stat(path);
  if (size > format.maxMegabytes * MEGABYTE) {
    throw new Error(`it is over the limit of ${format.maxMegabytes} MB. Split it into smaller files`);
  }

  const document = await format.read(new Uint8Array(await readFile(path)));
  const sections = document.sections.filter(({ text }) => text !== '');
  if (sections.length === 0) throw new Error('it has no text, or only headings');
  return { ...document, sections };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error('it is not UTF-8 text. Save it again as UTF-8');
  }
}
