import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { inject, onTestFinished } from 'vitest';

export const quietLog = pino({ level: 'silent' });

/** A folder that is removed after the test, once everything started later has stopped. */
export function scratchFolder() {
  const path = mkdtempSync(join(inject('runFolder') ?? tmpdir(), 'holdline-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  return path;
}

/** A folder with these files in it, given by name. */
export function scratchFiles(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const scratchFile = (name, content) => join(scratchFiles({ [name]: content }), name);
