import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Starts a script of this folder with a bare environment, and waits for its first message. */
export async function startChild(script, env) {
  const child = fork(join(import.meta.dirname, script), { env, execArgv: [] });
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`${script} ended`)));
  const next = async () => (await Promise.race([once(child, 'message'), ended]))[0];
  onTestFinished(() => {
    child.kill();
  });

  const ask = (message) => {
    child.send(message);
    return next();
  };
  return { pid: child.pid, greeting: await next(), ask };
}
