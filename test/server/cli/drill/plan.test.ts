import { expect, test } from 'vitest';
import { FAULTS } from '../../../../server/cli/drill/history.ts';
import { planRun } from '../../../../server/cli/drill/plan/plan.ts';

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

const struckIn = (plan) => plan.scenes.map(({ faults }) => faults.map(({ kind }) => kind));

test.for([1, 2, 3, 4, 5, 6])(
  'with seed %i, the first trouble of the primary after damage silences it',
  (seed) => {
    const scenes = struckIn(planRun(seed, 200));

    const later = scenes.slice(scenes.findIndex((kinds) => kinds.includes('backup_damaged')));
    expect(later.flat().find((kind) => FAULTS[kind] === 'primary')).toMatch(/killed|frozen|cut_off/);
  },
);

test('on two nodes, each is killed', () => {
  const { scenes } = planRun(1, 200, { nodes: 2, faults: ['service_killed'] });

  expect(scenes.flatMap(({ faults }) => faults.map(({ node }) => node)).sort()).toEqual([0, 1]);
});

test('a chosen fault comes with the outage that it needs, and no other', () => {
  expect(struckIn(planRun(1, 200, { faults: ['clock_ahead'] }))).toEqual([
    [],
    ['clock_ahead', 'primary_cut_off'],
  ]);
});
