import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { type Document, webAddress } from './document.ts';
import { readHtml } from './html.ts';
import { type Field, withholdingOf } from './publication.ts';
import { ANSWER_LABEL, isQuestion, QUESTION_LABEL } from './question-marks.ts';

// Requiring a first key tells front matter from an article that opens with a horizontal rule.
const FRONT_MATTER = /^\s*---[ \t]*\n(\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** Hugo's front matter, of which the plain `key = value` lines are read. */
const TOML_FRONT_MATTER = /^\+\+\+[ \t]*\n([\s\S]*?)\n\+\+\+[ \t]*(?:\n|$)/;
const TOML_FIELD = /^([\w-]+)[ \t]*=[ \t]*["']?([^"\n]*)/gm;

const MAX_FRONT_MATTER_CHARACTERS = 100_000;

/** The deepest nesting accepted; a list takes two levels. The parser would silently drop what lies deeper. */
const MAX_LEVELS = 100;

const parser = new MarkdownIt({ html: true, maxNesting: MAX_LEVELS });
// A link that it turned down would stay as Markdown in the text. `readHtml` keeps only web and mail addresses.
parser.validateLink = () => true;

export function readMarkdown(typed: string): Document {
  // Text pasted from a web page has no-break spaces, and `#` followed by one is not a heading.
  const source = typed.replaceAll('\u00A0', ' ');
  const [block = '', yaml] = FRONT_MATTER.exec(source) ?? [];
  const [tomlBlock = '', toml = ''] = TOML_FRONT_MATTER.exec(source) ?? [];
  const fields = yaml
    ? readFrontMatter(yaml)
    : Array.from(
        toml.matchAll(TOML_FIELD),
        ([, name = '', value]): Field => [name, value?.replace(/'$/, '')],
      );
  const withholding = withholdingOf(fields);
  if (withholding?.kind === 'marked')
    throw new Error('its front matter marks it as a draft, hidden or restricted');
  if (withholding)
    throw new Error(`its status is unclear: ${withholding.flag}. Write "published" or "draft"`);

  const [title, url] = ['title', 'url'].map(
    (name) => fields.find(([key]) => key.toLowerCase() === name)?.[1],
  );
  const body = readHtml(htmlOf(source.slice(block.length + tomlBlock.length)));

  return {
    title: (typeof title === 'string' && title.trim()) || body.title,
    url: webAddress(url),
    sections: body.sections,
  };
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

function readFrontMatter(yaml: string): Field[] {
  if (yaml.length > MAX_FRONT_MATTER_CHARACTERS)
    throw new Error(`its front matter is over the limit of ${MAX_FRONT_MATTER_CHARACTERS} characters`);
  try {
    return Object.entries(parse(yaml, { schema: 'failsafe', logLevel: 'error' }));
  } catch (cause) {
    throw new Error('its front matter is not valid YAML. Put quotes around a value that has a colon', {
      cause,
    });
  }
}
