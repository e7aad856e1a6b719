import { expect, test } from 'vitest';
import { START, shopWithFlow } from '../../../support/flows.ts';
import { says, startModel } from '../../../support/model.ts';

test.for([
  ["a model's words beside a card may ask anything, so yes does not confirm it", 'Want a catalogue?', false],
  ['words that were held back leave the card to be confirmed by yes', 'Want $50?', true],
])('%s', async ([, words, isConfirmed]) => {
  const steps = `
      - { tool: cancel_order, with: { orderId: A-1057 } }
      - { word: Comfort them., from: a cancellation, onError: [{ say: Sorry. }] }`;
  const { mei } = await shopWithFlow(steps, { model: await startModel(says(words)) });
  expect((await mei.ask(START)).action).toBeDefined();

  await mei.send('yes');

  await mei.until('message:created', ({ text }) => /is now cancelled|Nothing has changed yet/.test(text));
  expect(JSON.stringify(mei.events).includes('is now cancelled')).toBe(isConfirmed);
});
