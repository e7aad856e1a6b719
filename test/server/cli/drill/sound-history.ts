import { Shop } from '../../../../server/cli/drill/plan/shop.ts';
import { english } from '../../../../server/cli/drill/wording.ts';

const START_MS = Date.parse('2026-09-16T10:00:00Z');

export const ms = (seconds) => START_MS + seconds * 1_000;
export const iso = (seconds) => new Date(ms(seconds)).toISOString();
export const id = (seconds) => `m${String(seconds).padStart(3, '0')}`;

export const voice = english();
export const NOTICE = voice.say('fromBackup', { moment: 'Sep 16, 10:00 AM UTC', age: '2 seconds ago' });
export const told = (order, status) => voice.status({ id: order, status });
export const denial = (order) => voice.say('notFound', { order });

/** A message whose id and time both come from the second at which it was stored. */
export const message = (seconds, author, text, more = {}) => ({
  id: id(seconds),
  at: iso(seconds),
  author,
  text,
  ...more,
});

/** A fault that is in force between those seconds, and over at once. */
export const fault = (kind, from, until, more = {}) => ({
  kind,
  node: 0,
  struckMs: ms(from),
  fromMs: ms(from),
  untilMs: ms(until),
  mendedMs: ms(until),
  settledMs: ms(until),
  ...more,
});

const question = (seconds, text) => message(seconds, 'customer', text, { clientId: `client-${seconds}` });
const reply = (seconds, text, more) => message(seconds, 'bot', text, { replyTo: id(seconds - 1), ...more });
const primary = (seconds) => [{ name: 'mongodb', backup: false, asOf: iso(seconds) }];

/**
 * A run in which every promise is kept. Mei has D-10001 and D-10003; a guest has D-10005 and D-10007.
 *
 *   10  Mei asks about D-10001, and the primary answers
 *   20  the primary is cut off until 29, and at 21 the shop ships D-10001
 *   22  she asks again, and the backup answers as of 19
 *   30  she asks to cancel D-10003, confirms at 32, and it is written at 34
 *   40  a person takes over until 45, and she writes meanwhile
 */
export function soundRun() {
  const shop = new Shop(2, 2);
  const [first, second, guests] = shop.orders;
  const shipped = {
    ...first,
    status: 'shipped',
    shipments: [{ carrier: 'UPS', trackingNumber: '1Z999AA10000010001' }],
  };
  const cancelled = { ...second, status: 'cancelled', changes: [{ id: 'card-1' }] };
  const card = (state) => ({ id: 'card-1', kind: 'cancel_order', summary: 'Cancel order D-10003', state });

  const transcript = [
    question(10, 'Where is order D-10001?'),
    reply(11, `${told('D-10001', 'processing')} The total is $20.01.`, {
      orders: [first],
      sources: primary(11),
    }),
    question(22, 'And now?'),
    reply(23, `${told('D-10001', 'processing')}\n\n${NOTICE}`, {
      orders: [first],
      sources: [{ name: 'backup', backup: true, asOf: iso(19) }],
    }),
    question(30, 'Cancel order D-10003.'),
    reply(31, 'Please confirm.', { action: card('proposed'), sources: primary(31) }),
    message(33, 'system', 'Your request is received.', { action: card('queued') }),
    message(35, 'system', voice.change('cancel_order', 'done', 'D-10003'), { action: card('done') }),
    message(40, 'human', 'A person here.'),
    question(42, 'Thank you'),
    reply(46, voice.say('welcome'), { replyTo: id(42) }),
  ];

  const mei = visitOf(shop.customers[0], transcript, {
    decisions: [{ actionId: 'card-1', approve: true, atMs: ms(32), isAccepted: true }],
    takeovers: [{ messageId: id(40), fromMs: ms(40), untilMs: ms(45) }],
    notes: ['Private-note'],
  });
  const guest = visitOf({ ...shop.customers[1], isGuest: true }, []);

  const byShop = (seconds) => ({ atMs: ms(seconds), byShop: { fromMs: ms(seconds), untilMs: ms(seconds) } });
  const cancelling = { before: second, after: cancelled, atMs: ms(34) };
  const history = {
    seed: 7,
    mischief: 0,
    nodes: 1,
    startedMs: ms(0),
    lags: [],
    faults: [fault('primary_cut_off', 20, 29)],
    visits: [mei, guest],
    writes: [
      ...shop.orders.map((after) => ({ after, ...byShop(0) })),
      { before: first, after: shipped, ...byShop(21) },
      cancelling,
    ],
  };

  /** Makes the socket and the archive agree with the transcript again, so that only the edit itself is amiss. */
  const rewrite = (edit) => {
    mei.transcript = edit(mei.transcript).sort((left, right) => left.id.localeCompare(right.id));
    Object.assign(mei, echoesOf(mei.customer, mei.transcript));
  };

  return {
    history,
    mei,
    guest,
    cancelling,
    guestsOrder: guests,
    add: (...added) => rewrite((messages) => [...messages, ...added]),
    remove: (...seconds) =>
      rewrite((messages) => messages.filter((one) => !seconds.map(id).includes(one.id))),
    change: (seconds, fields) =>
      rewrite((messages) => messages.map((one) => (one.id === id(seconds) ? { ...one, ...fields } : one))),
  };
}

export const opened = (conversationId) => ({
  name: 'conversation:opened',
  payload: { conversationId, owner: 'bot', messages: [] },
  atMs: ms(1),
});

function echoesOf(customer, transcript) {
  const heard = [
    opened(`conversation-of-${customer.id}`),
    ...transcript.map((payload) => ({ name: 'message:created', payload, atMs: Date.parse(payload.at) })),
  ];
  return {
    heard,
    packets: heard.map((one) => JSON.stringify(one)),
    archived: transcript.map((one) => one.id),
  };
}

function visitOf(customer, transcript, more = {}) {
  const sent = transcript
    .filter(({ author }) => author === 'customer' || author === 'human')
    .map(({ id, author, clientId, text, at }) => {
      const atMs = Date.parse(at);
      return { author, clientId, text, atMs, tries: 1, ack: { id, atMs } };
    });
  const quiet = { decisions: [], takeovers: [], notes: [] };
  return { customer, sent, transcript, ...echoesOf(customer, transcript), ...quiet, ...more };
}
