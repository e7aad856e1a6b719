import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { DataFolder } from '../../settings/data-folder.ts';
import { type Environment, loadSettings, type Settings } from '../../settings/settings.ts';
import { type Finding, meaningOf } from '../doctor/check.ts';
import { examine } from '../doctor/doctor.ts';
import { tell } from './interview.ts';

/** What some answers come to: sections of `holdline.yaml`, and variables for `.env`. */
export interface Draft {
  file?: object;
  variables?: Record<string, string>;
}

/** A temporary folder in which answers are tried, so that the shop's own is untouched until all of them work. */
export class Sandbox {
  readonly #path = mkdtempSync(join(tmpdir(), 'holdline-init-'));

  newFolder(): string {
    return mkdtempSync(join(this.#path, 'try-'));
  }

  /** A draft's settings, with an empty data folder unless `environment` names one. Throws if one is wrong. */
  settingsOf({ file = {}, variables }: Draft, environment: Environment = {}): Settings {
    const folder = this.newFolder();
    const path = join(folder, 'holdline.yaml');
    writeFileSync(path, stringify(file));
    try {
      return loadSettings({
        HOLDLINE_DATA_DIR: join(folder, 'data'),
        HOLDLINE_KNOWLEDGE_DIR: this.newFolder(),
        ...environment,
        ...variables,
        HOLDLINE_CONFIG: path,
      });
    } catch (error) {
      // A line of this copy would mean nothing to the reader.
      throw new Error((error as Error).message.replaceAll(path, '').replace(/^, line \d+: /gm, ''));
    }
  }

  remove(): void {
    rmSync(this.#path, { recursive: true, force: true });
  }
}

/** Runs the doctor, and gives its findings whose names begin with `subject`. Throws the cause of one that failed. */
export async function diagnose(settings: Settings, subject: string): Promise<Finding[]> {
  const all = await examine(settings, new DataFolder(settings.dataDir));
  const findings = all.filter(({ name }) => name.startsWith(subject));

  const failed = findings.find(({ state }) => state === 'failed');
  if (failed)
    throw new Error([`${failed.detail}.`, meaningOf(failed.detail ?? '')].filter(Boolean).join(' '));
  for (const { advice } of findings) tell(...advice);
  return findings;
}
