/** Reads the properties that Notion and other wikis write under a page's title, such as `Status: Draft`. */
import { wordsOf } from './field-names.ts';
import { type Field, refuseWithheld } from './publication.ts';

const UNDER_TITLE = /^(\s*# .*\n(?:[ \t]*\n)*)((?:[^\n:#]{1,40}: .*(?:\n|$))+)(?=[ \t]*(?:\n|$))/;

/** The names of facts about a page. Any other line, such as `Phone: …`, may be the article's own words. */
const PROPERTY =
  /^(?:status|statut|estado|状态|ステータス|visibility|audience|published|draft|archived|owner|tags|verification|(?:created|last edited)(?: time| by)?)$/;

function fieldOf(line: string): Field {
  const at = line.indexOf(': ');
  return [line.slice(0, Math.max(at, 0)), line.slice(at + 2)];
}

const isProperty = ([name]: Field) => PROPERTY.test(wordsOf(name));

/** Throws if a page's properties keep it from customers. */
export const refuseByProperties = (fields: Field[]) =>
  refuseWithheld(fields.filter(isProperty), 'a property under its title');

/** Markdown without the properties under its title. Throws if they keep it from customers. */
export function withoutProperties(markdown: string): string {
  return markdown.replace(UNDER_TITLE, (_, title: string, block: string) => {
    const lines = block.split('\n');
    refuseByProperties(lines.map(fieldOf));
    return title + lines.filter((line) => !isProperty(fieldOf(line))).join('\n');
  });
}
