import type { Document } from './documents/document.ts';

/** What Markdown would take for markup. A list's own dashes and numbers are left to be a list. */
const MARKUP = /[\\`*<[~]|(?<![\p{L}\p{N}])_|&(?=#?\w+;)|^[#>=]|^-(?=-)/gmu;

const escaped = (text: string) => text.replace(MARKUP, '\\$&');

/** A document as Markdown that reads back as the same sections. */
export function markdownOf({ title, sections }: Document): string {
  const blocks = sections.flatMap(({ heading, text }) => [
    ...(heading ? [`## ${escaped(heading.replace(/\s+/g, ' '))}`] : []),
    // Two spaces keep a line's end.
    escaped(text).replace(/(?<=\S)\n(?=\S)(?!- |\d+\. )/g, '  \n'),
  ]);
  return [...(title ? [`# ${escaped(title)}`] : []), ...blocks].join('\n\n');
}
