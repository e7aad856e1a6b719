import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  denialsIn,
  deniesAllOrders,
  doubtsIn,
  SPOKEN_STATUSES,
  saysNoStoreAnswers,
  spokenAgeIn,
  statusesIn,
} from '../../../../server/cli/drill/wording.ts';
import { packagePath } from '../../../../server/settings/package-path.ts';

// If the bot's sentences were reworded, the checker would stop reading them, and pass whatever they said.
const english = parse(readFileSync(packagePath('server/language/packs/en.yaml'), 'utf8'));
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

test('the checker reads when the backup could not answer', () => {
  const { unconfirmed, handedOffInOutage, handedOff } = english.says;

  expect(doubtsIn(about(unconfirmed))).toEqual(['D-10001']);
  expect([handedOffInOutage, handedOff].map(saysNoStoreAnswers)).toEqual([true, false]);
});

test("the checker reads a backup's age", () => {
  const notice = english.says.fromBackup.replace('{{ age }}', '2 minutes ago');

  expect(spokenAgeIn(notice)).toEqual({ words: '2 minutes ago', leastMs: 90_000, mostMs: 150_000 });
});
