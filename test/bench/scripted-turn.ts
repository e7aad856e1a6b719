/** The turn that the speed benchmarks share. Each customer has an order of their own, so no text is met twice. */
import { expect } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { calls, observations, says, startModel } from '../support/model.ts';
import { openShop } from '../support/shop.ts';

const GOODS = ['Travel headphones', 'Ridge daypack', 'Steel bottle', 'Camp lantern', 'Rain jacket'];

export const customerOf = (number) => ({ sub: `b_${number}`, email: `customer${number}@example.com` });

export function orderOf(number) {
  const { sub, email } = customerOf(number);
  const price = `${20 + (number % 300)}.50`;
  return {
    id: `B-${1_000_000 + number}`,
    status: 'shipped',
    customerId: sub,
    email,
    placedAt: new Date(Date.UTC(2026, 0) + number * 10_000).toISOString(),
    currency: 'USD',
    total: price,
    items: [{ sku: `SKU-${number % 500}`, name: GOODS[number % GOODS.length], quantity: 1, price }],
    shippingAddress: { line1: `${number} Sample St`, city: 'Austin', postalCode: '78701', country: 'US' },
    shipments: [{ carrier: 'UPS', trackingNumber: `1Z999AA1${1_000_000_000 + number}` }],
  };
}

/** Forty words, so forty chunks, with six facts to check. */
export const replyAbout = ({ id, items: [item], total, shipments: [shipment] }) =>
  `Good news: your order ${id} with the ${item.name} has shipped. It is with ${shipment.carrier}, and the ` +
  `tracking number is ${shipment.trackingNumber}. The order total was $${total}. ` +
  'Please let me know if there is anything else I can help with today.';

/** It names no order, so none is looked up ahead of the model, and the router leaves it to the agent. */
export const AGENT_QUESTION =
  'I am flying out soon, so could you check on the thing I bought and what I paid?';

/** Asks for the customer's order, then tells of what came back. It keeps no place, so turns may overlap. */
function lookUpThenReply(response, request) {
  if (request.messages.at(-1).role === 'tool') {
    const [asked] = request.messages.at(-2).tool_calls;
    // In a later turn, Holdline has made a call of its own for the order under discussion.
    if (asked.id.startsWith('call_')) return says(replyAbout(observations(request).at(-1).order))(response);
  }
  const [, number] = /customer(\d+)@/.exec(request.messages[0].content);
  return calls(['get_order', { orderId: orderOf(Number(number)).id }])(response);
}

export const startScriptedModel = () => startModel(lookUpThenReply);

/** The built service on the embedded primary, with an order for each of that many customers. */
export function shopFor(customers, model, { env = {}, settings = {} } = {}) {
  const unlimited = Number.MAX_SAFE_INTEGER;
  return openShop({
    model,
    ownProcess: true,
    orders: [...sampleOrders(), ...Array.from({ length: customers }, (_, number) => orderOf(number))],
    settings: { tokens: { perConversation: unlimited, perDay: unlimited }, ...settings },
    env: { HOLDLINE_ROUTING: 'auto', HOLDLINE_RATE_LIMITS: 'off', ...env },
  });
}

/** Each asks as the customer with that number, and throws unless the reply is right. */
export const TURNS = {
  async agent(customer, number) {
    const order = orderOf(number);
    const reply = await customer.ask(AGENT_QUESTION);
    expect(reply).toMatchObject({ text: replyAbout(order), orders: [{ id: order.id }] });
    return reply;
  },

  async workflow(customer, number) {
    const { id } = orderOf(number);
    const reply = await customer.ask(`Where is my order ${id}?`);
    expect(reply).toMatchObject({ text: expect.stringContaining('shipped'), orders: [{ id }] });
    return reply;
  },
};

/** What the trace of a conversation's first turn must show. */
export const TRACES = {
  agent: {
    route: 'agent',
    steps: [
      { kind: 'model', calls: ['get_order'] },
      { kind: 'tool', name: 'get_order', outcome: 'found' },
      { kind: 'model', calls: [] },
      { kind: 'check', problems: [] },
    ],
  },
  workflow: {
    route: 'workflow',
    steps: [
      { kind: 'flow', name: 'built-in/order_status' },
      { kind: 'tool', name: 'get_order', outcome: 'found' },
    ],
  },
};
