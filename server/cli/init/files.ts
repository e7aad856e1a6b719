/** Writes the files of a new shop. A file that is there already only ever gains lines. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { parseEnv } from 'node:util';
import { stringify } from 'yaml';
import { savedVariables } from './interview.ts';

const HEADING = `# Holdline's settings. Secrets belong in .env, and are named here as \${NAME}.
# Restart the service after a change. node_modules/holdline/docs/settings.md lists every setting.
`;

/** A line of `.env`, in the first kind of quotes that gives the value back unchanged. */
function entryOf([name, value]: [string, string]): string {
  const entry = ["'", '"', '`', '']
    .map((quote) => `${name}=${quote}${value}${quote}`)
    .find((line) => parseEnv(line)[name as keyof object] === value);
  if (!entry) throw new Error(`${name} has characters that .env cannot hold.`);
  return entry;
}

function addLines(path: string, lines: string[], mode?: number): void {
  const before = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  // Windows PowerShell writes UTF-16, and a file cannot be read in two encodings.
  const encoding = before[0] === 0xff && before[1] === 0xfe ? 'utf16le' : 'utf8';
  const gap = /[^\n]$/.test(before.toString(encoding)) ? '\n' : '';
  appendFileSync(path, `${gap}${lines.join('\n')}\n`, { mode, encoding });
}

/** Lists the secrets, the customers' data and the packages in `.gitignore`. */
export function keepOutOfGit(dataDir: string): void {
  const data = relative('.', dataDir).replaceAll('\\', '/');
  const isInside = data !== '' && !data.startsWith('..') && !isAbsolute(data);
  const listed = existsSync('.gitignore') ? readFileSync('.gitignore', 'utf8').split('\n') : [];
  const missing = ['.env', 'node_modules', ...(isInside ? [data] : [])].filter(
    (name) => !listed.some((line) => line.trim().replace(/^\/|\/$/g, '') === name),
  );
  if (missing.length === 0) return;
  addLines(
    '.gitignore',
    missing.map((name) => `/${name}`),
  );
}

/** Adds to `.env` the variables that it lacks, and gives warnings of whatever would defeat them. */
export function writeVariables(variables: Record<string, string>): string[] {
  const saved = savedVariables();
  const entries = Object.entries(variables);
  if (entries.length === 0) return [];

  const lines = entries.filter(([name]) => !saved[name]).map(entryOf);
  if (existsSync('.env')) chmodSync('.env', 0o600);
  if (lines.length > 0) addLines('.env', lines, 0o600);

  const isTracked =
    spawnSync('git', ['ls-files', '--error-unmatch', '.env'], { stdio: 'ignore' }).status === 0;
  return [
    ...(isTracked
      ? ['Git tracks .env, which holds secrets. Before you commit, run: git rm --cached .env']
      : []),
    ...entries
      .filter(([name, value]) => saved[name] && saved[name] !== value)
      .map(([name]) => `.env has another value for ${name}, which is left as it is. Change it there.`),
    ...entries
      .filter(([name, value]) => (process.env[name]?.trim() ?? value) !== value)
      .map(([name]) => `Your environment has another value for ${name}, which wins over .env. Unset it.`),
  ];
}

/** Writes `holdline.yaml`. Throws if it exists. */
export function writeSettings(file: object): void {
  const sections = Object.entries(file).map(([name, section]) => stringify({ [name]: section }));
  writeFileSync('holdline.yaml', [HEADING, ...sections].join('\n'), { flag: 'wx' });
}
