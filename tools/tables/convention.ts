import { quoted } from './quoted.ts';

/** What a value means under each choice that it fits, such as `1,234` under each decimal mark. */
export type Readings<Choice extends string, T> = Partial<Record<Choice, T>>;

/** The ways in which files write one kind of value, such as dates with the day or the month first. */
export interface Alternatives<Choice extends string> {
  subject: string;
  /** For each choice, the words that complete "Dates are written …". */
  choices: Record<Choice, string>;
}

/** The choice of the program that wrote a file, and the words that complete "…, as". */
export interface Usual<Choice extends string> {
  choice: Choice;
  reason: string;
}

/** The user's own choice among the alternatives, if they made one. */
export interface Preference<Choice extends string> {
  /** The flag or setting that takes the choice, as messages name it. */
  setting: string;
  /** A choice that holds whatever the file's values suggest. */
  forced?: Choice;
  /** A choice that holds only if the file's values are ambiguous. */
  fallback?: Choice;
  /** A choice that holds unless a value rules it out. */
  usual?: Usual<Choice>;
}

/** A value that the file leaves open, and what it means under each choice that remains. */
export interface Doubt {
  subject: string;
  example: string;
  options: { choice: string; way: string; meaning: string }[];
}

/** Chooses one alternative for a whole file: by the user's preference, or by the values that rule out the others. */
export function convention<Choice extends string>(
  { subject, choices }: Alternatives<Choice>,
  { setting, forced, fallback, usual }: Preference<Choice>,
) {
  /** For each choice, the first value that does not fit it. */
  const misfits = new Map<Choice, string>();
  /** For each pair of choices, the first value that they read differently. */
  const conflicts = new Map<
    string,
    { between: Choice[]; example: string; readings: Readings<Choice, unknown> }
  >();
  const all = Object.keys(choices) as Choice[];

  function openConflict() {
    const remaining = remainingChoices();
    return [...conflicts.values()].find(({ between }) => between.every((one) => remaining.includes(one)));
  }

  function remainingChoices(): Choice[] {
    if (forced) return [forced];
    if (usual && !misfits.has(usual.choice)) return [usual.choice];
    return isMixed() ? all : all.filter((choice) => !misfits.has(choice));
  }

  function isMixed(): boolean {
    return misfits.size === all.length;
  }

  return {
    observe(readings: Readings<Choice, unknown>, written: unknown, row: number): void {
      const fitting = all.filter((choice) => readings[choice] !== undefined);
      if (fitting.length === 0) return;
      const example = () => `${quoted(written)} on row ${row}`;

      for (const choice of all)
        if (!fitting.includes(choice) && !misfits.has(choice)) misfits.set(choice, example());

      for (const [index, one] of fitting.entries())
        for (const other of fitting.slice(index + 1))
          if (readings[one] !== readings[other] && !conflicts.has(one + other))
            conflicts.set(one + other, { between: [one, other], example: example(), readings });
    },

    /** A message that names a value with two readings and the setting that decides it; undefined if there is none. */
    ambiguity(): string | undefined {
      const conflict = openConflict();
      if (!conflict || fallback) return undefined;

      const ways = conflict.between.map((choice) => choices[choice]).join(' or ');
      const remedies = conflict.between.map((choice) => `${setting} ${choice}`).join(' or ');
      const evidence = isMixed()
        ? `the file has both: ${conflict.between.map((choice) => misfits.get(choice)).join(' and ')}`
        : 'no other value in the file tells which';
      return `${conflict.example} may be written ${ways}, and ${evidence}. Add ${remedies}`;
    },

    /** The ambiguity as something to ask; undefined if there is none. `show` words one reading. */
    doubt(show: (reading: unknown) => string): Doubt | undefined {
      const conflict = openConflict();
      if (!conflict || fallback) return undefined;

      const { example, readings } = conflict;
      const options = remainingChoices()
        .filter((choice) => readings[choice] !== undefined)
        .map((choice) => ({ choice, way: choices[choice], meaning: show(readings[choice]) }));
      return { subject, example, options };
    },

    /** A sentence that says which choice was made and why; undefined while several remain. */
    explanation(): string | undefined {
      const [choice, another] = remainingChoices();
      if (!choice || another) return undefined;

      if (!forced && choice === usual?.choice)
        return `${subject} are written ${choices[choice]}, as ${usual.reason}; ${setting} names another way.`;

      const reason = forced ? `${setting} says` : `${[...misfits.values()].at(-1)} shows`;
      return `${subject} are written ${choices[choice]}, as ${reason}.`;
    },

    /** Whether the choices that remain read a value differently. Only one that was not observed can be in doubt. */
    isInDoubt(readings: Readings<Choice, unknown>): boolean {
      return new Set(remainingChoices().flatMap((choice) => readings[choice] ?? [])).size > 1;
    },

    /** A value's reading in this file. Unless there is a conflict, all remaining choices that fit it agree. */
    pick<T>(readings: Readings<Choice, T>): T | undefined {
      const tried = fallback && openConflict() ? [fallback, ...remainingChoices()] : remainingChoices();
      return tried.map((choice) => readings[choice]).find((reading) => reading !== undefined);
    },
  };
}
