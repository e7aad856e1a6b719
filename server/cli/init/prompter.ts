import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import { withDeadline } from '../../../fallbacks/deadline.ts';

/** How long a pipe may take over one answer. A script that leaves its pipe open would otherwise wait for ever. */
const PIPE_PATIENCE_MS = 20_000;

/** The input ended, or fell silent, before a question was answered. */
export class NoAnswer extends Error {}

/** Reads one line for each question, from a terminal or a pipe. */
export class Prompter {
  readonly isTerminal: boolean;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #patienceMs: number;
  /** Off between questions too, since what is pasted ahead may be a secret. */
  #echoes = false;
  #typedAhead = 0;
  #isClosed = false;

  constructor(input: NodeJS.ReadableStream & { isTTY?: boolean }, patienceMs = PIPE_PATIENCE_MS) {
    const output = new Writable({
      write: (text, _encoding, done) => {
        if (this.#echoes) process.stdout.write(text);
        done();
      },
    });
    Object.defineProperty(output, 'columns', { get: () => process.stdout.columns || undefined });

    this.isTerminal = input.isTTY === true;
    this.#patienceMs = patienceMs;
    this.#readline = createInterface({ input, output, terminal: this.isTerminal, historySize: 0 });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('line', () => {
      this.#echoes = false;
      this.#typedAhead++;
    });
    this.#readline.on('close', () => {
      this.#isClosed = true;
    });
    // Readline puts the terminal in raw mode, where Ctrl-C sends no signal.
    this.#readline.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  }

  /** Shows a question, and gives the answer without the space around it. Rejects with `NoAnswer` if none comes. */
  async ask(question: string, { isSecret = false } = {}): Promise<string> {
    const isEdited = this.isTerminal && !isSecret && !this.#isClosed && this.#typedAhead === 0;
    if (isEdited) {
      this.#echoes = true;
      this.#readline.setPrompt(`${question}: `);
      this.#readline.prompt(true);
    } else process.stdout.write(`${question}: `);

    const line = await this.#nextLine();
    this.#typedAhead--;
    // A piped answer is not repeated, since one line too few would put a secret in its place.
    if (!isEdited || line === undefined) process.stdout.write('\n');
    if (line !== undefined) return line.trim();

    throw new NoAnswer(
      `No answer came to "${question}". Answer in a terminal, pipe one line for each question, or use --yes and flags.`,
    );
  }

  close(): void {
    this.#readline.close();
  }

  async #nextLine(): Promise<string | undefined> {
    const next = async () => (await this.#lines.next()).value;
    return this.isTerminal ? next() : withDeadline(next, this.#patienceMs).catch(() => undefined);
  }
}
