import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';

/** A program of the sandbox, which may be killed and started again. */
export class Child {
  /** The program's output, across restarts. */
  log = '';
  readonly #name: string;
  readonly #onDeath: (error: Error) => void;
  #process: ChildProcess | undefined;

  /** `onDeath` is called if the program ends without being killed. */
  constructor(name: string, onDeath: (error: Error) => void) {
    this.#name = name;
    this.#onDeath = onDeath;
  }

  /** Starts the program, and resolves to the match once its standard output matches `greeting`. */
  start(binary: string, args: string[], options: SpawnOptions, greeting: RegExp): Promise<RegExpExecArray> {
    const child = spawn(binary, args, options);
    this.#process = child;

    for (const output of [child.stdout, child.stderr]) {
      output?.setEncoding('utf8').on('data', (text) => {
        this.log += text;
      });
    }
    child.once('error', (cause) => this.#onDeath(new Error(`Cannot run ${binary}`, { cause })));
    child.once('close', (code, signal) => {
      if (child.killed) return;
      this.#onDeath(
        new Error(`${this.#name} ended by itself (${signal ?? code}):\n${this.log.slice(-2_000)}`),
      );
    });

    return new Promise((resolve) => {
      child.stdout?.on('data', (text) => {
        const match = greeting.exec(text);
        if (match) resolve(match);
      });
    });
  }

  /** Sends a message over its IPC channel, and resolves once it has answered. */
  async ask(message: number): Promise<void> {
    const child = this.#process;
    if (!child?.connected) throw new Error(`${this.#name} is not running`);
    child.send(message);
    await once(child, 'message');
  }

  async kill(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
