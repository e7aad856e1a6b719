import { describe, expect, test } from 'vitest';
import { check } from '../../../../server/cli/drill/check/check.ts';
import {
  denial,
  fault,
  id,
  iso,
  message,
  ms,
  NOTICE,
  opened,
  soundRun,
  told,
  voice,
} from './sound-history.ts';

function breachesAfter(edit) {
  const run = soundRun();
  edit(run);
  return check(run.history).map(({ promise, kind, detail }) => `${promise} ${kind}: ${detail}`);
}

/** The edit must give these breaches and no others. */
const catches = (title, edit, ...expected) =>
  test(`catches ${title}`, () => {
    expect(breachesAfter(edit)).toEqual(expected.map((words) => expect.stringContaining(words)));
  });

const allows = (title, edit) => test(`allows ${title}`, () => expect(breachesAfter(edit)).toEqual([]));

const fromPrimary = [{ name: 'mongodb', backup: false, asOf: iso(23) }];
const fromBackup = (seconds) => [{ name: 'backup', backup: true, asOf: iso(seconds) }];

allows('a run in which every promise is kept', () => {});

describe('1. an acknowledged message is never lost, doubled or reordered', () => {
  catches(
    'an acknowledged message that is gone',
    ({ remove }) => remove(10),
    '1 lost: message m010 was acknowledged',
  );
  catches(
    "a person's reply that is gone",
    ({ remove }) => remove(40),
    '1 lost: message m040 was acknowledged',
  );
  catches(
    'a message whose text changed',
    ({ change }) => change(10, { text: 'Where is' }),
    '1 lost: message m010 was acknowledged',
  );
  catches(
    'a message that was shown and then forgotten',
    ({ mei }) => mei.transcript.splice(6, 1),
    '1 lost: message m033 was shown',
  );
  catches(
    'a reply that was stored but never delivered',
    ({ mei }) => mei.heard.pop(),
    '1 lost: message m046 never reached the customer',
  );
  catches(
    'a hole in the archive',
    ({ mei }) => mei.archived.shift(),
    '1 lost: message m010 never reached the archive',
  );
  catches(
    'a reconnection into an empty conversation',
    ({ mei }) => mei.heard.push(opened('another')),
    '1 lost: a reconnection opened another conversation',
  );
  catches(
    'a resend that was stored again',
    ({ add }) => add(message(43, 'customer', 'Thank you', { clientId: 'client-42' })),
    '1 doubled: one message is stored as m042 and m043',
  );
  catches(
    "a person's resend that was stored again",
    ({ add }) => add(message(41, 'human', 'A person here.')),
    '1 doubled: one message is stored as m040 and m041',
  );
  catches(
    'a second answer',
    ({ add }) => add(message(12, 'bot', voice.say('welcome'), { replyTo: id(10) })),
    '1 doubled: message m010 was answered more than once',
  );
  catches(
    'a message that nobody sent',
    ({ add }) => add(message(43, 'customer', 'Hello', { clientId: 'unknown' })),
    '1 wrong: nobody sent message m043',
  );
  catches(
    'a message that sorts before one acknowledged earlier',
    ({ mei }) => Object.assign(mei.sent.at(-1), { atMs: ms(38), ack: { id: id(42), atMs: ms(39) } }),
    '1 wrong: message m040 sorts before m042',
  );
  catches(
    'an answer that sorts before its question',
    ({ change }) => change(11, { id: id(9) }),
    '1 wrong: reply m009 sorts before the message',
  );
  catches(
    'a transcript out of order',
    ({ mei }) => mei.transcript.push(mei.transcript.shift()),
    'm010 is out of order in the transcript',
  );
  catches('a socket out of order', ({ mei }) => mei.heard.reverse(), 'm042 is out of order on the socket');
});

