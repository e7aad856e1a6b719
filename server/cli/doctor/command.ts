import { stringify } from 'yaml';
import { rewordingsOf } from '../../language/rewording/schema.ts';
import { folderContext } from '../context.ts';
import type { Finding } from './check.ts';
import { examine } from './doctor.ts';

const INDENT = ' '.repeat(9);

function describe({ name, state, detail, advice, order }: Finding, showsOrder: boolean): string {
  const shown =
    order && showsOrder
      ? ['One order, as Holdline reads it:', ...stringify(order).trim().replace(/^/gm, '  ').split('\n')]
      : [];
  const title = `${(state === 'failed' ? 'FAILED' : state).padEnd(INDENT.length)}${name}${detail ? `: ${detail}` : ''}`;
  return [title, ...[...advice, ...shown].map((line) => INDENT + line)].join('\n');
}

export async function doctor({ order, json = false }: { order?: string; json?: boolean }): Promise<void> {
  const { settings, folder } = folderContext();
  // A wrong sentence would stop the service, as any wrong setting has stopped this command by now.
  rewordingsOf(settings.shop());
  const findings = await examine(settings, folder, order);
  const failed = findings.filter(({ state }) => state === 'failed');

  const sample = findings.find((finding) => finding.order);
  console.log(
    json
      ? JSON.stringify({ ok: failed.length === 0, checks: findings })
      : findings.map((finding) => describe(finding, finding === sample)).join('\n'),
  );

  const causes = failed.map(({ name, detail, advice }) => `${name}: ${detail}. ${advice.join(' ')}`);
  if (failed.length > 0)
    throw new Error(`${failed.length} of ${findings.length} checks failed.\n${causes.join('\n')}`);
}
