import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandLine, isolated } from '../../../support/process.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { startWoo } from '../../../tools/shops/fakes/woocommerce.ts';
import { ORDERS } from '../../../tools/shops/orders.ts';

/** util-linux's `script` gives a command a real terminal. The one of macOS takes other arguments. */
const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

function initInTerminal(env = {}) {
  const place = isolated({ TERM: 'xterm', ...env });
  const command = [process.execPath, ...commandLine(['init'])].map((word) => `'${word}'`).join(' ');
  const child = spawn('script', ['-qefc', `exec ${command}`, '/dev/null'], place);
  const closed = once(child, 'close').then(([code]) => code);
  onTestFinished(() => void child.kill());

  let screen = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });

  async function answer(question, keys) {
    const ended = closed.then(() => 'ended');
    while (!screen.includes(question, seen))
      if ((await Promise.race([once(child.stdout, 'data'), ended])) === 'ended')
        throw new Error(`"${question}" was not asked:\n${screen}`);
    seen = screen.indexOf(question, seen) + question.length;
    child.stdin.write(keys);
  }
  return { answer, closed, folder: place.cwd, screen: () => screen };
}

describe.runIf(hasScript)('in a real terminal', () => {
  test('a wrong answer is asked for again with its cause, and no secret is shown', async () => {
    const woo = await startWoo();
    await woo.put(ORDERS);
    const { answer, closed, folder, screen } = initInTerminal();

    await answer("Your shop's name", 'Fernwax\u007fy\r');
    await answer('Its main language', '\r');
    await answer('Its time zone', 'Mars\r');
    await answer('Mars is not a time zone', 'Eastern\r');
    await answer('Its time zone [America/New_York]', '\r');
    await answer('Orders [later]', `${woo.url}/wp-admin/admin.php?page=wc-settings\r`);
    await answer(`The shop's address [${woo.url}]`, '\r');
    await answer('The consumer key', 'ck_1\rmistyped\r');
    await answer('It refuses the credentials', '\r');
    await answer(`The shop's address [${woo.url}]`, '\r');
    await answer('The consumer key', 'ck_1\r');
    await answer('The consumer secret', 'cs_2\r');
    for (const question of ['Articles [', 'Model [', 'Sites [', 'Your email [', 'Your name'])
      await answer(question, '\r');

    expect(await closed).toBe(0);
    expect(screen()).toContain('Mars');
    expect(screen()).not.toMatch(/ck_1|cs_2|mistyped/);
    expect(readFileSync(join(folder, '.env'), 'utf8')).toBe("WOO_KEY='ck_1'\nWOO_SECRET='cs_2'\n");
    expect(readFileSync(join(folder, 'holdline.yaml'), 'utf8')).toMatch(
      /name: Fernway\n.*timeZone: America\/New_York\n/s,
    );
  });

  test('Ctrl-C leaves nothing behind', async () => {
    const TMPDIR = scratchFolder();
    const { answer, closed, folder, screen } = initInTerminal({ TMPDIR });

    await answer("Your shop's name", 'Fernway\r');
    await answer('Its main language', '\u0003');

    expect(await closed).toBe(130);
    expect(screen()).toContain('run holdline init again');
    expect([...readdirSync(folder), ...readdirSync(TMPDIR)]).toEqual([]);
  });
});
