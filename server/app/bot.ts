import type { Logger } from 'pino';
import type { Smtp } from '../../fallbacks/clients/smtp.ts';
import { openCopy } from '../../fallbacks/clients/sqlite.ts';
import type { Clock } from '../../fallbacks/clock.ts';
import { localLimiter, type NewLimiter } from '../../fallbacks/limiter.ts';
import { changeTools } from '../../tools/changes/change-tools.ts';
import { type Codes, limitCodes } from '../../tools/changes/verification.ts';
import type { Custom } from '../../tools/custom/custom.ts';
import { CustomTools } from '../../tools/custom/custom-tools.ts';
import { handOff } from '../../tools/hand-off.ts';
import { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { searchKnowledge } from '../../tools/knowledge/search-knowledge.ts';
import { getOrder } from '../../tools/orders/get-order.ts';
import { limitGuesses, unlimitedGuesses } from '../../tools/orders/guesses.ts';
import { listOrders } from '../../tools/orders/list-orders.ts';
import { reportProblem } from '../../tools/orders/report-problem.ts';
import { paceNetworks, unpaced } from '../../tools/paced.ts';
import { getProduct } from '../../tools/products/get-product.ts';
import { Agent } from '../bot/agent/agent.ts';
import { Assistant } from '../bot/assistant.ts';
import type { ReadFile } from '../bot/models/images.ts';
import type { MaintenanceWindows } from '../bot/reply.ts';
import { StaffDrafts } from '../bot/staff-drafts.ts';
import { Rewording } from '../bot/worded/rewording.ts';
import { Dispatcher } from '../bot/workflows/dispatcher.ts';
import { packsOf } from '../language/packs/packs.ts';
import { Understanding } from '../language/understanding.ts';
import { type DataFolder, DESK_FILE } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import { loadCatalogue } from './flows.ts';
import { openModels } from './models.ts';
import { type GivenSources, openOrders } from './orders.ts';

/** The time that the workflows still get when the agent has used all of its own. */
const AFTER_AGENT_MS = 4_000;

/** Parts given in code: the library's sources and tools, and those that the sample shop's outage switches control. */
export interface Replacements extends GivenSources {
  tools?: Custom[];
  modelFetch?: typeof fetch;
}

/** The parts that only a running service has. */
interface FromService {
  maintenance?: MaintenanceWindows;
  readFile?: ReadFile;
  smtp?: Smtp;
  limiter?: NewLimiter;
  clock?: Clock;
}

export type Bot = ReturnType<typeof createBot>;

/** Opens the help articles. A command keeps its own index, since its folder or model may differ from the service's. */
export function openKnowledge(
  { knowledgeDir, knowledge: siteSettings, embeddings }: Settings,
  folder: DataFolder,
  log: Logger,
  clock?: Clock,
): Knowledge {
  const path = folder.file(folder.isLocked ? 'knowledge.db' : 'knowledge-for-commands.db');
  return openCopy(
    path,
    log,
    (databasePath) =>
      new Knowledge({
        folder: knowledgeDir,
        editsPath: folder.file(DESK_FILE),
        databasePath,
        embeddings,
        siteSettings,
        clock,
        log,
      }),
  );
}

/** Everything that answers a turn: the sources, the tools over them, the flows and the assistant. */
export function createBot(
  settings: Settings,
  folder: DataFolder,
  log: Logger,
  {
    tools: inCode = [],
    modelFetch,
    readFile,
    smtp,
    clock,
    limiter = localLimiter,
    maintenance = () => settings.maintenance,
    ...sources
  }: Replacements & FromService = {},
) {
  const { tone, replies } = settings.shop();
  if (tone && replies !== 'worded')
    log.warn("shop.tone has no effect on the bot's replies without `replies: worded`");

  const orders = openOrders(settings, folder, log, sources);
  const knowledge = openKnowledge(settings, folder, log, clock);
  const codes: Codes = {
    canSend: () => smtp?.breaker.health.state === 'up',
    allow: settings.rateLimits ? limitCodes(limiter) : async () => true,
  };
  const { lookup, products } = orders;
  const paced = settings.rateLimits ? paceNetworks(limiter) : unpaced;
  const { primary } = settings.orders;
  const atPrimary = primary && primary.type !== 'mongodb' ? paced : unpaced;
  const tools = {
    getOrder: atPrimary(getOrder(lookup, settings.rateLimits ? limitGuesses(limiter) : unlimitedGuesses)),
    listOrders: atPrimary(listOrders(lookup)),
    getProduct: atPrimary(getProduct(products, orders.hasProducts)),
    searchKnowledge: searchKnowledge(knowledge, () => settings.shop().language),
    ...changeTools({ orders: lookup, products, codes, timeZone: settings.timeZone }, atPrimary),
    handOff,
  };

  // `report_problem` starts a flow, so only the agent has it.
  const builtInTools = [...Object.values(tools), reportProblem];
  const builtIn = builtInTools.map(({ name }) => name);
  const custom = new CustomTools(settings, inCode, { ...tools, codes, builtIn });

  const customTools = custom.tools.map(paced);

  const agentTools = [...builtInTools, ...customTools];
  const { models, modelBreakers, chatModels, sample } = openModels(settings, log, {
    tools: agentTools,
    fetch: modelFetch,
    readFile,
  });
  const catalogue = loadCatalogue(
    settings,
    { tools, codes, custom: customTools },
    {
      models,
      languages: packsOf(settings.shop()).all.map(({ tag }) => tag),
    },
  );
  const understanding = new Understanding(
    (languages) => catalogue.examples(languages),
    settings,
    log,
    (customer) => lookup.knownOf(customer),
  );

  const assistant = new Assistant({
    agent: models && new Agent(models, agentTools, settings.agent),
    rewording: models && new Rewording(models, understanding, settings.agent),
    workflows: new Dispatcher(
      catalogue,
      tools,
      { turnMs: settings.agent.deadlineMs + AFTER_AGENT_MS, log },
      settings.models.some(({ vision }) => vision),
    ),
    understanding,
    maintenance,
    settings,
    log,
  });

  async function close(): Promise<void> {
    orders.close();
    for (const model of chatModels) model.stop();
    await Promise.all([knowledge.close(), custom.close()]);
  }

  return {
    assistant,
    staffDrafts: models && new StaffDrafts({ models, understanding, tools: Object.values(tools), settings }),
    catalogue,
    understanding,
    orders,
    tools,
    custom,
    codes,
    knowledge,
    models,
    modelBreakers,
    chatModels,
    sampleTurn: sample,
    close,
  };
}
