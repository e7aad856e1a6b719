import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Primary } from '../../tools/orders/store.ts';
import { createBot } from '../app/bot.ts';
import { openOwnStore } from '../app/orders.ts';
import { DataFolder } from '../config/data-folder.ts';
import type { Settings } from '../config/settings.ts';
import { asSampleShop, stockSampleShop } from '../demo/sample-shop.ts';
import { switchedFetch } from '../demo/switches.ts';
import type { Script } from './script.ts';

const RECOVERY_WAIT_MS = 30_000;

/** The shop's bot with switches on its sources. The backup and the index are scratch copies, so a running service is not disturbed. */
export async function openStage(given: Settings, script: Script, log: Logger) {
  const scratch = new DataFolder(mkdtempSync(join(tmpdir(), 'holdline-eval-')));
  const isSample = script.shop === 'sample';
  const settings = isSample ? asSampleShop(given) : given;

  const real = openOwnStore(settings, isSample ? scratch : new DataFolder(settings.dataDir), log);
  if (isSample) await stockSampleShop(real);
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

  const primary: Primary = {
    name: real.name,
    feed: real.feed,
    search: async (query, signal) => (await reach()).search(query, signal),
    ping: async (signal) => (await reach()).ping(signal),
    save: (orders) => real.save(orders),
    hold: () => Promise.reject(new Error('an evaluation changes no order')),
    products: {
      name: real.name,
      feed: real.products.feed,
      search: async (query, signal) => (await reach()).products.search(query, signal),
      save: (products) => real.products.save(products),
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
