/** Installs Holdline into an empty folder with the README's own command, and tries what was installed. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Argument, program } from 'commander';
import { checkContents } from './install/contents.mjs';
import { CHECKOUT_COMMANDS, installCommand, PLACEHOLDER } from './install/readme.mjs';
import { checkDemo, checkServe, checkStart } from './install/service.mjs';
import { environmentWith } from './install/toolchain.mjs';

const CHECKOUT = resolve(fileURLToPath(import.meta.url), '../..');

/** Runs commands in a shell that stops at the first failure. */
function attempt(commands, { cwd, env }) {
  return new Promise((done) => {
    const shell = execFile(
      'sh',
      ['-ec', commands],
      { cwd, env, maxBuffer: Infinity },
      (error, stdout, stderr) => done({ hasFailed: error !== null, stdout, stderr }),
    );
    shell.stdin.end();
  });
}

async function run(commands, place) {
  const { hasFailed, stdout, stderr } = await attempt(commands, place);
  assert.ok(!hasFailed, `This failed in ${place.cwd}:\n${commands}\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Each gives what to install. */
const SOURCES = {
  async pack(scratch, env) {
    await run('npm pack --pack-destination "$SCRATCH"', { cwd: CHECKOUT, env: { ...env, SCRATCH: scratch } });
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  git: () => `git+${pathToFileURL(CHECKOUT)}`,
};

/** Leaves the folder as a blocked install script does, and runs the commands that Holdline then prints. */
async function checkRemedy(shop) {
  const npmrc = join(shop.cwd, '.npmrc');
  writeFileSync(npmrc, readFileSync(npmrc, 'utf8').replace(/^allow-scripts=.*$/m, ''));
  rmSync(join(shop.cwd, 'node_modules/better-sqlite3/build'), { recursive: true });

  const { stderr } = await attempt('npx holdline staff list', shop);
  const commands = stderr.match(/(?<=^ {2})npm .*/gm);
  assert.ok(commands, `no remedy was given: ${stderr}`);

  await run(commands.join('\n'), shop);
  await run('npx holdline staff list', shop);
}

/** With Holdline gone from the folder, npx must not download the `holdline` that a registry on loopback offers. */
async function checkNpxDownloadsNothing({ cwd, env }) {
  rmSync(join(cwd, 'node_modules'), { recursive: true });

  const requests = [];
  const registry = createServer(({ url, headers }, response) => {
    requests.push(url);
    const dist = { tarball: `http://${headers.host}/other.tgz` };
    const versions = { '9.0.0': { name: 'holdline', version: '9.0.0', bin: { holdline: 'bin.js' }, dist } };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ name: 'holdline', 'dist-tags': { latest: '9.0.0' }, versions }));
  }).listen(0, '127.0.0.1');
  await once(registry, 'listening');

  // A home of its own, so that the refusal cannot come from the user's .npmrc.
  const bare = { PATH: env.PATH, HOME: join(cwd, 'home'), npm_config_update_notifier: 'false' };
  const command = `npx --registry=http://127.0.0.1:${registry.address().port} holdline --version`;
  const { hasFailed, stderr } = await attempt(command, { cwd, env: bare });
  registry.close();

  assert.ok(hasFailed, 'npx ran a holdline that is not in the folder');
  assert.deepEqual([...new Set(requests)], ['/holdline'], `npx asked for ${requests}: ${stderr}`);
}

async function check(source, options) {
  const command = installCommand();
  const scratch = mkdtempSync(join(tmpdir(), `holdline-${source}-`));
  const shop = { cwd: join(scratch, 'shop'), env: environmentWith(options, scratch) };
  mkdirSync(shop.cwd);

  const name = `${source}, Node ${await run('node --version', shop)}, npm ${await run('npm --version', shop)}`;
  console.log(`${name}: installing into ${shop.cwd}, which is kept if a check fails`);
  const SOURCE = await SOURCES[source](scratch, shop.env);
  await run(command.replace(PLACEHOLDER, '"$SOURCE"'), { ...shop, env: { ...shop.env, SOURCE } });

  checkContents(join(shop.cwd, 'node_modules/holdline'));
  await run('npx holdline init --yes', shop);
  await checkServe(shop);
  await checkDemo(shop);
  if (options.remedy) await checkRemedy(shop);
  await checkNpxDownloadsNothing(shop);

  rmSync(scratch, { recursive: true });
  console.log(`${name}: the install, init, serve and the demo all work`);
}

/** Runs the README's two commands for a checkout, in a fresh clone of the latest commit. */
async function checkClone(options) {
  const scratch = mkdtempSync(join(tmpdir(), 'holdline-clone-'));
  const clone = { cwd: join(scratch, 'holdline'), env: environmentWith(options, scratch) };
  console.log(`clone: working in ${clone.cwd}, which is kept if a check fails`);
  await run('git clone --quiet "$CHECKOUT" holdline', { cwd: scratch, env: { ...clone.env, CHECKOUT } });

  await checkStart(CHECKOUT_COMMANDS.start, clone);
  console.log(`clone: ${CHECKOUT_COMMANDS.start} works`);
  await run(CHECKOUT_COMMANDS.test, clone);
  console.log(`clone: ${CHECKOUT_COMMANDS.test} works`);
  rmSync(scratch, { recursive: true });
}

await program
  .description("Install Holdline with the README's command, then run init, serve and the demo.")
  .addArgument(
    new Argument('[sources...]', 'pack is a tarball of the working tree, and git is the latest commit')
      .choices(Object.keys(SOURCES))
      .default(Object.keys(SOURCES)),
  )
  .option(
    '--node <version>',
    'such as 24, which micromamba fetches from conda-forge; or a folder with bin/node',
  )
  .option('--npm <version>', 'such as 12, from the registry')
  .option('--remedy', "also remove SQLite's native module, and try the remedy that Holdline prints")
  .option('--clone', "also run the README's commands for a checkout, and so all tests, in a fresh clone")
  .action(async (sources, options) => {
    for (const source of sources) await check(source, options);
    if (options.clone) await checkClone(options);
  })
  .parseAsync();
