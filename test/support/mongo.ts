import mongoose from 'mongoose';
import { expect, onTestFinished } from 'vitest';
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

/** A second member of that replica set, which has no vote and so never becomes its primary. */
export async function startSecondary(primary) {
  const secondary = await startMongo({ replicaSet: true, running: false });
  await secondary.launch();

  const admin = primary.db.admin();
  const { config } = await admin.command({ replSetGetConfig: 1 });
  const member = { _id: 1, host: new URL(secondary.uri).host, priority: 0, votes: 0 };
  await admin.command({
    replSetReconfig: { ...config, version: config.version + 1, members: [...config.members, member] },
  });
  await expect.poll(() => secondary.db.command({ hello: 1 })).toMatchObject({ secondary: true });
  return secondary;
}
