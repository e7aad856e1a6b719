import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { causeOf } from '../cause.ts';

const require = createRequire(import.meta.url);

const NAME = 'better-sqlite3';

/** The first npm that reads `allowScripts`. From npm 12 on, a script that is not listed there does not run. */
const FIRST_NPM_WITH_ALLOWANCES = 11;

/** Throws, with the commands that mend it, unless SQLite's native module loads in this Node. */
export function checkNativeModule(): void {
  const Sqlite: typeof import('better-sqlite3') = require(NAME);
  try {
    // The package loads its binary only when a database is opened.
    new Sqlite(':memory:').close();
  } catch (error) {
    const folder = resolve(require.resolve(`${NAME}/package.json`), '../../..');
    throw new Error(
      [
        faultOf(error),
        `To mend it, run this in ${folder}:`,
        ...remedy().map((command) => `  ${command}`),
        'That downloads a binary or else compiles one, which needs Python, make and a C++ compiler.',
      ].join('\n'),
    );
  }
}

function faultOf(error: unknown): string {
  const subject = `SQLite's native module (${NAME})`;
  // The loader lists the paths that it tried when it finds no binary.
  if ('tries' in Object(error)) return `${subject} is missing. Its install script was blocked, or failed.`;

  return /NODE_MODULE_VERSION/.test(String(error))
    ? `${subject} was built for another Node than this one, ${process.versions.node}.`
    : `${subject} does not load in Node ${process.versions.node} on this system: ${causeOf(error)}.`;
}

/** The commands for the npm that started this process. If none did, the commands that work with every npm. */
function remedy(): string[] {
  const major = /^npm\/(\d+)/.exec(process.env.npm_config_user_agent ?? '')?.[1];
  const rebuild = `npm rebuild ${NAME} --ignore-scripts=false`;

  return major && Number(major) < FIRST_NPM_WITH_ALLOWANCES
    ? [rebuild]
    : [`npm pkg set allowScripts.${NAME}=true --json`, rebuild];
}
