import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Primary } from '../../../tools/orders/store.ts';
import { createBot } from '../../app/bot.ts';
import { openOwnStore, openPrimary } from '../../app/stores.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import type { Settings } from '../../settings/settings.ts';
import { asSampleShop, stockSampleShop } from '../demo/sample-shop.ts';
import { switchedFetch } from '../demo/switches.ts';
import type { Script } from './script.ts';

const RECOVERY_WAIT_MS = 30_000;

/** The shop's bot with switches on its sources. The backup and the index are scratch copies, so a running service is not disturbed. */
export async function openHarness(given: Settings, script: Script, log: Logger) {
  const scratch = new DataFolder(mkdtempSync(join(tmpdir(), 'holdline-eval-')));
  const isSample = script.shop === 'sample';
  const settings = isSample ? asSampleShop(given) : given;

  const sample = isSample ? openOwnStore(settings, scratch, log) : undefined;
  if (sample) await stockSampleShop(sample);
  const real = sample ?? openPrimary(settings, new DataFolder(settings.dataDir), log);
  const [line, model] = [switchedPrimary(real), switchedFetch()];
  const bot = createBot(settings, scratch, log, { primary: line.primary, modelFetch: model.fetch });

  async function close(): Promise<void> {
    await bot.close();
    rmSync(scratch.path, { recursive: true });
  }

  try {
    const hasOutage = script.conversations.some(({ turns }) =>
      turns.some(({ down }) => down.includes('primary')),
    );
    for (const mirror of hasOutage ? bot.orders.mirrors : []) await mirror.copyOnce();
    await bot.custom.discover();
    await bot.knowledge.sync();
    await bot.knowledge.embed();
  } catch (error) {
    await close();
    throw error;
  }

  /** Cuts off exactly these, and gives the others time to be found up again. */
  async function cut(down: string[]): Promise<void> {
    line.flip(down.includes('primary'));
    model.flip(down.includes('model'));

    const { primary, backup } = bot.orders.breakers;
    const expected = [
      down.includes('primary') ? backup : primary,
      ...(down.includes('model') ? [] : bot.modelBreakers),
    ];
    for (const breaker of expected) {
      await breaker.untilUp(AbortSignal.timeout(RECOVERY_WAIT_MS)).catch(() => {
        throw new Error(
          `The source "${breaker.name}" is down (${breaker.health.cause}), so a score would mean nothing.`,
        );
      });
    }
  }

  return { assistant: bot.assistant, cut, close };
}

/** The primary may be the shop's live one, so only our own line to it is cut. */
function switchedPrimary(real: Primary) {
  let isCut = false;
  const reach = async () => (isCut ? Promise.reject(new Error('the line to the primary is cut')) : real);

  const { products } = real;
  const primary: Primary = {
    name: real.name,
    feed: real.feed,
    search: async (query, signal) => (await reach()).search(query, signal),
    ping: async (signal) => (await reach()).ping(signal),
    writes: [],
    products: products && {
      name: real.name,
      feed: products.feed,
      search: (query, signal) => reach().then(() => products.search(query, signal)),
      save: (records) => products.save(records),
    },
    close: () => real.close(),
  };
  return {
    primary,
    flip(cut: boolean) {
      isCut = cut;
    },
  };
}
