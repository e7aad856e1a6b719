import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { articleEncodingOf, guessNoteOf, textOf } from './article-text.ts';
import type { Document } from './document.ts';

const MEGABYTE = 1024 * 1024;

/** The CPU time allowed for parsing a file, which is many times what a real one takes. */
const CPU_LIMIT_MS = { base: 30_000, perMegabyte: 10_000 };

interface Format {
  extensions: string[];
  maxMegabytes: number;
  /** Whether staff can edit it as text in the console. */
  isEditable?: true;
  read(bytes: Uint8Array): Promise<Document>;
}

/** Makes the reader of a text format, which decodes the file and sees to its front matter. */
const asText =
  (read: (text: string) => Promise<Document>, { hasFrontMatter = false } = {}): Format['read'] =>
  async (bytes) => {
    const { readUnderFrontMatter } = await import('./front-matter.ts');
    const encoding = articleEncodingOf(bytes);
    const document = await readUnderFrontMatter(textOf(bytes, encoding), read, hasFrontMatter);
    return { ...document, guess: guessNoteOf(bytes, encoding) };
  };

// Each parser is loaded by the first file that needs it, so that it costs nothing at start-up.
const FORMATS: readonly Format[] = [
  {
    extensions: ['.md', '.markdown'],
    maxMegabytes: 2,
    isEditable: true,
    read: asText(async (text) => (await import('./markdown.ts')).readMarkdown(text), {
      hasFrontMatter: true,
    }),
  },
  {
    extensions: ['.txt'],
    maxMegabytes: 2,
    isEditable: true,
    read: asText(
      async (text) =>
        (await (await import('./sheet.ts')).readSheetInText(text)) ??
        (await import('./text.ts')).readText(text),
    ),
  },
  {
    extensions: ['.html', '.htm'],
    maxMegabytes: 2,
    isEditable: true,
    read: asText(async (text) => (await import('./html.ts')).readHtml(text)),
  },
  {
    extensions: ['.csv', '.tsv'],
    maxMegabytes: 10,
    isEditable: true,
    read: asText(async (text) => (await import('./sheet.ts')).readCsv(text)),
  },
  {
    extensions: ['.json', '.jsonl', '.ndjson'],
    maxMegabytes: 20,
    read: asText(async (text) => (await import('./json.ts')).readJson(text)),
  },
  {
    extensions: ['.xlsx'],
    maxMegabytes: 20,
    read: async (bytes) => (await import('./sheet.ts')).readWorkbook(unlocked(bytes)),
  },
  {
    extensions: ['.docx'],
    maxMegabytes: 20,
    read: async (bytes) => (await import('./word.ts')).readWord(unlocked(bytes)),
  },
  {
    extensions: ['.pdf'],
    maxMegabytes: 20,
    read: async (bytes) => (await import('./pdf.ts')).readPdf(bytes),
  },
];

const REMEDIES: [extensions: string[], remedy: string][] = [
  [['.doc', '.rtf', '.odt', '.pages'], 'Open it in a word processor, and save it as .docx'],
  [['.xls', '.ods', '.numbers'], 'Open it in a spreadsheet program, and save it as .xlsx'],
  [['.zip'], 'Unpack it'],
];

const extensionOf = (name: string) => extname(name).toLowerCase();

/** Whether a file of this name is text that a person could edit. */
export function isTextFormat(name: string): boolean {
  return FORMATS.some(({ extensions, isEditable }) => isEditable && extensions.includes(extensionOf(name)));
}

function formatOf(name: string, size: number): Format {
  const format = FORMATS.find(({ extensions }) => extensions.includes(extensionOf(name)));
  if (!format) {
    const [, remedy = 'Save it as Markdown, text, HTML, Word, PDF, CSV, XLSX or JSON'] =
      REMEDIES.find(([extensions]) => extensions.includes(extensionOf(name))) ?? [];
    throw new Error(`its format is not supported. ${remedy}`);
  }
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
  // macOS writes an accent as a character of its own, and customers do not.
  const sections = document.sections
    .filter(({ text }) => text !== '')
    .map((section) => ({
      ...section,
      heading: section.heading?.normalize(),
      text: section.text.normalize(),
    }));
  if (sections.length === 0 && document.leftOut)
    throw new Error(`all of it is left out: ${document.leftOut}`);
  if (sections.length === 0) throw new Error('it has no text, or only headings');
  return { ...document, title: document.title?.normalize(), sections };
}

/** The bytes of an Office file, unless it is in the old container, which is also that of a file with a password. */
function unlocked(bytes: Uint8Array): Uint8Array {
  if (Buffer.from(bytes.subarray(0, 4)).toString('hex') !== 'd0cf11e0') return bytes;
  throw new Error('it has a password, or is an old .doc or .xls file. Save it as plain .docx or .xlsx');
}
