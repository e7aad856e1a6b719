import { parseEnv } from 'node:util';
import { MAX_SETTINGS_MB, readText } from './text-file.ts';

/** A blank line, a comment or a variable, whose value may span lines if it is in quotes. */
const ENTRY = /[ \t]*(?:#.*|(?:export )?[\w.-]+[ \t]*=[ \t]*(?:"[^"]*"|'[^']*'|`[^`]*`)?.*)?(?:\n|$)/gy;

/** The variables of a `.env` file. Node's parser passes over any other line, or joins it to the next name. */
export function readDotEnv(path: string): NodeJS.Dict<string> {
  const text = readText(path, MAX_SETTINGS_MB);
  const entries = text.match(ENTRY) ?? [];
  const understood = entries.join('');
  if (understood.length < text.length)
    throw new Error(
      `${path}, line ${understood.split('\n').length}: expected NAME=value, or a comment that starts with #.`,
    );

  // One at a time, since some releases of Node lose the variable after an indented comment or a line of spaces.
  const variables = entries.map((entry) => entry.trim()).filter((entry) => /^[^#]/.test(entry));
  return Object.fromEntries(variables.flatMap((entry) => Object.entries(parseEnv(entry))));
}
