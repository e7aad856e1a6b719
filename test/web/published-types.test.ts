import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/settings/package-path.ts';
import { scratchFiles, scratchFolder } from '../support/scratch.ts';

const SHOP_SCRIPT = `
  import type { Holdline } from 'holdline/widget';

  declare const holdline: Holdline;
  holdline('boot', { identity: async () => 'token', position: 'left', title: { 'zh-Hant': '客服' } });
  window.Holdline?.('onUnreadCountChange', (count) => count.toFixed());

  // @ts-expect-error
  holdline('open');
  // @ts-expect-error
  holdline('update', { position: 'top' });`;

/** From a copy without the scripts, which would rebuild `dist` under the other tests. */
function pack(): string {
  const folder = scratchFolder();
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  cpSync(packagePath('dist/types'), join(folder, 'dist/types'), { recursive: true });

  return join(folder, execFileSync('npm', ['pack', '--silent'], { cwd: folder, encoding: 'utf8' }).trim());
}

test("a shop's TypeScript gets the widget's types from the packed package, with nothing else installed", () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: [] };
  const cwd = scratchFiles({ 'shop.mts': SHOP_SCRIPT, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  const installed = join(cwd, 'node_modules/holdline');
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', pack(), '-C', installed, '--strip-components=1']);

  const { stdout, status } = spawnSync(packagePath('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' });

  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
