import { expect, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { startService } from '../../server/app/service.ts';
import { openPrimary } from '../../server/app/stores.ts';
import { SAMPLE_PRODUCTS, sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { DataFolder } from '../../server/settings/data-folder.ts';
import { loadSettings } from '../../server/settings/settings.ts';
import { connect, IDENTITY_SECRET, identityOf, MEI } from './customer.ts';
import { copyIndex, migratedFolder } from './migrated-folder.ts';
import { startProcess } from './process.ts';
import { quietLog, scratchFile, scratchFiles, scratchFolder } from './scratch.ts';
import { CHEAP_PASSWORDS, call } from './staff.ts';

const API_KEY = 'a-key-for-tests';

/** So long that a healthy primary always wins, however busy the machine. Tests of the hedge set their own. */
const PATIENT = { hedgeMs: 5_000, deadlineMs: 10_000 };

/** A resolve is final at once, so that no test waits for it. Tests of the undo set their own time. */
const AT_ONCE = { undoResolveMs: 0 };

/** Settings that leave the hedge and the deadline at their defaults. */
export const DEFAULT_PACE = { orders: { hedgeMs: undefined, deadlineMs: undefined } };

export function environmentOf({
  mongo,
  model,
  settings = {},
  env = {},
  flows,
  articles,
  dataDir = scratchFolder(),
}) {
  const file = {
    ...settings,
    orders: { ...PATIENT, ...settings.orders },
    desk: { ...AT_ONCE, ...settings.desk },
  };
  return {
    PORT: '0',
    HOLDLINE_DATA_DIR: dataDir,
    HOLDLINE_CONFIG: scratchFile('holdline.yaml', stringify(file)),
    HOLDLINE_IDENTITY_SECRET: IDENTITY_SECRET,
    HOLDLINE_API_KEY: API_KEY,
    HOLDLINE_WORKFLOWS_DIR: flows && scratchFiles(flows),
    HOLDLINE_KNOWLEDGE_DIR: articles && scratchFiles(articles),
    MONGODB_URI: mongo?.uri,
    OPENAI_BASE_URL: model?.url,
    HOLDLINE_ROUTING: model ? 'agent' : 'auto',
    ...env,
  };
}

export const settingsFrom = (options) => loadSettings(environmentOf(options));

/** What customers and other systems can do with a running shop. */
export function front(url) {
  const withKey = (route, body = undefined) => call(url, route, body, { authorization: `Bearer ${API_KEY}` });
  const api = (path, body = undefined) => withKey(`${body ? 'POST' : 'GET'} ${path}`, body);

  const status = () => api('/status');
  const stateOf = async (name) => (await status()).sources.find((source) => source.name === name).state;

  return {
    url,
    api,
    call: withKey,
    status,
    signIn: async (claims = MEI, auth = {}) => connect(url, { identity: await identityOf(claims), ...auth }),
    guest: (auth = {}) => connect(url, auth),
    turnsOf: async ({ conversationId }) => (await api(`/conversations/${conversationId}`)).turns,
    until: (name, state) => expect.poll(() => stateOf(name)).toBe(state),
  };
}

/**
 * The real service over the sample orders, with its backup filled. Pass `orders: null` to store none
 * and wait for nothing, and `ownProcess` for the built `holdline serve`, which can be killed.
 * Its data folder is a copy of a migrated one, unless `dataDir` names another.
 * With `locked`, a service in this process locks its data folder as `holdline serve` does.
 */
export async function openShop({
  orders = sampleOrders(),
  products = SAMPLE_PRODUCTS,
  ownProcess = false,
  locked = false,
  realPasswordCost = false,
  clock = undefined,
  dataDir = undefined,
  ...options
} = {}) {
  const environment = environmentOf({ ...options, dataDir: dataDir ?? (await migratedFolder()) });
  const settings = loadSettings(environment);
  const folder = new DataFolder(settings.dataDir);
  if (!dataDir && !ownProcess && !locked) await copyIndex(folder, settings.knowledgeDir);
  const primary = openPrimary(settings, folder, quietLog);
  if (orders) await Promise.all([primary.save(orders), primary.products.save(products)]);

  const running = ownProcess
    ? await startElsewhere(environment, primary)
    : await startHere(settings, folder, locked, {
        primary,
        clock,
        passwordCost: realPasswordCost ? undefined : CHEAP_PASSWORDS,
      });
  const shop = { ...running, ...front(running.url), dataDir: folder.path };
  if (orders) await untilFilled(running.status ?? shop.status, primary.name, ownProcess ? 25 : 5);
  return shop;
}

function untilFilled(status, primaryName, interval) {
  const isFilled = ({ backup, sources }) =>
    backup.asOf !== null &&
    backup.products > 0 &&
    ['backup', primaryName].every((name) => sources.find((source) => source.name === name).state === 'up');
  return expect.poll(status, { interval }).toSatisfy(isFilled);
}

function startElsewhere(environment, primary) {
  primary.close();
  return startProcess(['serve'], environment);
}

async function startHere(settings, folder, locked, extras) {
  const unlock = locked ? folder.lock() : undefined;
  const service = await startService(settings, folder, quietLog, extras);
  let stopped: Promise<void>;
  const stop = () => {
    stopped ??= service.stop().finally(unlock);
    return stopped;
  };
  onTestFinished(stop);
  return {
    url: service.url,
    stop,
    status: service.status,
    primary: extras.primary,
    conversations: service.conversations,
    take: service.take,
  };
}