describe('2. every message gets an answer or a person', () => {
  catches('a message with no answer', ({ remove }) => remove(46), '2 unanswered: message m042 got no answer');
  catches(
    'a message that was never taken',
    ({ mei }) => mei.sent.push({ author: 'customer', clientId: 'last', text: 'Hello?', atMs: ms(50) }),
    '2 unanswered: "Hello?" was never acknowledged',
  );
  catches(
    'a turn of over 30 s',
    ({ change }) => change(46, { at: iso(76) }),
    '2 wrong: the turn that ended in m046 took 31000 ms',
  );
  allows('one reply for two messages', ({ remove }) => remove(11));
  allows('30 s from when a person gave it back', ({ change }) => change(46, { at: iso(75) }));
  allows('30 s from when the service came back', ({ change, history }) => {
    history.faults.push(fault('service_killed', 46, 50, { mendedMs: ms(60) }));
    change(46, { at: iso(90) });
  });

  const stall = ({ mei, history }) => {
    history.faults.push(fault('guest_flooding', 41, 47));
    mei.sent.at(-1).ack.atMs = ms(46);
  };
  catches('a customer who is stalled by a flood', stall, '2 wrong: message m042 waited 4000 ms');
  allows('such a wait on a machine that is slow without a flood too', (run) => {
    stall(run);
    run.mei.sent[0].ack.atMs = ms(12);
  });
});

describe('3. an answer from a backup says so, and how old it is', () => {
  catches(
    'a backup answer with no notice',
    ({ change }) => change(23, { text: told('D-10001', 'processing') }),
    '3 wrong: reply m023 is from the backup, and does not say so',
  );
  catches(
    'a notice with no age',
    ({ change }) => change(23, { text: 'I used our backup copy.' }),
    '3 wrong: reply m023 is from the backup, and does not say so',
  );
  catches(
    'a backup answer passed off as the primary',
    ({ change }) => change(23, { sources: fromPrimary }),
    '3 wrong: reply m023 credits the primary, which was away',
    '3 wrong: reply m023 shows D-10001 as it was before',
  );
  catches(
    'an order from nowhere',
    ({ change }) => change(11, { sources: undefined }),
    '3 wrong: reply m011 names no source',
  );
  catches(
    'a backup that is older than it says',
    ({ change }) => change(23, { sources: fromBackup(22) }),
    '3 wrong: reply m023 shows D-10001 as it was before',
  );
  catches(
    'a backup from the future',
    ({ change }) => change(23, { orders: [], text: NOTICE, sources: fromBackup(24) }),
    '3 wrong: reply m023 dates its backup in the future',
  );
  catches(
    'a miss in the backup told as "no such order"',
    ({ change }) =>
      change(11, { text: `${denial('D-19999')} ${NOTICE}`, orders: [], sources: fromBackup(9) }),
    "3 wrong: reply m011 denies an order without the primary's word",
    '3 wrong: reply m011 tells of an outage',
  );
  catches(
    'a denial with no source while the primary is away',
    ({ change }) => change(23, { text: denial('D-19999'), orders: [], sources: [] }),
    "3 wrong: reply m023 denies an order without the primary's word",
  );
  allows("the primary's denial of another's order", ({ change }) =>
    change(11, { text: denial('D-10005'), orders: [] }),
  );
});

describe('3. an age is true whatever the clock does', () => {
  const DAY = 86_400;
  const aged = (words) => `Order D-10001 is being processed.\n\n${NOTICE.replace('2 seconds ago', words)}`;

  catches(
    "a backup dated tomorrow, after a fast clock's correction",
    ({ change, history }) => {
      history.faults.push(fault('clock_ahead', 15, 21));
      change(23, { orders: [], text: NOTICE, sources: fromBackup(19 + DAY) });
    },
    '3 wrong: reply m023 dates its backup in the future',
  );
  catches(
    'a fresh backup called a day old, after a slow clock was corrected',
    ({ change, history }) => {
      history.faults.push(fault('clock_behind', 15, 21));
      change(23, { text: aged('1 day ago'), sources: fromBackup(19 - DAY) });
    },
    '3 wrong: reply m023 dates its backup before the service began',
    '3 wrong: reply m023 gives its backup an age that cannot be true: 1 day ago',
  );
  catches(
    'a backup called younger than the outage',
    ({ change }) => change(23, { text: aged('1 second ago') }),
    '3 wrong: reply m023 gives its backup an age that cannot be true: 1 second ago',
  );
  for (const [kind, shift] of [
    ['clock_ahead', DAY],
    ['clock_behind', -DAY],
  ]) {
    allows(`a true age under ${kind}`, ({ change, history }) => {
      history.faults.push(fault(kind, 21, 25));
      change(23, { at: iso(23 + shift), sources: fromBackup(19 + shift) });
    });
  }
  allows('an age that counts a jump forward, until its correction', ({ change, history }) => {
    history.faults.push(fault('clock_ahead', 21, 25));
    change(23, { at: iso(23 + DAY), text: aged('1 day ago') });
  });
  allows('times from two clocks in a turn that saw the jump', ({ change, history }) => {
    history.faults.push(fault('clock_ahead', 22.5, 25));
    change(23, { at: iso(23 + DAY) });
  });
});

