import { type Element, isTag } from 'domhandler';
import { findAll, textContent } from 'domutils';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { type Document, webAddress } from './document.ts';
import { readEntries } from './entries.ts';
import { linesOfPage, parseHtml } from './html-lines.ts';
import { entriesOfJson } from './json.ts';
import { documentOf } from './outline.ts';
import { refuseByProperties } from './page-properties.ts';
import type { Field } from './publication.ts';
import { isMarkedTitle } from './publication.ts';
import { bareQuestion, oneLine } from './question-marks.ts';

/** The questions of a schema.org FAQPage in JSON-LD. A script that is not valid is passed over, as browsers do. */
const listedQuestions = (script: Element) =>
  tryOr(() => entriesOfJson(textContent(script)), []).filter(({ fields }) =>
    fields.some(([name, value]) => name === '@type' && String(value) === 'Question'),
  );

export function readHtml(html: string): Document {
  const page = parseHtml(html);
  const all = (tag: string) => findAll(({ name }) => name === tag, page.children);

  for (const table of all('table').filter(({ attribs }) => attribs.class === 'properties')) {
    const rows = findAll(({ name }) => name === 'tr', table.children);
    // Notion's table of a page's properties.
    const cellsOf = (row: Element) => row.children.filter(isTag).map((cell) => textContent(cell).trim());
    refuseByProperties(
      rows.map(cellsOf).flatMap(([name = '', value]): Field[] => (value ? [[name, value]] : [])),
    );
    table.children = [];
  }
  const [pageTitle] = all('title').map((title) => oneLine(textContent(title)));
  const url = webAddress(
    all('link').find(({ attribs }) => attribs.rel?.toLowerCase() === 'canonical')?.attribs.href,
  );
  const listed = all('script')
    .filter(({ attribs }) => attribs.type?.toLowerCase() === 'application/ld+json')
    .flatMap(listedQuestions);

  const { title, sections } = documentOf(
    linesOfPage(page),
    new Set(listed.map((entry) => oneLine(entry.title))),
  );
  const answered = sections
    .filter(({ text }) => text !== '')
    .map(({ heading = title ?? '' }) => heading.split(': ').at(-1));
  const shown = new Set(answered);
  const unshown = listed.filter((entry) => !shown.has(bareQuestion(oneLine(entry.title)).split(': ').at(-1)));

  // A mark on the page's own title must not be lost under a heading that has none.
  const chosen = !title || isMarkedTitle(pageTitle ?? '') ? pageTitle : title;
  return { title: chosen, url, sections: [...sections, ...readEntries(unshown).sections] };
}
