import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { check } from '../../../../server/cli/drill/check/check.ts';
import { commandLine, runProcess } from '../../../support/process.ts';
import { needs, program } from '../../../support/programs.ts';
import { scratchFiles, scratchFolder } from '../../../support/scratch.ts';

/** Only bounds a drill that is already failing. */
const timeout = 600_000;

/** In a process group and a temporary folder of its own, so that whatever it leaves behind can be seen. */
function startDrill(args, env = {}, cwd = scratchFolder()) {
  const temporary = scratchFolder();
  const child = spawn(process.execPath, commandLine(['drill', ...args]), {
    cwd,
    env: { MONGOD_BIN: program('mongod'), TMPDIR: temporary, ...env },
    detached: true,
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await ended;
  });

  function expectNothingLeft() {
    expect(readdirSync(temporary)).toEqual([]);
    expect(() => process.kill(-child.pid, 0)).toThrow('ESRCH');
  }
  const hasService = () =>
    readdirSync(temporary).some((name) => existsSync(join(temporary, name, 'node-1/data')));
  const untilServing = () => expect.poll(hasService, { timeout }).toBe(true);

  return { child, temporary, ended, untilServing, expectNothingLeft };
}

/** Stands for the services that a shop has configured. */
async function startTripwire() {
  const tripwire = { address: '', connections: 0 };
  const server = createServer((socket) => {
    tripwire.connections++;
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  tripwire.address = `127.0.0.1:${server.address().port}`;
  return tripwire;
}

needs('mongod')('holdline drill', () => {
  test("keeps every promise through every fault, and touches nothing of the shop's", {
    timeout,
  }, async () => {
    const tripwire = await startTripwire();
    const configured = {
      MONGODB_URI: `mongodb://${tripwire.address}/shop`,
      REDIS_URL: `redis://${tripwire.address}`,
      SMTP_URL: `smtp://${tripwire.address}`,
      OPENAI_BASE_URL: `http://${tripwire.address}/v1`,
      HOLDLINE_DATA_DIR: 'data',
      HOLDLINE_CONFIG: 'missing.yaml',
    };
    const cwd = scratchFiles({ '.env': 'HOLDLINE_LOG_LEVEL=wrong', 'holdline.yaml': 'not: [valid' });
    const kept = scratchFolder();

    const drill = startDrill(['--seed', '1', '--messages', '150', '--keep', kept, '--json'], configured, cwd);
    const { code, stdout, stderr } = await drill.ended;

    expect(code, stderr).toBe(0);
    const { total, exercised } = JSON.parse(stdout);
    expect(total).toEqual({
      sent: total.sent,
      answered: total.sent,
      lost: 0,
      doubled: 0,
      wrong: 0,
      leaked: 0,
    });
    expect(total.sent).toBeGreaterThanOrEqual(150);
    expect(exercised.faults).toBe(19);
    for (const name of ['fromBackup', 'modelMischief', 'changesDone', 'takeovers'])
      expect(exercised[name], name).toBeGreaterThan(0);

    expect(tripwire.connections).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(['.env', 'holdline.yaml']);
    drill.expectNothingLeft();

    // The kept history is enough to judge the run again, and a real one can fail too.
    const history = JSON.parse(readFileSync(join(kept, 'seed-1.history.json'), 'utf8'));
    expect(check(history)).toEqual([]);
    for (const visit of history.visits) visit.decisions = [];
    const unagreed = check(history).filter(({ detail }) => detail.includes('without consent'));
    expect(unagreed).not.toEqual([]);
    expect(readFileSync(join(kept, 'seed-1.log'), 'utf8')).toContain('source is down');
  });

  test('leaves no process or folder behind when it is interrupted', { timeout }, async () => {
    const drill = startDrill([]);
    await drill.untilServing();

    drill.child.kill('SIGINT');

    expect(await drill.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('was interrupted') });
    drill.expectNothingLeft();
  });

  test('names a mongod that dies unasked, and keeps the history and the logs', { timeout }, async () => {
    const drill = startDrill(['--faults', 'model_failing']);
    await drill.untilServing();

    const mongod = execFileSync('pgrep', ['-P', String(drill.child.pid), 'mongod'], { encoding: 'utf8' });
    process.kill(Number(mongod), 'SIGKILL');

    const { code, stderr } = await drill.ended;
    expect(code).toBe(1);
    expect(stderr).toContain('mongod ended by itself (SIGKILL)');
    const kept = /The history and logs are in (.+)\*/.exec(stderr)[1];
    expect(JSON.parse(readFileSync(`${kept}history.json`, 'utf8'))).toMatchObject({ nodes: 1 });
    expect(readFileSync(`${kept}mongod.log`, 'utf8')).toContain('WiredTiger');
  });
});

needs('mongod', 'valkey')('holdline drill --nodes 2', () => {
  test('keeps every promise while each node in turn is killed and stays away', { timeout }, async () => {
    const kept = scratchFolder();
    const flags = ['--seed', '1', '--messages', '60', '--nodes', '2', '--faults', 'service_killed'];

    const drill = startDrill([...flags, '--keep', kept], { VALKEY_BIN: program('valkey') });
    const { code, stderr } = await drill.ended;

    expect(code, stderr).toBe(0);
    drill.expectNothingLeft();
    const { faults } = JSON.parse(readFileSync(join(kept, 'seed-1.history.json'), 'utf8'));
    expect(faults.map(({ survivorHad }) => survivorHad.length > 0)).toEqual([true, true]);
  });
});

test('without mongod it says how to get one', async () => {
  const nowhere = scratchFolder();

  const { code, stderr } = await runProcess(['drill'], { PATH: nowhere, XDG_CACHE_HOME: nowhere });

  expect(code).toBe(1);
  expect(stderr).toContain('The drill needs mongod. Install MongoDB');
});

test('a mongod that cannot be run leaves nothing behind', async () => {
  const drill = startDrill([], { MONGOD_BIN: join(scratchFolder(), 'mongod') });

  expect(await drill.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('Cannot run') });
  drill.expectNothingLeft();
});

test('a flag with a wrong value is refused by name', async () => {
  const { code, stderr } = await runProcess(['drill', '--runs', '0', '--seed', '1.5', '--faults', 'fire']);

  expect(code).toBe(1);
  expect(stderr).toMatch(
    /--seed: expected a whole number.*--runs: expected a whole number.*--faults.*primary_killed/,
  );
});
