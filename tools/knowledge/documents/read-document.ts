import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Document } from './document.ts';
import { readText } from './text.ts';

const MEGABYTE = 1024 * 1024;

/** The CPU time allowed for parsing a file, which is many times what a real one takes. */
const CPU_LIMIT_MS = { base: 30_000, perMegabyte: 10_000 };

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

const extensionOf = (name: string) => extname(name).toLowerCase();

/** Whether a file of this name is text that a person could edit. */
export function isTextFormat(name: string): boolean {
  return (
    extensionOf(name) !== '.pdf' && FORMATS.some(({ extensions }) => extensions.includes(extensionOf(name)))
  );
}

function formatOf(name: string, size: number): Format {
  const format = FORMATS.find(({ extensions }) => extensions.includes(extensionOf(name)));
  if (!format) throw new Error('its format is not supported. Save it as Markdown, text, HTML, PDF or CSV');
  if (size > format.maxMegabytes * MEGABYTE) {
    throw new Error(`it is over the limit of ${format.maxMegabytes} MB. Split it into smaller files`);
  }
  return format;
}

export const cpuLimitMsOf = (size: number) =>
  CPU_LIMIT_MS.base + (CPU_LIMIT_MS.perMegabyte * size) / MEGABYTE;

/** A file's bytes, unless its format or size rules it out. */
export async function readBytes(path: string): Promise<Uint8Array> {
  formatOf(path, (await stat(path)).size);
  return new Uint8Array(await readFile(path));
}

/** Parses a file by its extension. Rejects with the cause and its remedy, worded to follow the file's name. */
export async function parseDocument(name: string, bytes: Uint8Array): Promise<Document> {
  const document = await formatOf(name, bytes.length).read(bytes);
  const sections = document.sections.filter(({ text }) => text !== '');
  if (sections.length === 0) throw new Error('it has no text, or only headings');
  return { ...document, sections };
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error('it is not UTF-8 text. Save it again as UTF-8');
  }
}
