import Big from 'big.js';
import { Facts, type Problem, valuesOf } from '../../bot/fact-check/facts.ts';
import { mentionsIn } from '../../bot/fact-check/mentions.ts';
import type { Figure } from '../../bot/fact-check/numbers.ts';
import { hasMinus, isCalledNegative } from './direction.ts';

/** These say what an answer is about, and claim nothing. */
const SCOPE = /\bq[1-4]\b|(?:\b(?:top|bottom)[ -]|前 ?)\d\d?(?![\d%]|[.,]\d)/gi;

/** Below it, a number in a query is a month, a count of days or a LIMIT, and says how the answer was found. */
const SMALL = 100;

/** A number that only picks rows. If a result holds it too, that is the data's doing. */
const FILTER = /(?:[<>=]|\b(?:limit|offset|between|and))\s*[\d.]+/gi;

/** The finite values just below and just above a number, in an ascending list. */
function nearest(sorted: Float64Array, number: number): number[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < number) low = middle + 1;
    else high = middle;
  }
  return [...sorted.subarray(Math.max(low - 1, 0), low + 1)].filter(Number.isFinite);
}

/** The numbers and the texts in a result, at any depth. */
const leavesOf = (found: unknown): unknown[] =>
  typeof found === 'object' ? Object.values(found ?? {}).flatMap(leavesOf) : [found];

/** The facts that an analysis has come upon. An answer may round a figure, but not work out another or turn its sign. */
export class Findings extends Facts {
  /** The numbers with their signs. One in a text counts with both, since words may give its sign. */
  readonly #signed = new Set<number>();
  #sorted = new Float64Array();

  /** Takes in what a tool returned or the admin said. A query cannot vouch for a number by repeating it. */
  override add(found: unknown, sql = ''): this {
    const echoes = new Set(valuesOf(mentionsIn(sql.replace(FILTER, ' '))).filter((value) => value >= SMALL));

    const take = (value: number, signs: number[]) => {
      this.values.add(value);
      for (const sign of signs) this.#signed.add(sign * value);
    };

    for (const value of this.read(sql)) if (value < SMALL) take(value, [1, -1]);
    for (const leaf of leavesOf(found))
      for (const value of this.read(leaf))
        if (!echoes.has(value)) take(value, typeof leaf === 'number' ? [Math.sign(leaf)] : [1, -1]);
    return this;
  }

  override check(answer: string): Problem[] {
    this.#sorted = Float64Array.from(this.#signed).sort();
    return super.check(answer.replace(SCOPE, ' '));
  }

  protected override hasFigure(figure: Figure): boolean {
    const { readings, isPercent } = figure;
    // A loss of 4,000 may stand in a result with either sign.
    const signs = isCalledNegative(figure) ? [1, -1] : [hasMinus(figure) ? -1 : 1];
    const roundsTo = ({ value, unit }: Figure['readings'][number], factor: number) =>
      nearest(this.#sorted, value / factor).some((near) =>
        Big(near).times(factor).minus(value).abs().times(2).lte(unit),
      );
    return readings
      .filter(({ value }) => Number.isFinite(value))
      .flatMap(({ value, unit }) => signs.map((sign) => ({ value: sign * value, unit })))
      .some((reading) => roundsTo(reading, 1) || (isPercent && roundsTo(reading, 100)));
  }
}
