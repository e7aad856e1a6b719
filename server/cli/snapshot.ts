import { resolve } from 'node:path';
import { isAttachment } from '../operations/snapshots/contents.ts';
import type { Manifest } from '../operations/snapshots/manifest.ts';
import { restoreSnapshot } from '../operations/snapshots/restore.ts';
import { takeSnapshot } from '../operations/snapshots/take.ts';
import { commandContext } from './context.ts';

interface Options {
  json?: boolean;
}

const NOT_INCLUDED = [
  "the shop's primary, unless it is the embedded one (orders.db)",
  'the archive in MongoDB',
  'settings, secrets from the environment, help article files and workflows',
];

function summaryOf({ createdAt, files }: Manifest) {
  const paths = files.map(({ path }) => path);
  return {
    createdAt,
    files: paths.filter((path) => !isAttachment(path)),
    attachments: paths.filter(isAttachment).length,
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
    notIncluded: NOT_INCLUDED,
  };
}

function describe({ files, attachments, bytes, notIncluded }: ReturnType<typeof summaryOf>): string[] {
  return [
    `Files: ${files.join(', ')}. Attachments: ${attachments}. In all: ${(bytes / 2 ** 20).toFixed(1)} MB.`,
    'Not in the backup:',
    ...notIncluded.map((what) => `  ${what}`),
  ];
}

export async function backup(given: string, { json }: Options): Promise<void> {
  const { dataDir } = commandContext().settings;
  const folder = resolve(given);
  const summary = summaryOf(await takeSnapshot(dataDir, folder));

  const lines = [
    `Backed up ${dataDir} to ${folder}`,
    ...describe(summary),
    "It holds customers' data and is not encrypted, so keep it private.",
  ];
  console.log(json ? JSON.stringify({ folder, dataDir, ...summary }) : lines.join('\n'));
}

export async function restore(given: string, { json }: Options): Promise<void> {
  const { dataDir } = commandContext().settings;
  const folder = resolve(given);
  const { manifest, openChanges } = await restoreSnapshot(folder, dataDir);
  const summary = summaryOf(manifest);

  const caution = `Changes that were open then: ${openChanges}. Holdline makes none twice; staff get those in doubt.`;
  const lines = [
    `Restored the backup of ${summary.createdAt} to ${dataDir}`,
    ...describe(summary),
    ...(openChanges > 0 ? [caution] : []),
    'Repeat any erasure of a customer, removal of staff or change of password since then.',
  ];
  console.log(json ? JSON.stringify({ folder, dataDir, ...summary, openChanges }) : lines.join('\n'));
}
