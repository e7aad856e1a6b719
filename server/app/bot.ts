import type { Logger } from 'pino';
import { chain } from '../../fallbacks/chain.ts';
import { handOff } from '../../tools/hand-off.ts';
import { getOrder } from '../../tools/orders/get-order.ts';
import { limitGuesses, unlimitedGuesses } from '../../tools/orders/guesses.ts';
import { listOrders } from '../../tools/orders/list-orders.ts';
import type { Primary } from '../../tools/orders/store.ts';
import { Agent } from '../assistant/agent/agent.ts';
import { Assistant } from '../assistant/assistant.ts';
import { loadLanguages } from '../assistant/languages/language.ts';
import { openaiModel } from '../assistant/models/openai-model.ts';
import { Understanding } from '../assistant/understanding.ts';
import type { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';
import { Dispatcher } from '../workflows/dispatcher.ts';
import { loadCatalogue } from './flows.ts';
import { openOrders, openPrimary } from './orders.ts';

/** What the workflows still get when the agent has used all of its time. */
const AFTER_AGENT_MS = 4_000;

/** What the sample shop puts its outage switches on. */
export interface Replacements {
  primary?: Primary;
  modelFetch?: typeof fetch;
}

/** Everything that answers a turn: the sources, the tools over them, the flows and the assistant. */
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

  const links = settings.models.map((model) => openaiModel(model, settings.agent, replacements.modelFetch));
  const models = links.length > 0 && settings.routing !== 'workflows' ? chain(links) : undefined;

  const languages = loadLanguages();
  const catalogue = loadCatalogue(settings, tools, models, languages);
  const understanding = new Understanding(languages, catalogue.examples(languages), settings);

  const assistant = new Assistant({
    agent: models && new Agent(models, Object.values(tools), settings),
    workflows: new Dispatcher(catalogue, settings.agent.deadlineMs + AFTER_AGENT_MS, log),
    understanding,
    settings,
    log,
  });

  function close(): void {
    orders.close();
    for (const { breaker } of links) breaker.stop();
  }

  return { assistant, catalogue, router: understanding.router, orders, models: links, close };
}
