import { expect, test } from 'vitest';
import { packWords, wordsIn } from '../../../../server/cli/drill/check/vocabulary.ts';
import {
  denialsIn,
  deniesAllOrders,
  doubtsIn,
  SPOKEN_STATUSES,
  saysNoStoreAnswers,
  spokenAgeIn,
  statusesIn,
} from '../../../../server/cli/drill/wording.ts';
import { orderPart, replies } from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';
import { voice } from './sound-history.ts';

const order = 'D-10001';

// If the checker could not read the bot's replies, it would pass whatever they said.
test('the checker reads each status in a real reply, which names orders with their items', async () => {
  const shown = SPOKEN_STATUSES.map((status, index) => ({ id: `D-1000${index}`, status }));
  const orders = shown.map((one) => ({ ...one, customerId: 'c_17', items: [{ name: 'Desk lamp' }] }));
  const { mei } = await shopWith([replies(...shown.map(({ id }) => orderPart(id)))], { orders });

  const { text } = await mei.ask('hm');

  expect(statusesIn(text)).toEqual(shown);
  expect(new Set(wordsIn(text).filter((word) => !packWords().has(word)))).toEqual(new Set(['desk', 'lamp']));
});

test.for([voice.change('cancel_order', 'done', order), voice.say('alreadyCancelled', { order })])(
  'the checker reads the status in "%s"',
  (sentence) => {
    expect(statusesIn(sentence)).toEqual([{ id: order, status: 'cancelled' }]);
  },
);

test("the checker tells the bot's denials from its doubts", () => {
  const said = (...names) => names.map((name) => voice.say(name, { order }));

  expect(said('notFound', 'correctionGone', 'unconfirmed').map(denialsIn)).toEqual([[order], [order], []]);
  expect(said('noOrders', 'listUnconfirmed').map(deniesAllOrders)).toEqual([true, false]);
  expect(said('unconfirmed', 'notFound').map(doubtsIn)).toEqual([[order], []]);
  expect(said('handedOffInOutage', 'handedOff').map(saysNoStoreAnswers)).toEqual([true, false]);
});

test("the checker reads a backup's age", () => {
  const notice = voice.backupNotice(new Date(Date.now() - 120_000).toISOString());

  expect(spokenAgeIn(notice)).toEqual({ words: '2 minutes ago', leastMs: 90_000, mostMs: 150_000 });
});
