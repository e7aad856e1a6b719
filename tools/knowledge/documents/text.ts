import type { Document } from './document.ts';

/** A short first line that stands alone and is not a sentence. */
const TITLE = /^(.{0,119}[^\s.。:：,，!！])[ \t]*\n\s*\n/;

export function readText(source: string): Document {
  const text = source.trim();
  const [opening = '', title] = TITLE.exec(text) ?? [];
  return { title, sections: [{ text: text.slice(opening.length) }] };
}
