import type { Logger } from 'pino';
import { chain } from '../../fallbacks/chain.ts';
import { handOff } from '../../tools/hand-off.ts';
import { getOrder } from '../../tools/orders/get-order.ts';
import { limitGuesses, unlimitedGuesses } from '../../tools/orders/guesses.ts';
import { listOrders } from '../../tools/orders/list-orders.ts';
import type { Primary } from '../../tools/orders/store.ts';
import { Agent } from '../assistant/agent/agent.ts';
import { Assistant } from '../assistant/assistant.ts';
import { openaiModel } from '../assistant/models/openai-model.ts';
import type { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';
import { orderStatus } from '../workflows/order-status.ts';
import { openOrders, openPrimary } from './orders.ts';

/** What the sample shop puts its outage switches on. */
export interface Replacements {
  primary?: Primary;
  modelFetch?: typeof fetch;
}

/** Everything that answers a turn: the sources, the tools over them, and the assistant. */
export function createBot(
  settings: Settings,
  folder: DataFolder,
  log: Logger,
  replacements: Replacements = {},
) {
  const orders = openOrders(
    settings,
    folder,
    log,
    replacements.primary ?? openPrimary(settings, folder, log),
  );
  const tools = {
    getOrder: getOrder(orders.lookup, settings.rateLimits ? limitGuesses() : unlimitedGuesses),
    listOrders: listOrders(orders.lookup),
    handOff,
  };

  const models = settings.models.map((model) => openaiModel(model, settings.agent, replacements.modelFetch));
  const hasAgent = models.length > 0 && settings.routing !== 'workflows';
  const agent = hasAgent ? new Agent(chain(models), Object.values(tools), settings) : undefined;
  const assistant = new Assistant({ agent, workflows: orderStatus(tools), settings, log });

  function close(): void {
    orders.close();
    for (const model of models) model.breaker.stop();
  }

  return { assistant, orders, models, close };
}
