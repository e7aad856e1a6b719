import { expect, test } from 'vitest';
import { cardFor, withoutSuperseded } from '../../web/widget/chat/actions.ts';
import { mayHoldCode } from '../../web/widget/chat/code.ts';
import { INITIAL_STATE, unreadCount } from '../../web/widget/chat/state.ts';

/** `a:queued` is a message about the action `a`. */
const transcript = (...steps: string[]) =>
  steps.map((step, index) => {
    const [id, state] = step.split(':');
    return { id: `${index}`, author: 'system', text: step, action: state && { id, state } };
  });

const texts = (messages) => messages.map(({ text }) => text);

test('"queued" is hidden only directly above a later state of the same change', () => {
  const messages = transcript('a:queued', 'a:done', 'b:queued', 'hello', 'b:done', 'c:queued', 'd:queued');
  expect(texts(withoutSuperseded(messages))).toEqual(texts(messages).slice(1));
  expect(unreadCount({ ...INITIAL_STATE, messages })).toBe(6);
});

test('the first loaded message about a change has its card, in its latest state', () => {
  const shown = transcript('a:awaiting_approval', 'b:proposed', 'hello', 'a:done');
  expect(shown.map((message) => cardFor(message, shown)?.state)).toEqual([
    'done',
    'proposed',
    undefined,
    undefined,
  ]);
});

test('a code is noticed however it is typed', () => {
  expect(['123456', 'It is 123 456.', '１２３４５６', '12-34-56'].map(mayHoldCode)).not.toContain(false);
  expect(mayHoldCode('Where is A-1042?')).toBe(false);
});
