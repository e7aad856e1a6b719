import { existsSync } from 'node:fs';
import { readDotEnv } from '../../settings/dot-env.ts';
import { NoAnswer, type Prompter } from './prompter.ts';
import { unquoted } from './typed.ts';

export interface Question {
  /** The flag that answers it, without its dashes. */
  flag: string;
  text: string;
  /** What an empty answer, or `--yes`, stands for. Without one, an answer is required. */
  usual?: string;
}

/** A wrong answer for which a right one is likely. That becomes the default when the question is asked again. */
export class NearMiss extends Error {
  readonly meant: string;

  constructor(message: string, meant: string) {
    super(message);
    this.meant = meant;
  }
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Prints lines under the question that they belong to. */
export const tell = (...lines: string[]) => {
  for (const line of lines) console.log(line.replace(/^/gm, '  '));
};

/** The variables of the working folder's `.env`, as it is now. */
export const savedVariables = () => (existsSync('.env') ? readDotEnv('.env') : {});

/** Gets each answer from its flag, or else by asking, or else from its default. */
export class Interview {
  readonly #flags: Map<string, string>;
  readonly #prompter: Prompter | undefined;
  /** The last answer to each question, which is its default when it is asked again. */
  readonly #earlier = new Map<string, string>();
  readonly #triedVariables = new Set<string>();

  /** `flags` are keyed as they are typed, such as `time-zone`. With no prompter, nothing is asked. */
  constructor(flags: Map<string, string>, prompter?: Prompter) {
    this.#flags = flags;
    this.#prompter = prompter;
  }

  /** Whether a wrong answer is asked for again. A pipe's next line was meant for the next question, so not there. */
  get asksAgain(): boolean {
    return this.#prompter?.isTerminal ?? false;
  }

  get asks(): boolean {
    return this.#prompter !== undefined;
  }

  /** The flags that no question has used. */
  get unusedFlags(): string[] {
    return [...this.#flags.keys()];
  }

  /** Explains the next question, unless its flag answers it or nothing is asked. */
  introduce(flag: string, text: string): void {
    if (this.asks && !this.#flags.has(flag)) console.log(`\n${text}`);
  }

  /** A flag's value. It is given once, so that a step that is repeated asks instead. */
  take(flag: string): string | undefined {
    const value = this.#flags.get(flag);
    this.#flags.delete(flag);
    return value?.trim();
  }

  /** The first answer that `parse` accepts. What it throws is shown as the cause. */
  ask<T>({ flag, text, usual }: Question, parse: (answer: string) => T | Promise<T>): Promise<T> {
    return this.untilItWorks(async () => {
      const offered = this.#earlier.get(flag) ?? usual;
      const given = this.take(flag) ?? (await this.#prompter?.ask(offered ? `${text} [${offered}]` : text));
      const answer = given || offered;
      try {
        if (answer === undefined) throw new Error('An answer is needed.');
        const parsed = await parse(answer);
        this.#earlier.set(flag, answer);
        return parsed;
      } catch (error) {
        if (error instanceof NearMiss) this.#earlier.set(flag, error.meant);
        throw this.asksAgain ? error : new Error(`--${flag}: ${messageOf(error)}`);
      }
    });
  }

  /** A secret from the environment, from `.env`, or typed unseen. It is empty only if it is optional. */
  async secret(variable: string, text: string, { isOptional = false } = {}): Promise<string> {
    const hasFailed = this.#triedVariables.has(variable);
    this.#triedVariables.add(variable);

    if (savedVariables()[variable] && hasFailed)
      await this.#prompter?.ask(
        `${variable} comes from .env. If it is wrong, correct it there. Press Enter`,
        {
          isSecret: true,
        },
      );
    const saved = savedVariables()[variable];
    const known = saved || (hasFailed ? undefined : process.env[variable]?.trim());
    if (known) {
      tell(`${variable} is taken from ${saved ? '.env' : 'the environment'}.`);
      return known;
    }

    return this.untilItWorks(async () => {
      const typed = unquoted((await this.#prompter?.ask(`${text} (not shown)`, { isSecret: true })) ?? '');
      if (typed || isOptional) return typed;
      throw new Error(`${text} is needed. It can be given in the environment, as ${variable}.`);
    });
  }

  /** Repeats a step, with the cause of each failure. Where nobody can answer again, the first failure is thrown. */
  async untilItWorks<T>(step: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await step();
      } catch (error) {
        if (!this.asksAgain || error instanceof NoAnswer) throw error;
        tell(`That did not work. ${messageOf(error)}`);
      }
    }
  }
}
