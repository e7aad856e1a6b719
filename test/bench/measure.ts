import { setTimeout as wait } from 'node:timers/promises';

export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function repeat(count, sample) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await sample(index));
  return samples;
}

export async function until(condition) {
  while (!(await condition())) await wait(5);
}

export function percentile(samples, share) {
  return samples.toSorted((left, right) => left - right)[Math.ceil(samples.length * share) - 1];
}

const verdictOf = (figure, target) => (figure <= target ? 'met' : 'MISSED');

/** Prints one figure beside its target. `share` picks it from the samples: 0.5 is the median, 1 the worst. */
export function report(measure, samples, share, targetMs) {
  const figure = percentile(samples, share);
  const label = { 0.5: 'median', 1: 'worst' }[share] ?? `p${share * 100}`;
  const verdict = verdictOf(figure, targetMs);
  console.log(
    `\n${measure}: ${figure.toFixed(1)} ms, ${label} of ${samples.length} (target ${targetMs} ms, ${verdict})`,
  );
}

/** Prints how a figure stands to the one that it is measured by, beside the most that it should be. */
export function reportRatio(measure, [figure, base], unit, target) {
  const ratio = figure / base;
  console.log(
    `\n${measure}: ${figure.toFixed(2)} to ${base.toFixed(2)} ${unit}, or ${ratio.toFixed(2)} (target ${target}, ${verdictOf(ratio, target)})`,
  );
}

/** The sample customer's orders among a crowd of other people's. */
export function crowd(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: `B-${index}`,
    status: 'delivered',
    customerId: `b_${index % 400}`,
    currency: 'USD',
    total: '10.00',
  }));
}
