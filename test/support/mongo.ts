import mongoose from 'mongoose';
import { onTestFinished } from 'vitest';
import { Mongod } from '../../server/demo/mongod.ts';
import { program } from './programs.ts';
import { scratchFolder } from './scratch.ts';

/** A real `mongod` that ends with the test. `db` writes to it as a shop's own system would. */
export async function startMongo({ replicaSet = false, running = true } = {}) {
  const mongod = await Mongod.create({ binary: program('mongod'), folder: scratchFolder(), replicaSet });
  const client = new mongoose.mongo.MongoClient(mongod.uri, { heartbeatFrequencyMS: 500, journal: true });
  onTestFinished(async () => {
    await mongod.kill();
    client.close(true).catch(() => {});
  });

  if (running) await mongod.start();
  return Object.assign(mongod, { db: client.db() });
}
