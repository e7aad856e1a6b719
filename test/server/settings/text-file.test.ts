import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../../server/settings/text-file.ts';
import { scratchFolder } from '../../support/scratch.ts';

function read(...parts) {
  const path = join(scratchFolder(), 'holdline.yaml');
  writeFileSync(path, Buffer.concat(parts.map((part) => Buffer.from(part))));
  return readText(path);
}

test.each([
  ['a stray byte', ['name: Café\n# it', [0x92], 's\n']],
  ['a stray byte after a byte order mark', ['\ufeffname: Café\n# it', [0x92], 's\n']],
  ['Windows-1250', ['name: Shop\nfee: 15 z', [0xb3], '\n']],
])('a file with %s is refused with its line', (_name, parts) => {
  expect(() => read(...parts)).toThrow(/line 2 .*Save it as UTF-8/);
});

test.each(['utf8', 'utf16le'])('a file in %s is read, whatever characters it has', (encoding) => {
  expect(read(Buffer.from('\ufeffname: Łódź \ufffd\r\n', encoding))).toBe('name: Łódź \ufffd\n');
});
