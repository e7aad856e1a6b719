import { spawnSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { nodeVersionProblem } from '../../../server/cli/node-version.ts';
import { packagePath } from '../../../server/settings/package-path.ts';
import { isolated, runProcess } from '../../support/process.ts';
import { scratchFiles } from '../../support/scratch.ts';

const BINARY = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const ALLOW = 'npm pkg set allowScripts.better-sqlite3=true --json';
const REBUILD = 'npm rebuild better-sqlite3 --ignore-scripts=false';

/** The built Holdline beside a better-sqlite3 that has no binary but the one given. */
function installation(files = {}) {
  const folder = realpathSync(scratchFiles(files));
  const packages = [
    'commander',
    'bindings',
    'file-uri-to-path',
    'better-sqlite3/lib',
    'better-sqlite3/package.json',
  ];
  for (const path of ['package.json', 'dist', ...packages.map((name) => `node_modules/${name}`)]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(packagePath(path), join(folder, path));
  }

  const flags = ['--preserve-symlinks', '--preserve-symlinks-main', join(folder, 'dist/server/cli/main.js')];
  const run = (command, env = {}) =>
    spawnSync(process.execPath, [...flags, ...command.split(' ')], { ...isolated(env), encoding: 'utf8' });
  return { folder, run };
}

const commandsIn = (message) => message.match(/(?<=^ {2})npm .*/gm);
const preloading = (code) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` });

test.each(['serve', 'doctor', 'staff list'])('`holdline %s` explains a missing native module', (command) => {
  const { folder, run } = installation();

  const { status, stderr } = run(command);

  expect(status).toBe(1);
  expect(stderr).toContain('is missing. Its install script was blocked');
  expect(stderr).toContain(`run this in ${folder}:`);
  expect(commandsIn(stderr)).toEqual([ALLOW, REBUILD]);
});

test.each([
  ['10.9.2', [REBUILD]],
  ['12.2.3', [ALLOW, REBUILD]],
])('the remedy suits npm %s', (version, commands) => {
  const { stderr } = installation().run('demo', { npm_config_user_agent: `npm/${version} node/v24.16.0` });

  expect(commandsIn(stderr)).toEqual(commands);
});

test('a binary that does not load is explained with its cause', () => {
  const { stderr } = installation({ [BINARY]: 'cut short' }).run('serve');

  expect(stderr).toMatch(/does not load in Node [\d.]+ on this system: .*better_sqlite3\.node/);
  expect(commandsIn(stderr)).toContain(REBUILD);
});

test('a binary for another Node is named as that', async () => {
  const refusal = 'was compiled against a different Node.js version using NODE_MODULE_VERSION 108';
  const env = preloading(`process.dlopen = () => { throw new Error("${refusal}") }`);

  const { stderr } = await runProcess(['serve'], env);

  expect(stderr).toContain(`was built for another Node than this one, ${process.versions.node}.`);
  expect(commandsIn(stderr)).toContain(REBUILD);
});

test('too old a Node is named, with those that work', async () => {
  const env = preloading('Object.defineProperty(process.versions, "node", { value: "18.20.8" })');

  expect(await runProcess(['doctor'], env)).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'holdline: Node 18.20.8 is too old. Install Node 20.19 or a later 20, or 22.12 or later, from https://nodejs.org.\n',
  });
});

test('only a Node that can require an ES module is accepted', () => {
  const versions = ['18.20.8', '20.9.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];

  expect(versions.filter((version) => !nodeVersionProblem(version))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
  ]);
});
