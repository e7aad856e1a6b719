/** Provides another Node or npm for the install check, and leaves the machine's own as they are. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** What npm, git and a compiler need. The rest is dropped, so that Holdline reaches no model or mail server. */
const PASSED_ON =
  /^(PATH|HOME|TMPDIR|NODE_EXTRA_CA_CERTS|CC|CXX|CFLAGS|CXXFLAGS|CCACHE_\w+|npm_config_\w+|\w+_proxy)$/i;

const run = (program, ...args) => execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] });

/** The folder of a Node that is given as a version, which comes from conda-forge, or as a folder. */
function nodeFolder(node, scratch) {
  if (!/^\d+(\.\d+)*$/.test(node)) {
    if (!existsSync(join(node, 'bin/node'))) throw new Error(`${node} is no version, and holds no bin/node.`);
    return resolve(node);
  }

  const folder = join(scratch, 'node');
  run('micromamba', 'create', '--yes', '--prefix', folder, '--channel', 'conda-forge', `nodejs=${node}`);
  return folder;
}

/** An environment in which `node` and `npm` are those asked for. Whatever is fetched goes into `scratch`. */
export function environmentWith({ node, npm }, scratch) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  const putFirst = (folder) => {
    env.PATH = folder + delimiter + env.PATH;
  };

  if (node) {
    const folder = nodeFolder(node, scratch);
    putFirst(join(folder, 'bin'));
    // If SQLite is compiled, it must be against this Node's headers, whatever the user's .npmrc names.
    env.npm_config_nodedir = folder;
  }
  if (npm) {
    const folder = join(scratch, 'npm');
    run('npm', 'install', '--prefix', folder, '--loglevel=error', `npm@${npm}`);
    putFirst(join(folder, 'node_modules/.bin'));
  }
  return env;
}
