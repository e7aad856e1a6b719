import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';

const FILE = /\bpackagePath\(['`]([^'`$]+)/g;
const PACKAGE =
  /(?:^(?:import|export|\}) (?:.*from )?|\b(?:import|require|meta\.resolve)\()'((?:@[\w-]+\/)?\w[\w.:-]*)[^']*'[;)]/gm;

/**
 * Checks that an installed Holdline holds each file that its code names, and depends on each package that it
 * loads. Running it would not show this, since most of both are loaded on demand.
 */
export function checkContents(root) {
  const { name, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const modules = readdirSync(join(root, 'dist'), { recursive: true })
    .filter((path) => /^(server|tools|fallbacks)\/.*\.js$/.test(path))
    .map((path) => readFileSync(join(root, 'dist', path), 'utf8'));

  function namesOf(pattern) {
    const names = new Set(modules.flatMap((code) => [...code.matchAll(pattern)].map((match) => match[1])));
    assert.ok(names.size > 0, `nothing in dist matches ${pattern}`);
    return [...names];
  }

  const missing = namesOf(FILE).filter((path) => !existsSync(join(root, path)));
  assert.deepEqual(missing, [], `"files" in package.json lacks ${missing}`);

  const undeclared = namesOf(PACKAGE).filter(
    (used) => !(isBuiltin(used) || used === name || used in dependencies),
  );
  assert.deepEqual(undeclared, [], `"dependencies" in package.json lacks ${undeclared}`);
}
