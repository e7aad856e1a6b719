import { expect, test } from 'vitest';
import { loadSettings } from '../../../server/settings/settings.ts';
import { runCommand } from '../../support/command.ts';
import { scratchFile, scratchFiles } from '../../support/scratch.ts';

const load = (text) => loadSettings({ HOLDLINE_CONFIG: scratchFile('holdline.yaml', text) });

const LINES = ['# Our settings', 'shop:', '  name: Fjord Supply', '  timeZone: Europe/Oslo', ''];

test.for(['\r', '\r\n', '\u0085'])('settings whose lines end in %j are read', (lineEnd) => {
  const { shop, timeZone } = load(LINES.join(lineEnd));

  expect([shop().name, timeZone]).toEqual(['Fjord Supply', 'Europe/Oslo']);
});

const levels = Array.from({ length: 9 }, (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`);

test.for([
  ['a huge file', /holdline.yaml: it is over the limit of 1 MB/, `# ${'a'.repeat(4_000_000)}`],
  [
    'open brackets',
    /holdline.yaml, line 2: it is nested more than 100 deep/,
    `\nshop: ${'['.repeat(20_000)}`,
  ],
  ['nested lists', /holdline.yaml, line 1: it is nested more than 100 deep/, `${'- '.repeat(20_000)}a`],
  ['an alias bomb', /holdline.yaml: its aliases expand too far/, ['l0: &l0 [a]', ...levels].join('\n')],
  ['an alias inside itself', /holdline.yaml: its aliases expand too far/, 'tools: &all { a: *all }'],
  ['an unknown alias', /holdline.yaml, line 2: nothing above is named &Fjord/, 'shop:\n  name: *Fjord'],
  ['a tag', /holdline.yaml, line 2: .*!env/, 'shop:\n  name: !env SHOP_NAME'],
  ['a repeated key', /holdline.yaml, line 3: .*name is given twice/, 'shop:\n  name: A\n  name: B'],
  ['a comment that swallows the file', /holdline.yaml, line 1: a comment runs on/, LINES.join('\u2028')],
])('%s is refused with the file and the cause', ([, cause, text]) => {
  expect(() => load(text)).toThrow(cause);
});

test.for([
  ['holdline.yml', /holdline.yml, line 1: .*shopp/, 'shopp: {}'],
  ['.env', /\.env, line 2: expected NAME=value/, 'HOST=127.0.0.1\nPORT: 4000\n'],
  ['.env', /HOLDLINE_ROUTING/, '# Ours\rHOLDLINE_ROUTING=wrong\r'],
  ['.env', /HOLDLINE_ROUTING/, 'NOTE="two\nlines"\n  \n  # Ours\nHOLDLINE_ROUTING=wrong\n'],
])('a mistake in %s is not passed over: %s', async ([name, cause, text]) => {
  const { code, stderr } = await runCommand(['ask', 'hello'], {}, scratchFiles({ [name]: text }));

  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
});