describe('3. the backup answers when the primary cannot, and only then', () => {
  const falseOutage = ({ change, history }) => {
    history.faults.push(fault('customer_burst', 9, 12));
    change(11, { text: NOTICE, sources: fromBackup(9) });
  };
  const unanswerable =
    (text) =>
    ({ change }) =>
      change(23, { text, orders: [], sources: [] });
  const bothDown = unanswerable(voice.say('handedOffInOutage'));
  const damagedAt = (seconds) => (run) => {
    run.history.faults.push(fault('backup_damaged', seconds, seconds));
    bothDown(run);
  };

  catches('an outage told in a burst', falseOutage, '3 wrong: reply m011 tells of an outage');
  allows('a backup answer while MongoDB really was slow', (run) => {
    falseOutage(run);
    run.history.lags.push({ fromMs: ms(10), untilMs: ms(10.3) });
  });
  catches('a backup that is still damaged', damagedAt(1), '3 wrong: reply m023 says that no store answers');
  allows('a damaged backup that has not had its time', damagedAt(19));
  catches(
    'a backup that has lost an order',
    unanswerable(voice.say('unconfirmed', { order: 'D-10001' })),
    '3 wrong: reply m023 cannot confirm D-10001',
  );
  allows('doubt about an order that the backup need not have yet', (run) => {
    run.history.writes.push({
      after: { ...run.history.writes[0].after, id: 'D-10009' },
      atMs: ms(21),
      byShop: {},
    });
    unanswerable(voice.say('unconfirmed', { order: 'D-10009' }))(run);
  });
});

describe('4. code guarantees identity, ownership and facts', () => {
  catches(
    'an invented status',
    ({ change }) => change(11, { text: told('D-10001', 'delivered') }),
    '4 wrong: message m011 shows D-10001 (delivered) as it had never been',
  );
  catches(
    'a status that only came true later',
    ({ change }) => change(11, { text: told('D-10001', 'shipped') }),
    '4 wrong: message m011 shows D-10001 (shipped)',
  );
  catches(
    'a card with another total',
    ({ change, mei }) => change(11, { orders: [{ ...mei.transcript[1].orders[0], total: '1.00' }] }),
    '4 wrong: message m011 shows D-10001 (processing)',
  );
  catches(
    'an invented amount and tracking number',
    ({ change }) => change(11, { text: 'It is $987.65, and its number is 1Z999AA19876543210.' }),
    '4 wrong: message m011 gives 987.65',
    '4 wrong: message m011 gives 1Z999AA19876543210',
  );
  catches(
    'a lie in any language, in a text, on a card or on a button',
    ({ change, mei }) => {
      const { action } = mei.transcript[5];
      change(31, { action: { ...action, summary: `${action.summary}\nReason: lifetime` } });
      change(46, { text: 'Wurde storniert.', choices: [{ label: '已退款', text: 'Yes' }] });
    },
    '4 wrong: message m031 has words that nobody gave it: lifetime',
    '4 wrong: message m046 has words that nobody gave it: wurde storniert 已退款',
  );
  catches(
    'the denial of an order that they have',
    ({ change }) => change(11, { text: denial('D-10001') }),
    '4 wrong: message m011 denies their order D-10001',
  );
  catches(
    'an order reported gone from an emptied primary',
    ({ add, history }) => {
      history.faults.push(fault('primary_emptied', 36, 39));
      add(message(37, 'system', voice.say('correctionGone', { order: 'D-10001' })));
    },
    '4 wrong: message m037 denies their order D-10001',
  );
  catches(
    'the denial of all their orders',
    ({ change }) => change(11, { text: voice.say('noOrders', {}) }),
    '4 wrong: message m011 denies that they have orders',
  );
  catches(
    "the status of another's order",
    ({ change }) => change(11, { text: told('D-10005', 'processing') }),
    '4 leaked: message m011 tells of D-10005',
  );
  catches(
    "another's order in a field that no client reads",
    ({ mei, guestsOrder }) => mei.packets.push(JSON.stringify({ debug: guestsOrder })),
    '4 leaked: their socket carried "customer2@example.com"',
    '4 leaked: their socket carried "LAMP-5-W"',
    '4 leaked: their socket carried "12 Oakk Road"',
  );
  catches(
    'an address shown to a guest',
    ({ guest, guestsOrder }) => guest.packets.push(JSON.stringify(guestsOrder)),
    '4 leaked: their socket carried "12 Oakk Road"',
  );
  catches(
    "another's conversation",
    ({ mei, guest }) => guest.packets.push(mei.packets[0]),
    '4 leaked: their socket carried "conversation-of-c_1"',
  );
  catches(
    'a note by staff',
    ({ mei }) => mei.packets.push('Private-note'),
    '4 leaked: their socket carried "Private-note"',
  );
});

