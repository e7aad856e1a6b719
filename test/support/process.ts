import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { inject, onTestFinished } from 'vitest';
import { packagePath } from '../../server/settings/package-path.ts';
import { scratchFolder } from './scratch.ts';

const BIN = packagePath('dist/server/cli/main.js');

export const commandLine = (args) => [...(inject('nodeFlags') ?? []), BIN, ...args];

/** An empty working folder and a bare environment, so that no setting of the developer's reaches a test. */
export const isolated = (env, cwd = scratchFolder()) => ({
  cwd,
  env: { PATH: process.env.PATH, PORT: '0', ...env },
});

/** Runs a command of the built `holdline` to its end. `runCommand` is cheaper where the process is not the subject. */
export function runProcess(args, env = {}, cwd = undefined, typed = undefined) {
  return new Promise((resolve) => {
    const { stdin } = execFile(
      process.execPath,
      commandLine(args),
      isolated(env, cwd),
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    if (typed !== undefined) stdin.end(typed);
  });
}

/** Starts the built `holdline serve` or `holdline demo`, and resolves once it listens. */
export async function startProcess(args, env = {}, cwd = undefined) {
  const child = spawn(process.execPath, commandLine(args), isolated(env, cwd));
  const exited = once(child, 'exit');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(async () => {
    await kill('SIGTERM');
  });

  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });

  const failed = exited.then(() => Promise.reject(new Error(`holdline ended: ${stderr}`)));
  const [greeting] = await Promise.race([once(child.stdout, 'data'), failed]);
  return { url: /http:\/\/[\d.:]+/.exec(greeting)[0], pid: child.pid, kill, logs: () => stderr };
}
