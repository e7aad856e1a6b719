import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../config/package-path.ts';

/** The built `holdline serve`, in a process of its own that gets no setting but those given here. */
export class Service {
  /** Of all its lives. */
  log = '';
  /** Rejects if it ever ends without being killed. */
  readonly crashed: Promise<never>;
  readonly #cwd: string;
  readonly #env: Record<string, string>;
  #process: ChildProcess | undefined;
  #onCrash: (error: Error) => void = () => {};

  constructor(cwd: string, env: Record<string, string>) {
    this.#cwd = cwd;
    this.#env = env;
    this.crashed = new Promise((_resolve, reject) => {
      this.#onCrash = reject;
    });
  }

  /** Resolves to its port, once it listens. */
  start(): Promise<number> {
    const child = spawn(process.execPath, [packagePath('dist/server/cli/main.js'), 'serve'], {
      cwd: this.#cwd,
      env: this.#env,
    });
    this.#process = child;

    child.stderr.setEncoding('utf8').on('data', (text) => {
      this.log += text;
    });
    child.once('error', this.#onCrash).once('close', (code, signal) => {
      if (child.killed) return;
      this.#onCrash(new Error(`The service ended by itself (${signal ?? code}):\n${this.log.slice(-2_000)}`));
    });

    return new Promise((resolve) => {
      child.stdout.on('data', (greeting) => {
        const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(greeting)?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  async kill(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
