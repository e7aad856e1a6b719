import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  deliveryOf,
  isFileShown,
  isShownInWidget,
  mayContinue,
  recipientOf,
  withAudience,
} from '../../../server/conversations/audience.ts';
import { moved } from '../../../server/conversations/moves.ts';
import { apply, EMPTY_STATE } from '../../../server/conversations/state.ts';

const ADDRESSES = ['mai@example.com', 'mei@example.com', 'sam@example.com'];
const ORDERS = 'mei@example.com';
const ACTS = ['leave', 'leave', 'withdraw', 'mail', 'mail', 'chat', 'reply', 'reply', 'change', 'resolve'];
const sender = { trust: 'anonymous' };

/** A guest's chat, beside a plain record of what its people have done, by which each message is judged. */
function play(steps) {
  let [state, count] = [EMPTY_STATE, 0];
  let [left, answering, isStopped] = [undefined, undefined, false];
  const [withdrawn, queued] = [new Set(), []];
  const mayGet = (address) => !isStopped && !withdrawn.has(address);

  function add(body) {
    const event = { ...withAudience(body, state), id: String(1000 + count++), at: '2026-01-01T00:00:00Z' };
    state = apply(state, event);
    return event;
  }

  function say(body, owner, expected) {
    const event = add({ type: 'message', ...body });
    for (const proved of [undefined, ...ADDRESSES]) {
      expect(isShownInWidget(event, proved)).toBe(!owner || owner === proved);
      expect(isFileShown('file', [event], proved)).toBe(!owner || owner === proved);
    }
    const delivery = deliveryOf(event, state, event.mailTo);
    expect(delivery?.refusal ? undefined : delivery?.to).toBe(expected);
    if (expected) queued.push({ event, to: expected, only: owner ?? event.mailTo });
  }

  const acts = {
    leave(email) {
      add({ type: 'contact', email, isMeant: true });
      withdrawn.delete(email);
      [left, isStopped] = [email, false];
    },
    withdraw() {
      add({ type: 'contact_withdrawn' });
      withdrawn.add(left);
      [left, answering, isStopped] = [undefined, undefined, true];
    },
    mail(email) {
      const written = queued.map(({ to }) => to);
      const mayJoin = written.includes(email) && mayGet(email) && (answering ?? left) === email;
      expect(mayContinue(email, state, written)).toBe(mayJoin);
      if (!mayJoin) return;
      say({ message: { author: 'customer', text: 'Mail' }, sender, mail: { email } }, email, undefined);
      answering = email;
    },
    chat() {
      if (!state.case) answering = undefined;
      say({ message: { author: 'customer', text: 'Chat' }, sender }, undefined, undefined);
    },
    reply() {
      add(moved('claimed'));
      say({ message: { author: 'human', text: 'Reply' } }, answering, answering ?? left);
    },
    change() {
      const message = { author: 'system', text: 'Cancelled', action: { state: 'done' } };
      say({ message, mailTo: ORDERS }, undefined, mayGet(ORDERS) ? ORDERS : undefined);
    },
    resolve: () => add(moved('resolved')),
  };

  for (const [act, address] of steps) {
    acts[act](address);
    for (const { event, to, only } of queued) {
      const now = recipientOf(event, to, state);
      if (only) expect(now).toBe(mayGet(only) ? only : '');
      else expect(now === '' ? left === undefined : mayGet(now) && [to, left].includes(now)).toBe(true);
    }
  }
}

test('whatever happens in a chat, each message reaches its own audience and no other', () => {
  const step = fc.tuple(fc.constantFrom(...ACTS), fc.constantFrom(...ADDRESSES));
  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), play), { numRuns: 200 });
});

test('an address that was stored by mistake continues nothing', () => {
  const [mai] = ADDRESSES;
  const state = { ...EMPTY_STATE, replyEmail: mai };
  expect(mayContinue(mai, state, [mai])).toBe(true);
  expect(mayContinue(mai, { ...state, misreadEmails: [mai] }, [mai])).toBe(false);
});
