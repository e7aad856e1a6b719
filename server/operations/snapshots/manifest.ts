/** The list of a snapshot's files. It is written last, so a folder that has one is a finished snapshot. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { causeOf } from '../../../fallbacks/cause.ts';
import { problemsOf } from '../../../tools/problems.ts';
import { isInSnapshot } from './contents.ts';
import { PRIVATE_FILE } from './disk.ts';

const MANIFEST_FILE = 'manifest.json';

/** The snapshot format. Raise it when an older Holdline could no longer restore one whole, as with a new file. */
const FORMAT = 1;

const versionedSchema = z.looseObject({ format: z.int().positive() });

const entrySchema = z.object({
  path: z.string().refine(isInSnapshot, 'expected a file of the data folder'),
  bytes: z.int().nonnegative(),
  sha256: z.hash('sha256'),
});

const manifestSchema = versionedSchema.extend({
  createdAt: z.iso.datetime(),
  files: z.array(entrySchema).min(1),
});

export type Entry = z.output<typeof entrySchema>;
export type Manifest = z.output<typeof manifestSchema>;

export async function entryOf(folder: string, path: string): Promise<Entry> {
  const hash = createHash('sha256');
  const content = createReadStream(join(folder, path));
  for await (const chunk of content) hash.update(chunk);
  return { path, bytes: content.bytesRead, sha256: hash.digest('hex') };
}

export async function writeManifest(folder: string, createdAt: string, files: Entry[]): Promise<Manifest> {
  const manifest = { format: FORMAT, createdAt, files };
  const text = `${JSON.stringify(manifest, null, 2)}\n`;
  await writeFile(join(folder, MANIFEST_FILE), text, { mode: PRIVATE_FILE, flush: true });
  return manifest;
}

export const damaged = (folder: string, problem: string) =>
  new Error(`The backup in ${folder} is damaged: ${problem}. Restore another.`);

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(folder)) throw new Error(`There is no backup at ${folder}: it does not exist.`);
  if (!existsSync(path))
    throw new Error(`${folder} has no ${MANIFEST_FILE}, so it is not a backup, or one that never finished.`);

  const json = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      throw damaged(folder, `${MANIFEST_FILE} cannot be read (${causeOf(error)})`);
    });

  // The version comes first, since the rest of a newer manifest may have any shape.
  const format = versionedSchema.safeParse(json).data?.format ?? FORMAT;
  if (format > FORMAT)
    throw new Error(
      `${folder} was written by a newer Holdline (backup format ${format}; this one reads up to ${FORMAT}). ` +
        'Upgrade Holdline.',
    );

  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) throw damaged(folder, `${MANIFEST_FILE} is not valid (${problemsOf(parsed.error)})`);
  return parsed.data;
}
