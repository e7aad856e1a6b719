import { expect, test } from 'vitest';
import { FAULTS } from '../../server/drill/history.ts';
import { planRun } from '../../server/drill/plan/plan.ts';

test('a seed fixes the plan', () => {
  expect(planRun(3, 200)).toEqual(planRun(3, 200));
  expect(planRun(3, 200).scenes).not.toEqual(planRun(5, 200).scenes);
});

test.for([1, 200, 1_500])('a plan for %i messages has that many, and every fault', (messages) => {
  const { scenes } = planRun(1, messages);

  const said = scenes.flatMap(({ errands }) => errands.flatMap(({ says }) => says));
  const struck = scenes.flatMap(({ faults }) => faults.map(({ kind }) => kind));
  expect(said.length).toBeGreaterThanOrEqual(messages);
  expect(new Set(struck)).toEqual(new Set(Object.keys(FAULTS)));
});
