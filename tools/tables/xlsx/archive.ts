import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise, openPromise } from 'yauzl';
import { MAX_RECORD_LENGTH } from '../file.ts';

const MAX_PARTS = 10_000;
const MAX_PART_BYTES = 4e9;
const MAX_DEPTH = 50;

/** A real sheet unpacks to about ten times its size, and a zip bomb to a thousand times. */
const MAX_RATIO = 100;
const HARMLESS_BYTES = 10e6;

/** Receives XML elements. Names come without their namespace prefix, which differs from program to program. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  /** `text` is the text since the previous tag. */
  close?(name: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

export type Archive = Awaited<ReturnType<typeof openArchive>>;

/** A workbook's zip file of XML parts. No part is ever held in memory whole. */
export async function openArchive(source: string | Buffer) {
  const zip = await (typeof source === 'string'
    ? openPromise(source, { autoClose: false })
    : fromBufferPromise(source));
  const parts = new Map<string, Entry>();
  try {
    if (zip.entryCount > MAX_PARTS) throw new Error(`it has more than ${MAX_PARTS} parts`);
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    zip.close();
    throw error;
  }

  /** Parses a part and yields after each chunk, so that the caller can pass on what the visitor has gathered. */
  async function* stream(part: string, visitor: XmlVisitor, maxBytes = MAX_PART_BYTES): AsyncIterable<void> {
    const parser = new SaxesParser();
    let [text, depth, openLength] = ['', 0, 0];

    const gather = (more: string) => {
      text += more;
    };
    parser.on('text', gather);
    parser.on('cdata', gather);
    parser.on('opentag', ({ name, attributes }) => {
      depth += 1;
      if (depth > MAX_DEPTH) throw new Error(`${part} is nested more than ${MAX_DEPTH} deep`);
      text = '';
      visitor.open?.(localName(name), attributes);
    });
    parser.on('closetag', ({ name }) => {
      visitor.close?.(localName(name), text);
      [text, depth, openLength] = ['', depth - 1, 0];
    });

    const decoder = new TextDecoder('utf-8', { fatal: true });
    for await (const bytes of await zip.openReadStreamPromise(entryOf(part, maxBytes))) {
      openLength += bytes.length;
      parser.write(decoder.decode(bytes, { stream: true }));
      if (openLength > MAX_RECORD_LENGTH)
        throw new Error(`${part} has a text of over ${MAX_RECORD_LENGTH} bytes`);
      yield;
    }
    parser.close();
  }

  /** Finds a part and checks its stated size, which can be trusted: yauzl stops at the first byte beyond it. */
  function entryOf(part: string, maxBytes: number): Entry {
    const entry = parts.get(part.toLowerCase());
    if (!entry) throw new Error(`it has no ${part}`);

    const limit = Math.min(maxBytes, Math.max(HARMLESS_BYTES, entry.compressedSize * MAX_RATIO));
    if (entry.uncompressedSize > limit)
      throw new Error(`${part} unpacks to ${entry.uncompressedSize} bytes, and the limit for it is ${limit}`);
    return entry;
  }

  return {
    stream,

    async read(part: string, visitor: XmlVisitor, maxBytes?: number): Promise<void> {
      for await (const _chunk of stream(part, visitor, maxBytes));
    },

    close(): void {
      zip.close();
    },
  };
}
