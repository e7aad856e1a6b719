import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../server/settings/package-path.ts';
import { scratchFolder } from './support/scratch.ts';

/** What the linter prints about a tree of files that each import a type from one other. Empty if it passes. */
function report(imports) {
  const cwd = scratchFolder();
  cpSync(packagePath('biome.json'), join(cwd, 'biome.json'));
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `import type { B } from '${target}';\n\nexport type A = B[];\n`);
  }

  try {
    execFileSync(
      packagePath('node_modules/.bin/biome'),
      ['lint', '--vcs-enabled=false', '--max-diagnostics=none'],
      {
        cwd,
        stdio: 'pipe',
      },
    );
    return '';
  } catch (error) {
    return String(error.stderr);
  }
}

function lint(imports) {
  const printed = report(imports);
  return printed ? [...new Set(printed.match(/noRestrictedImports|noImportCycles/g) ?? [printed])] : [];
}

test.each([
  [
    {
      'server/a.ts': '../tools/b.ts',
      'tools/b.ts': '../fallbacks/c.ts',
      'web/d.ts': '../server/protocol/e.ts',
    },
    [],
  ],
  [{ 'fallbacks/a.ts': '../tools/b.ts' }, ['noRestrictedImports']],
  [{ 'tools/orders/a.ts': '../../server/channels/b.ts' }, ['noRestrictedImports']],
  [{ 'web/widget/a.ts': '../../server/channels/b.ts' }, ['noRestrictedImports']],
  [{ 'server/a.ts': './b.ts', 'server/b.ts': './a.ts' }, ['noImportCycles']],
])('imports run one way: %o gives %o', (imports, complaints) => {
  expect(lint(imports)).toEqual(complaints);
});

test('each folder of server may import those below it in the manual, and none above', () => {
  const manual = readFileSync(packagePath('docs/architecture.md'), 'utf8');
  const layers = [...manual.matchAll(/^\| `server\/(\w+)` /gm)].map((row) => row[1]);
  expect(layers.toSorted()).toEqual(readdirSync(packagePath('server')).toSorted());

  const imports = {};
  const upward = [];
  for (const [height, from] of layers.entries()) {
    imports[`server/${from}/tool.ts`] = '../../tools/changes/b.ts';
    for (const to of layers.filter((layer) => layer !== from)) {
      const files = {
        [`server/${from}/${to}.ts`]: `../${to}/b.ts`,
        [`server/${from}/inner/${to}.ts`]: `../../${to}/inner/b.ts`,
      };
      Object.assign(imports, files);
      if (layers.indexOf(to) < height) upward.push(...Object.keys(files));
    }
  }

  const refused = report(imports).match(/server\/[\w/]+\.ts(?=:\d+:\d+ lint\/style\/noRestrictedImports)/g);
  expect(refused.toSorted()).toEqual(upward.toSorted());
});
