/** The turn that the speed benchmarks share. Each customer has an order of their own, so no text is met twice. */
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { begins, calls, chunks, delta, fails, inTurn, observations, orderPart } from '../support/model.ts';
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

/** It names no order, and the router leaves it to the agent. */
export const AGENT_QUESTION =
  'I am flying out soon, so could you check on the thing I bought and what I paid?';

/** About what a tokenizer makes of English and JSON. */
const CHARACTERS_PER_TOKEN = 4;
const TOKENS = new RegExp(`.{1,${CHARACTERS_PER_TOKEN}}`, 'g');

/** Ends a stream with a believable count of the prompt's tokens, since Holdline checks no count that is too low to be real. */
const ends = (reason) => (response, request) => {
  const prompt_tokens = Math.ceil(request.headers['content-length'] / CHARACTERS_PER_TOKEN);
  chunks(delta({}, reason), { choices: [], usage: { prompt_tokens, completion_tokens: 40 } })(response);
  response.end('data: [DONE]\n\n');
};

const orderOfAsker = ({ messages }) => orderOf(Number(/customer(\d+)@/.exec(messages[0].content)[1]));

const looksUp = (response, request) => calls(['get_order', { orderId: orderOfAsker(request).id }])(response);

/** Calls `reply`, with a chunk for each token of its arguments, as a real server would. */
function repliesInParts(response, request) {
  const parts = [orderPart(orderOfAsker(request).id, 'status', 'tracking', 'total')];
  const head = { id: `call_${randomUUID()}`, type: 'function', function: { name: 'reply', arguments: '' } };
  const pieces = JSON.stringify({ parts })
    .match(TOKENS)
    .map((piece) => ({ function: { arguments: piece } }));
  chunks(...[head, ...pieces].map((call) => delta({ tool_calls: [{ index: 0, ...call }] })))(response);
  ends('tool_calls')(response, request);
}

/** The peer's answer: forty words, so forty chunks. */
export const textAbout = ({ id, items: [item], total, shipments: [shipment] }) =>
  `Good news: your order ${id} with the ${item.name} has shipped. It is with ${shipment.carrier}, and the ` +
  `tracking number is ${shipment.trackingNumber}. The order total was $${total}. ` +
  'Please let me know if there is anything else I can help with today.';

const repliesInText = (response, request) =>
  inTurn(begins(textAbout(observations(request).at(-1).order)), ends('stop'))(response, request);

/** Whether a request ends in the result of the model's own call. The calls that code makes ahead have other ids. */
const hasLookedUp = ({ messages }) => messages.at(-1).tool_call_id?.startsWith('call_');

const afterLookUp = (answer) => (response, request) =>
  (hasLookedUp(request) ? answer : looksUp)(response, request);

/** What the model does for each contender. No script keeps a place, so turns may overlap. */
export const SCRIPTS = {
  twoCalls: afterLookUp(repliesInParts),
  oneCall: repliesInParts,
  workflow: fails(500),
  peer: afterLookUp(repliesInText),
};

export const MODEL_CALLS = { twoCalls: 2, oneCall: 1, workflow: 0, peer: 2 };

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

async function askAgent(customer, number) {
  const { id, total, shipments } = orderOf(number);
  const { text, orders } = await customer.ask(AGENT_QUESTION);
  for (const fact of [shipments[0].trackingNumber, `$${total}`]) expect(text).toContain(fact);
  expect(orders).toMatchObject([{ id }]);
}

async function askWorkflow(customer, number) {
  const { id, shipments } = orderOf(number);
  const reply = await customer.ask(`Where is my order ${id}?`);
  expect(reply.text).toContain(shipments[0].trackingNumber);
  expect(reply.orders).toMatchObject([{ id }]);
  return reply;
}

/** Each asks as the customer with that number, and throws unless the reply is right. */
export const TURNS = { twoCalls: askAgent, oneCall: askAgent, workflow: askWorkflow };

const LOOK_AHEAD = [
  { kind: 'tool', name: 'list_orders', outcome: 'found' },
  { kind: 'tool', name: 'get_product', outcome: 'no_product' },
];
const LOOK_UP = { kind: 'tool', name: 'get_order', outcome: 'found' };
const REPLY = [{ kind: 'model', calls: ['reply'] }, { kind: 'reply' }];

/** What the trace of a conversation's first turn must show. */
export const TRACES = {
  twoCalls: {
    route: 'agent',
    steps: [...LOOK_AHEAD, { kind: 'model', calls: ['get_order'] }, LOOK_UP, ...REPLY],
  },
  oneCall: { route: 'agent', steps: [...LOOK_AHEAD, ...REPLY] },
  workflow: {
    route: 'workflow',
    steps: [{ kind: 'flow', name: 'built-in/order_status' }, LOOK_UP, { kind: 'reply' }],
  },
};
