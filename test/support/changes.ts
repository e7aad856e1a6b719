import { expect } from 'vitest';
import { openShop } from './shop.ts';

export const decide = (customer, { action }, approve = true) =>
  customer.socket.emitWithAck('action:decide', { actionId: action.id, approve });

/** The message in which a card reaches a state. */
export const reaches = (customer, { action }, state) =>
  customer.until(
    'message:created',
    (message) => message.action?.id === action.id && message.action.state === state,
  );

export const statesOf = (customer, { action }) =>
  customer
    .received('message:created')
    .flatMap((message) => (message.action?.id === action.id ? message.action.state : []));

/** Presses the button, and gives the message of the state that should follow. */
export async function confirm(customer, card, state = 'done') {
  expect(card.action, card.text).toMatchObject({ state: 'proposed' });
  expect(await decide(customer, card)).toEqual({ ok: true });
  return reaches(customer, card, state);
}

/** Says each thing in turn, and gives the last reply. */
export async function talk(customer, ...texts) {
  const replies = [];
  for (const text of texts) replies.push(await customer.ask(text));
  return replies.at(-1);
}

export const orderIn = async (shop, id) => (await shop.api(`/orders/${id}`)).orders[0];

export const listed = async (shop, list = 'todo') => (await shop.api(`/changes?list=${list}`)).changes;

export const untilDelivered = (shop) => expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);

/** The code in the nth email. */
export async function codeIn(smtp, index = 0) {
  await expect.poll(() => smtp.mails.length).toBeGreaterThan(index);
  return /\d{6}/.exec(smtp.mails[index].text)[0];
}

export const CANCEL = ['cancel_order', { orderId: 'A-1057', reason: 'no longer needed' }];

export async function withCard(options = {}) {
  const shop = await openShop(options);
  const mei = await shop.signIn();
  return { shop, mei, card: await mei.ask('Cancel order A-1057') };
}

export async function expectUntouched(shop) {
  await untilDelivered(shop);
  expect(await orderIn(shop, 'A-1057')).toMatchObject({ status: 'processing' });
}
