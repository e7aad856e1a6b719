import { quoted } from './findings.ts';

/** What a value would be under each choice that it fits. */
export type Readings<Choice extends string, T> = Partial<Record<Choice, T>>;

/** Something that a file does one way throughout, such as putting the day before the month. */
export interface Question<Choice extends string> {
  subject: string;
  flag: string;
  /** Each with the words that complete "Dates are written …". */
  choices: Record<Choice, string>;
}

/** Answers a question for a whole file: by a flag, or by the values that fit only some of the choices. */
export class Convention<Choice extends string> {
  readonly #question: Question<Choice>;
  readonly #choices: Choice[];
  readonly #given: Choice | undefined;
  /** The first value that does not fit each choice. */
  readonly #objections = new Map<Choice, string>();
  /** The first value that each set of choices disagrees on. */
  readonly #doubts = new Map<string, { between: Choice[]; witness: string }>();

  constructor(question: Question<Choice>, given: Choice | undefined) {
    this.#question = question;
    this.#choices = Object.keys(question.choices) as Choice[];
    this.#given = given;
  }

  weigh(readings: Readings<Choice, unknown>, written: unknown, row: number): void {
    const fitting = this.#choices.filter((choice) => readings[choice] !== undefined);
    if (fitting.length === 0) return;
    const witness = () => `${quoted(written)} on row ${row}`;

    for (const choice of this.#choices)
      if (!fitting.includes(choice) && !this.#objections.has(choice)) this.#objections.set(choice, witness());

    for (const [index, one] of fitting.entries())
      for (const other of fitting.slice(index + 1))
        if (readings[one] !== readings[other] && !this.#doubts.has(one + other))
          this.#doubts.set(one + other, { between: [one, other], witness: witness() });
  }

  /** Once every value is weighed: why one of them can still be read in two ways, and what settles it. */
  doubt(): string | undefined {
    const { flag, choices } = this.#question;
    const open = this.#open();
    const doubt = [...this.#doubts.values()].find(({ between }) =>
      between.every((one) => open.includes(one)),
    );
    if (!doubt) return undefined;

    const ways = doubt.between.map((choice) => choices[choice]).join(' or ');
    const flags = doubt.between.map((choice) => `${flag} ${choice}`).join(' or ');
    const evidence = this.#isMixed()
      ? `the file has both: ${doubt.between.map((choice) => this.#objections.get(choice)).join(' and ')}`
      : 'no other value in the file tells which';
    return `${doubt.witness} may be written ${ways}, and ${evidence}. Add ${flags}`;
  }

  /** The one choice that is left, and why. */
  verdict(): string | undefined {
    const { subject, flag, choices } = this.#question;
    const [choice, another] = this.#open();
    if (!choice || another) return undefined;

    const reason = this.#given ? `${flag} says` : `${[...this.#objections.values()].at(-1)} shows`;
    return `${subject} are written ${choices[choice]}, as ${reason}.`;
  }

  /** Without a doubt, the choices that are left agree on every value that more than one of them fits. */
  pick<T>(readings: Readings<Choice, T>): T | undefined {
    return this.#open()
      .map((choice) => readings[choice])
      .find((reading) => reading !== undefined);
  }

  #open(): Choice[] {
    if (this.#given) return [this.#given];
    return this.#isMixed() ? this.#choices : this.#choices.filter((choice) => !this.#objections.has(choice));
  }

  #isMixed(): boolean {
    return this.#objections.size === this.#choices.length;
  }
}
