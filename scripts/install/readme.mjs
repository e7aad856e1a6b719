/** The README's commands that the install check runs. The walk-through's test runs all the others. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/** What the README tells its reader to replace. */
export const PLACEHOLDER = 'git+file:///path/to/holdline';

export const CHECKOUT_COMMANDS = { start: 'npm ci && npm start', test: 'npm ci && npm test' };

export function installCommand() {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const command = readme.match(/(?<=^```sh\n)[^`]*/gm)?.find((block) => block.includes(PLACEHOLDER));
  assert.ok(command, `README.md has no sh block that installs ${PLACEHOLDER}`);
  return command;
}
