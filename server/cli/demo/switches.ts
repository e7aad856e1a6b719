/** The demo's outage switches. Each causes a real outage, which the service has to detect as it would in production. */
import { mkdirSync } from 'node:fs';
import type { Logger } from 'pino';
import { EmbeddedOrders } from '../../../tools/shops/embedded.ts';
import { openOwnStore } from '../../app/stores.ts';
import { streamFetch } from '../../bot/models/stream-fetch.ts';
import type { DataFolder } from '../../settings/data-folder.ts';
import type { Settings } from '../../settings/settings.ts';
import { findMongod, HOW_TO_GET_MONGOD, Mongod } from './mongod.ts';

export type Switch = (isCut: boolean) => void;

/** An embedded primary whose switch closes the database under its readers. */
export function switchedEmbedded(settings: Settings, folder: DataFolder) {
  const primary = new EmbeddedOrders(folder.file('orders.db'));
  return {
    primary,
    settings,
    flip: (isCut: boolean) => (isCut ? primary.close() : primary.reopen()),
    dispose: async () => {},
  };
}

/** A MongoDB primary whose switch freezes the server's process: the outage that is hardest to notice. */
export async function switchedMongo(base: Settings, folder: DataFolder, log: Logger) {
  const binary = await findMongod();
  if (!binary) throw new Error(`There is no mongod on this machine. ${HOW_TO_GET_MONGOD}`);

  mkdirSync(folder.file('mongodb'));
  const mongod = await Mongod.create({ binary, folder: folder.file('mongodb'), replicaSet: true });
  process.once('exit', () => mongod.kill());
  await mongod.start();

  const settings = { ...base, mongo: { ...base.mongodb, uri: mongod.uri } };
  return {
    primary: openOwnStore(settings, folder, log),
    settings,
    flip: (isCut: boolean) => (isCut ? mongod.freeze() : mongod.thaw()),
    dispose: () => mongod.kill(),
  };
}

/** A `fetch` for the model, whose switch drops requests under way and fails new ones. */
export function switchedFetch(): { fetch: typeof fetch; flip: Switch } {
  let line = new AbortController();

  return {
    fetch: (url, init) =>
      streamFetch(url, {
        ...init,
        signal: AbortSignal.any([line.signal, ...(init?.signal ? [init.signal] : [])]),
      }),
    flip(isCut) {
      if (isCut) line.abort(new Error('the line to the model is cut'));
      else if (line.signal.aborted) line = new AbortController();
    },
  };
}
