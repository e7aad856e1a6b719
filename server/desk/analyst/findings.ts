import Big from 'big.js';
import { Facts, type Problem, valuesOf } from '../../bot/fact-check/facts.ts';
import { mentionsIn } from '../../bot/fact-check/mentions.ts';
import type { Figure } from '../../bot/fact-check/numbers.ts';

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

/** The facts that an analysis has come upon. An answer may round a figure, but not work out another. */
export class Findings extends Facts {
  #sorted = new Float64Array();

  /** Takes in what a tool returned or the admin said. A query cannot vouch for a number by repeating it. */
  override add(found: unknown, sql = ''): this {
    const echoes = new Set(valuesOf(mentionsIn(sql.replace(FILTER, ' '))).filter((value) => value >= SMALL));

    for (const value of this.read(sql)) if (value < SMALL) this.values.add(value);
    for (const value of this.read(found)) if (!echoes.has(value)) this.values.add(value);
    return this;
  }

  override check(answer: string): Problem[] {
    this.#sorted = Float64Array.from(this.values).sort();
    return super.check(answer.replace(SCOPE, ' '));
  }

  protected override hasFigure({ readings, isPercent }: Figure): boolean {
    const roundsTo = ({ value, unit }: Figure['readings'][number], factor: number) =>
      nearest(this.#sorted, value / factor).some((near) =>
        Big(near).times(factor).minus(value).abs().times(2).lte(unit),
      );
    return readings
      .filter(({ value }) => Number.isFinite(value))
      .some((reading) => roundsTo(reading, 1) || (isPercent && roundsTo(reading, 100)));
  }
}
