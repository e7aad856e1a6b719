import express, { type Router } from 'express';
import { z } from 'zod';
import type { Order } from '../../../tools/orders/order.ts';
import type { Internals } from '../../app/service.ts';
import { signIdentity } from '../../channels/widget/identity.ts';
import type { EventOf } from '../../conversations/events.ts';
import type { DemoShop, DemoSignIn, DemoState, SwitchName } from '../../protocol/demo.ts';
import { parsePayload, Refused } from '../../protocol/refusal.ts';
import { packagePath } from '../../settings/package-path.ts';
import { CUSTOMERS, SHOP_NAME } from './sample-shop.ts';
import type { Switch } from './switches.ts';

const signInSchema = z.object({ customerId: z.string() });
const switchSchema = z.object({ name: z.enum(['primary', 'model']), cut: z.boolean() });

/** The sample shop's page and the routes behind its panel. They ask for no key. */
export function demoPages(
  { conversations, identitySecret, status }: Internals,
  orders: Order[],
  switches: Partial<Record<SwitchName, Switch>>,
): Router {
  const { journal } = conversations;
  const cut: DemoState['cut'] = { primary: false, ...(switches.model && { model: false }) };
  let lastTurn: EventOf<'turn'> | undefined;

  conversations.on('appended', (_conversationId, events) => {
    lastTurn = events.find((event) => event.type === 'turn') ?? lastTurn;
  });

  function state(): DemoState {
    if (!lastTurn) return { status: status(), cut, lastTurn: null };

    const { conversationId, trace } = lastTurn;
    const question = journal.events(conversationId, ['message']).find(({ id }) => id === trace.replyTo);
    const owner = journal.state(conversationId)?.owner ?? 'bot';
    return { status: status(), cut, lastTurn: { question: question?.message.text ?? '', owner, trace } };
  }

  const routes = express.Router().use(express.static(packagePath('dist/web/demo')));
  routes.use('/demo', express.json());

  routes.get('/demo/shop', (_request, response) => {
    const orderIdsOf = (customerId: string) =>
      orders.filter((order) => order.customerId === customerId).map(({ id }) => id);
    const customers = CUSTOMERS.map((customer) => ({ ...customer, orderIds: orderIdsOf(customer.id) }));
    response.json({ name: SHOP_NAME, customers } satisfies DemoShop);
  });

  routes.post('/demo/sign-in', async ({ body }, response) => {
    const { customerId } = parsePayload(signInSchema, body);
    const customer = CUSTOMERS.find(({ id }) => id === customerId);
    if (!customer) throw new Refused('not_found', 'There is no such sample customer.');
    response.json({ identity: await signIdentity(customer, identitySecret) } satisfies DemoSignIn);
  });

  routes.get('/demo/state', (_request, response) => {
    response.json(state());
  });

  routes.post('/demo/switches', ({ body }, response) => {
    const change = parsePayload(switchSchema, body);
    const flip = switches[change.name];
    if (!flip) throw new Refused('conflict', 'No model is configured.');

    flip(change.cut);
    cut[change.name] = change.cut;
    response.json(state());
  });

  routes.post('/demo/release', (_request, response) => {
    if (lastTurn) conversations.release(lastTurn.conversationId);
    response.json(state());
  });

  return routes;
}
