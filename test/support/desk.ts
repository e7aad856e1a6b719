import { expect } from 'vitest';

export const FOR_A_PERSON = 'I want to talk to a human';

/** A customer who has asked for a person, with the notice that they got. */
export async function waiting(connecting) {
  const customer = await connecting;
  return Object.assign(customer, { handoffNotice: await customer.ask(FOR_A_PERSON) });
}

export const standingOf = (customer) => customer.received('standing:changed').at(-1) ?? customer.standing;

export const entryOf = (shop, { conversationId }) => shop.api(`/conversations/${conversationId}`);

export const timelineOf = async (shop, { conversationId }) =>
  (await shop.api(`/conversations/${conversationId}/timeline`)).items;

export async function leave(shop, customer) {
  customer.socket.close();
  await expect.poll(async () => (await entryOf(shop, customer)).customer.isOnline).toBe(false);
}
