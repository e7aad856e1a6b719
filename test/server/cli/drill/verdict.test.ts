import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drill } from '../../../../server/cli/drill/command.ts';
import { run } from '../../../../server/cli/drill/run.ts';
import { scratchFolder } from '../../../support/scratch.ts';
import { message, soundRun } from './sound-history.ts';

vi.mock('../../../../server/cli/drill/run.ts', async (original) => ({ ...(await original()), run: vi.fn() }));

test('a breach is counted, named with its seed, kept with its history, and fails the command', async () => {
  const [sound, broken] = [soundRun(), soundRun()];
  broken.history.seed = 8;
  broken.remove(46);
  broken.add(message(43, 'customer', 'Thank you', { clientId: 'client-42' }));
  for (const { history } of [sound, broken])
    vi.mocked(run).mockResolvedValueOnce({ history, logs: { log: 'A line' } });

  const [out, errors] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  vi.spyOn(process, 'on').mockReturnThis();
  vi.stubEnv('MONGOD_BIN', 'never-started');
  vi.stubEnv('TMPDIR', scratchFolder());
  onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs());

  await expect(drill({ seed: '7', runs: '2', messages: '4' })).rejects.toThrow(
    /Breaches of a promise: 2.*holdline drill --seed 8 --messages 4/,
  );

  const lines = errors.mock.calls.flat();
  const kept = /^The history and logs are in (.+)\*$/.exec(lines.pop())[1];
  expect(JSON.parse(readFileSync(`${kept}history.json`, 'utf8'))).toEqual(broken.history);
  expect(readFileSync(`${kept}log`, 'utf8')).toBe('A line');
  expect(lines).toEqual([
    'Run 1 of 2, with seed 7',
    'Run 2 of 2, with seed 8',
    'seed 8, promise 1, customer c_1, doubled: one message is stored as m042 and m043',
    'seed 8, promise 2, customer c_1, unanswered: message m042 got no answer',
  ]);
  expect(out.mock.calls[0][0].split('\n').slice(0, 8)).toEqual([
    'Seed  Sent  Answered  Lost  Doubled  Wrong  Leaked',
    '7        4         4     0        0      0       0',
    '8        4         3     0        1      0       0',
    'All      8         7     0        1      0       0',
    '',
    'Waited during    Messages  Median ms  95% ms  Longest ms',
    'no fault                4       1000    1000        1000',
    'primary cut off         2       1000    1000        1000',
  ]);
});
