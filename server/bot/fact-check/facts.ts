import { wallClockOf } from '../../../tools/calendar.ts';
import type { Dated } from './dates.ts';
import { type Mentions, mentionsIn, type Name, wordKeysIn } from './mentions.ts';
import { type Figure, smallNumbersIn } from './numbers.ts';

/** Something in a model's text that the evidence does not hold. */
export interface Problem {
  kind: Name['kind'] | 'amount' | 'date';
  /** The words, with digits in ASCII. */
  claim: string;
}

/** Enough to tell a model or a member of staff what to repair. */
const MAX_PROBLEMS = 10;

const INSTANT = /\d{4}-\d\d-\d\dT[\d:.]{5,18}(?:Z|[+-]\d\d:\d\d)/g;

const partsOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

export const valuesOf = ({ figures }: Pick<Mentions, 'figures'>) =>
  figures.flatMap(({ readings }) => readings.map(({ value }) => value));

/** The figures, dates, links, email addresses and codes that a model's text may repeat. It reads no meaning. */
export class Facts {
  protected readonly values = new Set<number>();
  /** The keys of names and dates. */
  readonly #keys = new Set<string>();
  readonly #dateParts = new Set<number>();
  /** Codes without their first letters, since people write order A-1042 as 1042. */
  readonly #codeNumbers = new Set<string>();
  readonly #timeZone: string | undefined;

  /** With a `timeZone`, an instant in the evidence also vouches for its day and time there. */
  constructor(timeZone?: string) {
    this.#timeZone = timeZone;
  }

  /** Takes in the texts and numbers in `evidence`, at any depth. */
  add(evidence: unknown): this {
    for (const value of this.read(evidence)) this.values.add(value);
    return this;
  }

  /** What a text mentions that the evidence does not. Empty when all is supported. */
  check(text: string): Problem[] {
    const { names, dates, figures } = mentionsIn(text);
    const problems = [
      ...names.filter(({ key }) => !this.#keys.has(key)),
      ...dates.filter((date) => !this.#hasDate(date)).map(({ text }) => ({ kind: 'date' as const, text })),
      ...figures
        .filter((figure) => !this.#isYearOrCode(figure) && !this.hasFigure(figure))
        .map(({ text }) => ({ kind: 'amount' as const, text })),
    ];
    const distinct = new Map(problems.map(({ kind, text }) => [text, { kind, claim: text }]));
    return [...distinct.values()].slice(0, MAX_PROBLEMS);
  }

  protected hasFigure({ readings }: Figure): boolean {
    return readings.some(({ value }) => this.values.has(value));
  }

  /** Notes the names and dates in `evidence`, and returns its numbers. */
  protected read(evidence: unknown): number[] {
    if (typeof evidence === 'number') return [Math.abs(evidence)];
    if (typeof evidence !== 'string') return Object.values(evidence ?? {}).flatMap((part) => this.read(part));

    const { names, dates, figures } = mentionsIn([evidence, ...this.#localTimesIn(evidence)].join(' ; '));
    for (const key of wordKeysIn(evidence)) this.#keys.add(key);
    for (const { key } of names) this.#keys.add(key).add(key.replace(/^[^/]*@|\/.*/g, ''));
    for (const { text, keys } of dates) {
      for (const key of keys) this.#keys.add(key).add(key.replace(/^\d{4}-/, ''));
      for (const part of partsOf([text, ...keys].join())) this.#dateParts.add(part);
    }

    for (const { kind, key } of names)
      if (kind === 'code') this.#codeNumbers.add(key.replace(/^[a-z]+(?=\d{3})/, ''));
    return [...valuesOf({ figures }), ...smallNumbersIn(evidence)];
  }

  #localTimesIn(text: string): string[] {
    const timeZone = this.#timeZone;
    if (!timeZone) return [];
    return (text.match(INSTANT) ?? []).filter(Date.parse).map((instant) => wallClockOf(instant, timeZone));
  }

  #isYearOrCode({ text }: Figure): boolean {
    return this.#codeNumbers.has(text) || (/^\d{4}$/.test(text) && this.#dateParts.has(Number(text)));
  }

  #hasDate({ text, keys }: Dated): boolean {
    if (keys.length > 0) return keys.some((key) => this.#keys.has(key));
    return partsOf(text).every((part) => this.#dateParts.has(part) || this.values.has(part));
  }
}
