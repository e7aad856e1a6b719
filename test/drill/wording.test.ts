import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../server/config/package-path.ts';
import { denialsIn, deniesAllOrders, SPOKEN_STATUSES, statusesIn } from '../../server/drill/wording.ts';

// If the bot's sentences were reworded, the checker would stop reading them, and pass whatever they said.
const english = parse(readFileSync(packagePath('server/assistant/languages/en.yaml'), 'utf8'));
const about = (sentence) => sentence.replace('{{ order }}', 'D-10001');

test.for([
  ...SPOKEN_STATUSES.map((status) => [english.statuses[status].says, status]),
  [english.changes.cancel_order.done, 'cancelled'],
  [english.says.alreadyCancelled, 'cancelled'],
])('the checker reads the status in "%s"', ([sentence, status]) => {
  expect(statusesIn(about(sentence))).toEqual([{ id: 'D-10001', status }]);
});

test("the checker tells the bot's denials from its doubts", () => {
  const { notFound, correctionGone, noOrders, unconfirmed, listUnconfirmed } = english.says;

  expect([notFound, correctionGone, unconfirmed].map(about).map(denialsIn)).toEqual([
    ['D-10001'],
    ['D-10001'],
    [],
  ]);
  expect([noOrders, listUnconfirmed].map(deniesAllOrders)).toEqual([true, false]);
});
