import { expect, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Conversations } from '../../../server/conversations/conversations.ts';
import { currentCustomer } from '../../../server/conversations/guest-state.ts';
import { Intake } from '../../../server/conversations/intake.ts';
import { Journal } from '../../../server/conversations/journal.ts';
import { messageOf } from '../../../server/conversations/message.ts';
import { quietLog } from '../../support/scratch.ts';

const GUEST = { trust: 'anonymous', network: 'n' };

/** An intake whose every step leaves a note with its own name. */
function openIntake(replaced = {}) {
  const conversations = new Conversations(new Journal(openDatabase(':memory:')), undefined, quietLog);
  const noting = (text) => () => [{ type: 'note', text }];
  const intake = new Intake(conversations, {
    limit: async () => {},
    attachments: async () => [],
    maskSecrets: (_id, _state, text) => ({ text: text.replace('hunter2', '…'), step: noting('secrets') }),
    maskCodes: (_state, text) => ({ text: text.replace('123456', '…'), step: noting('codes') }),
    typedConsent: noting('consent'),
    contactAddress: noting('address'),
    rating: noting('rating'),
    answersByMail: () => [],
    checkDurable: () => {},
    ...replaced,
  });
  const conversationId = conversations.create('widget');
  const stored = () => conversations.journal.events(conversationId, ['message', 'note']);

  return {
    conversations,
    conversationId,
    texts: () => stored().map((event) => event.text ?? event.message.text),
    send: (more) =>
      intake.receive({
        channel: 'widget',
        conversationId,
        outsideId: 'a',
        text: 'hi',
        sender: GUEST,
        ...more,
      }),
  };
}

test('stores the masked message and the events of each step in order, as one append', async () => {
  const { conversations, send, texts } = openIntake();
  const appends = [];
  conversations.on('appended', (_id, events) => appends.push(events.length));

  await send({ text: 'hunter2 123456' });

  expect(texts()).toEqual(['… …', 'consent', 'address', 'rating', 'codes', 'secrets']);
  expect(appends).toEqual([6]);
});

test('stores nothing if a step fails, so that the message can be sent again', async () => {
  let isBroken = true;
  const { send, texts } = openIntake({
    rating() {
      if (isBroken) throw new Error('broken');
      return [];
    },
  });

  await expect(send()).rejects.toThrow('broken');
  expect(texts()).toEqual([]);

  isBroken = false;
  await send();
  expect(texts()).toEqual(['hi', 'consent', 'address', 'codes', 'secrets']);
});

test('repeats run no step and get the first id, also when they arrive together', async () => {
  const { send, texts } = openIntake();

  const ids = [...(await Promise.all([send(), send()])), await send({ text: 'other' })];

  expect(new Set(ids).size).toBe(1);
  expect(texts()).toHaveLength(6);
});

test('a sender whose token has expired is heard, and decides nothing', async () => {
  const { send, texts } = openIntake();

  await send({ sender: { trust: 'token', network: 'n', customer: { id: 'c', expiresAtMs: 1 } } });

  expect(texts()).toEqual(['hi', 'codes', 'secrets']);
});

test('a conversation takes no message from another channel', async () => {
  const { send, texts } = openIntake();

  await expect(send({ channel: 'command' })).rejects.toThrow('Connect again');
  expect(texts()).toEqual([]);
});

test.each([
  ['staff, which does not expire', { trust: 'staff', customer: { id: 'c' } }, 'staff', 'c'],
  ['an unexpired token of release 1', { customer: { id: 'c', expiresAtMs: 9e12 } }, 'token', 'c'],
  ['an expired token of release 1', { customer: { id: 'c', expiresAtMs: 1 } }, 'token', undefined],
  ['a guest of release 1', {}, 'anonymous', undefined],
])('reads the trust of %s', async (_name, sender, trust, customerId) => {
  const { conversations, conversationId, send } = openIntake();

  await send({ sender: { network: 'n', ...sender } });

  const state = conversations.state(conversationId);
  expect([state.sender.trust, currentCustomer(state)?.id]).toEqual([trust, customerId]);
});

test('a stored field that the wire does not name stays inside', () => {
  const message = { author: 'bot', text: 'Hello.', inner: 'private' };

  expect(messageOf({ id: '1', at: 'now', message })).toEqual({
    id: '1',
    at: 'now',
    author: 'bot',
    text: 'Hello.',
  });
});
