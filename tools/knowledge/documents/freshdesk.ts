/** Puts Freshdesk's names and numeric codes into the words that other exports use. */
import type { Field } from './publication.ts';

const STATUSES = new Map<unknown, string>([
  [1, 'draft'],
  [2, 'published'],
]);

/** The fields of an object, reworded if they are those of a Freshdesk article or folder. */
export function inPlainWords(fields: Field[]): Field[] {
  const { title, description, status, body } = Object.fromEntries(fields);
  const isArticle =
    title !== undefined && description !== undefined && body === undefined && typeof status === 'number';

  return fields.map(([name, value]): Field => {
    if (/^(?:folder_)?visibility$/.test(name) && typeof value === 'number')
      return [name, value === 1 ? 'public' : 'restricted'];
    if (isArticle && name === 'description') return ['body', value];
    return [name, (isArticle && name === 'status' && STATUSES.get(value)) || value];
  });
}
