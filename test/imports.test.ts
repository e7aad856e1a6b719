import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../server/config/package-path.ts';
import { scratchFolder } from './support/scratch.ts';

/** What the project's lint rules say about a tree of files that each import one other. */
function lint(imports) {
  const cwd = scratchFolder();
  cpSync(packagePath('biome.json'), join(cwd, 'biome.json'));
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `import type { B } from '${target}';\n\nexport type A = B[];\n`);
  }

  try {
    execFileSync(packagePath('node_modules/.bin/biome'), ['lint', '--vcs-enabled=false'], {
      cwd,
      stdio: 'pipe',
    });
    return [];
  } catch (error) {
    return [
      ...new Set(String(error.stderr).match(/noRestrictedImports|noImportCycles/g) ?? [String(error.stderr)]),
    ];
  }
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
  [{ 'tools/orders/a.ts': '../../server/chat/b.ts' }, ['noRestrictedImports']],
  [{ 'web/widget/a.ts': '../../server/chat/b.ts' }, ['noRestrictedImports']],
  [{ 'server/a.ts': './b.ts', 'server/b.ts': './a.ts' }, ['noImportCycles']],
])('imports run one way: %o gives %o', (imports, complaints) => {
  expect(lint(imports)).toEqual(complaints);
});