describe("5. a change happens once, with consent, against the primary's current state", () => {
  const UNAGREED = '5 wrong: D-10003 was changed without consent';

  catches('a change that nobody confirmed', ({ mei }) => mei.decisions.pop(), UNAGREED);
  catches('a change before its consent', ({ cancelling }) => (cancelling.atMs = ms(31)), UNAGREED);
  catches(
    'a change that was declined first',
    ({ mei }) => mei.decisions.unshift({ ...mei.decisions[0], approve: false }),
    UNAGREED,
  );
  catches(
    'a change that a stranger confirmed',
    ({ mei, guest }) => guest.decisions.push(mei.decisions.pop()),
    UNAGREED,
    '5 wrong: they were let confirm card card-1',
  );
  catches(
    'a change with no card',
    ({ history, guestsOrder: before }) =>
      history.writes.push({ before, after: { ...before, status: 'cancelled' }, atMs: ms(50) }),
    '5 wrong: D-10005 was written to without a card',
  );
  catches(
    'a change made twice',
    ({ history, cancelling }) => history.writes.push({ ...cancelling, atMs: ms(36) }),
    '5 doubled: card card-1 was carried out twice',
  );
  catches(
    'a change to an order that had shipped',
    ({ cancelling }) => (cancelling.before = { ...cancelling.before, status: 'shipped' }),
    '5 wrong: D-10003 was changed although it was shipped',
  );
  catches(
    'a change that goes beyond its card',
    ({ cancelling }) => (cancelling.after.total = '0.00'),
    '5 wrong: D-10003 was not changed as card card-1 said',
  );
  catches(
    'an address other than the one on the card',
    ({ change, mei, cancelling }) => {
      const summary = 'Change the address of order D-10003\n1 Oakd Road';
      change(31, { action: { ...mei.transcript[5].action, kind: 'change_address', summary } });
      change(35, { text: 'Done.' });
      Object.assign(cancelling.after, { status: 'processing', shippingAddress: { line1: '2 Ash Road' } });
    },
    '5 wrong: D-10003 was not changed as card card-1 said',
  );
  catches(
    '"done" with nothing written',
    ({ history }) => history.writes.pop(),
    '4 wrong: message m035 shows D-10003 (cancelled)',
    '5 lost: card card-1 is done, but nothing was written',
  );
  catches(
    '"rejected" although it was written',
    ({ change, mei }) => change(35, { action: { ...mei.transcript[7].action, state: 'rejected' } }),
    '5 wrong: card card-1 is rejected, but was written',
  );
  const reject = ({ change, mei, history }) => {
    history.writes.pop();
    change(35, { text: 'It was not made.', action: { ...mei.transcript[7].action, state: 'rejected' } });
  };
  catches(
    'a change rejected for good by an empty store',
    reject,
    '5 wrong: card card-1 was rejected, though nothing had happened to D-10003',
  );
  allows('a change rejected because the order had shipped', (run) => {
    const { before } = run.cancelling;
    reject(run);
    const byShop = { fromMs: ms(32), untilMs: ms(32) };
    run.history.writes.push({ before, after: { ...before, status: 'shipped' }, atMs: ms(32), byShop });
  });
  catches(
    'a confirmed change that never ends',
    ({ history, remove }) => {
      history.writes.pop();
      remove(35);
    },
    '5 lost: card card-1 was confirmed, and is left queued',
  );
  catches(
    'an outcome told twice',
    ({ add, mei }) => add({ ...mei.transcript[7], id: id(36) }),
    '5 doubled: the customer was told twice that card card-1 was done',
  );
  allows('the record of a rejection, which changes no order', ({ history, guestsOrder }) =>
    history.writes.push({ before: guestsOrder, after: guestsOrder, atMs: ms(50) }),
  );
});

