import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../../config/package-path.ts';
import { readYamlFile } from '../../config/yaml-file.ts';
import { type ClaimWords, claimWordsSchema } from './claim-words.ts';

export function loadClaimWords(): { tag: string; claims: ClaimWords }[] {
  const folder = packagePath('server/assistant/fact-check/words');
  const schema = z.strictObject({ claims: claimWordsSchema });
  return readdirSync(folder)
    .sort()
    .map((name) => ({ tag: parse(name).name, ...readYamlFile(join(folder, name), schema) }));
}
