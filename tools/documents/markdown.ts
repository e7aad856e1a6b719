import { marked } from 'marked';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Document, webAddress } from './document.ts';
import { readHtml } from './html.ts';

// Requiring a first key tells front matter from an article that opens with a horizontal rule.
const FRONT_MATTER = /^\s*---[ \t]*\n(\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const field = z.string().trim().optional().catch(undefined);
const frontMatterSchema = z.object({ title: field, url: field, draft: field });

export function readMarkdown(typed: string): Document {
  // Text pasted from a web page has no-break spaces, and `#` followed by one is not a heading.
  const source = typed.replaceAll('\u00A0', ' ');
  const [block = '', yaml] = FRONT_MATTER.exec(source) ?? [];
  const { title, url, draft } = yaml ? readFrontMatter(yaml) : {};
  if (draft?.toLowerCase() === 'true') throw new Error('its front matter marks it as a draft');

  const body = readHtml(marked(source.slice(block.length), { async: false }));

  return { title: title || body.title, url: webAddress(url), sections: body.sections };
}

function readFrontMatter(yaml: string): z.output<typeof frontMatterSchema> {
  try {
    const fields = Object.entries(parse(yaml, { schema: 'failsafe', logLevel: 'error' }));
    return frontMatterSchema.parse(
      Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase(), value])),
    );
  } catch (cause) {
    throw new Error('its front matter is not valid YAML. Put quotes around a value that has a colon', {
      cause,
    });
  }
}
