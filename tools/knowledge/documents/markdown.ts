import MarkdownIt from 'markdown-it';
import type { Document } from './document.ts';
import { readHtml } from './html.ts';
import { withoutProperties } from './page-properties.ts';
import { ANSWER_LABEL, isQuestion, QUESTION_LABEL } from './question-marks.ts';

/** The deepest nesting accepted; a list takes two levels. The parser would silently drop what lies deeper. */
const MAX_LEVELS = 100;

const parser = new MarkdownIt({ html: true, maxNesting: MAX_LEVELS });
// A link that it turned down would stay as Markdown in the text. `readHtml` keeps only web and mail addresses.
parser.validateLink = () => true;

export function readMarkdown(typed: string): Document {
  // Text pasted from a web page has no-break spaces, and `#` followed by one is not a heading.
  const { title, sections } = readHtml(htmlOf(withoutProperties(typed.replaceAll('\u00A0', ' '))));
  return { title, sections };
}

/** Keeps the line breaks around a question, which Markdown would run into one paragraph with its answer. */
function breakAroundQuestions(tokens: ReturnType<typeof parser.parse>): void {
  for (const { content, children } of tokens) {
    const lines = content.split('\n').map((line) => line.replace(/[*_]/g, '').trim());
    const breaks = children?.filter(({ type }) => type.endsWith('break')) ?? [];
    // One question further down is prose that happens to be wrapped there.
    const isList = isQuestion(lines[0] ?? '') || lines.filter(isQuestion).length > 1;
    if (!isList && !lines.some((line) => QUESTION_LABEL.test(line))) continue;

    for (const [at, token] of breaks.entries()) {
      const [before = '', after = ''] = lines.slice(at, at + 2);
      if (isQuestion(before) || isQuestion(after) || QUESTION_LABEL.test(after) || ANSWER_LABEL.test(after))
        token.type = 'hardbreak';
    }
  }
}

function htmlOf(markdown: string): string {
  const tokens = parser.parse(markdown, {});
  if (tokens.some(({ level }) => level >= MAX_LEVELS - 1))
    throw new Error('its lists or quotes are nested too deeply. Flatten them');
  breakAroundQuestions(tokens);
  return parser.renderer.render(tokens, parser.options, {});
}
