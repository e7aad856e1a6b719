import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { type Document, webAddress } from './document.ts';
import { readHtml } from './html.ts';

// Requiring a first key tells front matter from an article that opens with a horizontal rule.
const FRONT_MATTER = /^\s*---[ \t]*\n(\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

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
  const { title, url, draft } = yaml ? readFrontMatter(yaml) : {};
  if (draft?.toLowerCase() === 'true') throw new Error('its front matter marks it as a draft');

  const body = readHtml(htmlOf(source.slice(block.length)));

  return { title: title || body.title, url: webAddress(url), sections: body.sections };
}

function htmlOf(markdown: string): string {
  const tokens = parser.parse(markdown, {});
  if (tokens.some(({ level }) => level >= MAX_LEVELS - 1))
    throw new Error('its lists or quotes are nested too deeply. Flatten them');
  return parser.renderer.render(tokens, parser.options, {});
}

/** The front matter's text fields, by their names in lower case. */
function readFrontMatter(yaml: string): Record<string, string | undefined> {
  if (yaml.length > MAX_FRONT_MATTER_CHARACTERS)
    throw new Error(`its front matter is over the limit of ${MAX_FRONT_MATTER_CHARACTERS} characters`);
  try {
    const fields = Object.entries(parse(yaml, { schema: 'failsafe', logLevel: 'error' }));
    return Object.fromEntries(
      fields.flatMap(([key, value]) =>
        typeof value === 'string' ? [[key.toLowerCase(), value.trim()]] : [],
      ),
    );
  } catch (cause) {
    throw new Error('its front matter is not valid YAML. Put quotes around a value that has a colon', {
      cause,
    });
  }
}
