import { HIDDEN, withoutSecrets } from '../../../fallbacks/clients/openai.ts';
import { openai } from '../../../fallbacks/clients/packages.ts';
import type { ModelSettings } from '../../settings/models.ts';
import { textsOf } from './context.ts';
import { filesOf } from './images.ts';
import type { ModelRequest } from './model.ts';

/** The length to which an error message is cut: more than is ever shown. */
const MAX_LENGTH = 400;

const WORD = /(?:\\u[\da-f]{4})+|[\p{L}\p{N}]+/giu;

/** A word so short that it must match whole, or it would be found inside other words. */
const SHORT_WORD = /^[a-z\d]{1,3}$/;

/**
 * Removes from an error's message the secrets, and each word of `request` that the made-up `sample` lacks. A server
 * may repeat the request in its error, which is shown on Health, kept with the outage and sent to webhooks.
 */
export function hidePrivate(
  error: unknown,
  settings: ModelSettings,
  request: ModelRequest,
  sample: ModelRequest,
): void {
  const isFromServer = error instanceof openai().APIError && (error.status ?? error.error) !== undefined;
  if (!(isFromServer || error instanceof SyntaxError)) return;

  error.message = withoutSecrets(error.message, settings).slice(0, MAX_LENGTH);
  if (request === sample) return;

  const { entries } = request;
  const textOf = (all: typeof entries) => all.flatMap(textsOf).join('\n').toLowerCase();
  const files = entries.flatMap(filesOf);
  const said = [textOf(entries), ...files.map(({ name }) => name.toLowerCase())].join('\n');
  const ours = new Set(
    `${textOf(sample.entries)} ${settings.model} ${Object(error).status} ${HIDDEN}`.match(WORD),
  );

  // A server may cut what it repeats in the middle of a word, or escape it.
  const isPrivate = (word: string) => {
    if (word.startsWith('\\u')) return true;
    if (ours.has(word)) return false;
    if (SHORT_WORD.test(word)) return new RegExp(`(?<![a-z\\d])${word}(?![a-z\\d])`).test(said);
    return said.includes(word);
  };

  // Escaped, a line break would join its `n` to the next word.
  error.message = error.message
    .replace(/\\+[nrt]/g, ' ')
    .replace(WORD, (word) => (isPrivate(word.toLowerCase()) ? HIDDEN : word));
}