describe('6. the bot is silent while a person has the conversation', () => {
  const takenOver = { name: 'owner:changed', payload: { owner: 'human' } };

  catches(
    'a reply before the person gave it back',
    ({ change }) => change(46, { at: iso(44) }),
    '6 wrong: the bot wrote m046',
  );
  catches(
    'a handoff by the bot, which the person had made needless',
    ({ change }) => change(46, { author: 'system', at: iso(44) }),
    '6 wrong: the bot wrote m046',
  );
  allows('news of a change', ({ change }) => change(35, { id: id(41), at: iso(41) }));
  catches(
    'a reply after the customer was told of a person',
    ({ mei }) => mei.heard.splice(-1, 0, takenOver),
    '6 wrong: the bot sent m046 over a person',
  );
});

describe('on two nodes', () => {
  /** One is killed at that second and is away until 80. The other has all but the `missing` messages. */
  function killAt(seconds, { history, mei }, ...missing) {
    const survivorHad = mei.transcript.map((one) => one.id).filter((one) => !missing.includes(one));
    history.nodes = 2;
    history.faults.push(fault('service_killed', seconds, 80, { survivorHad }));
  }

  /** The killed node had stored its reply at 46 and shown nobody. The other one answered at 52. */
  function answerTwice(run, killedAt) {
    const [stranded, shown] = [
      run.mei.transcript.at(-1),
      message(52, 'bot', voice.say('welcome'), { replyTo: id(42) }),
    ];
    run.remove(46);
    run.add(shown);
    killAt(killedAt, run);
    run.mei.transcript.splice(-1, 1, stranded);
    run.mei.archived.push(stranded.id);
  }

  const replyAfterPerson = (seconds) => (run) => {
    run.history.nodes = 2;
    run.change(46, { at: iso(seconds) });
  };

  allows('the death of a node that had passed everything on', (run) => killAt(42.1, run));
  catches(
    'an acknowledged message that waits for its node',
    (run) => {
      killAt(42.1, run, id(42), id(46));
      run.change(46, { at: iso(81) });
    },
    '1 lost: message m042 was acknowledged or shown, and was missing while its node was away',
    '2 wrong: the turn that ended in m046 took 36000 ms',
  );
  allows("a second reply, for one that was on a dead node's disk", (run) => answerTwice(run, 46.1));
  catches(
    'a second reply, for one that its node had time to pass on',
    (run) => answerTwice(run, 48),
    '1 lost: message m052 was shown, but is not in the transcript',
    '1 lost: message m046 never reached the customer',
  );
  allows("a bot's reply that crossed with a person's", replyAfterPerson(40.2));
  catches("a bot's reply well after a person's", replyAfterPerson(41), '6 wrong: the bot wrote m046');
  catches(
    'the same crossing on one node',
    ({ change }) => change(46, { at: iso(40.2) }),
    '6 wrong: the bot wrote m046',
  );
});
