import { randomUUID } from 'node:crypto';
import mongoose from 'mongoose';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { Mongod } from '../../server/cli/demo/mongod.ts';
import { program } from './programs.ts';
import { scratchFolder } from './scratch.ts';

/** An empty database on a `mongod` of the run's, for a test that does not freeze, kill or configure the server. */
export async function sharedMongo({ replicaSet = false } = {}) {
  const server = await (await fetch(`${inject('sharedMongod')}/${replicaSet ? 'replica-set' : ''}`)).text();
  const uri = server.replace('/shop?', `/shop-${randomUUID()}?`);
  const client = new mongoose.mongo.MongoClient(uri, { journal: true });
  onTestFinished(async () => {
    await client.db().dropDatabase();
    await client.close();
  });
  return { uri, db: client.db() };
}

/** A real `mongod` that ends with the test. `db` writes to it as a shop's own system would. */
export async function startMongo({ replicaSet = false, running = true } = {}) {
  const folder = scratchFolder();
  const mongod = await Mongod.create({ binary: program('mongod'), folder, replicaSet });
  const client = new mongoose.mongo.MongoClient(mongod.uri, { heartbeatFrequencyMS: 500, journal: true });
  onTestFinished(async () => {
    await mongod.kill();
    client.close(true).catch(() => {});
  });

  if (running) await mongod.start();
  return Object.assign(mongod, { db: client.db(), folder });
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

/** A replica set of three. `leader` gives the member that takes writes, once there is one among `members`. */
export async function startReplicaSet() {
  const members = [];
  while (members.length < 3) {
    const member = await startMongo({ replicaSet: true, running: false });
    await member.launch();
    members.push(member);
  }

  const hosts = members.map(({ uri }) => new URL(uri).host);
  await members[0].db.admin().command({
    replSetInitiate: {
      _id: 'holdline',
      members: hosts.map((host, _id) => ({ _id, host })),
      settings: { electionTimeoutMillis: 3_000, heartbeatIntervalMillis: 500 },
    },
  });

  async function leader(among = members) {
    const find = async () => {
      const states = await Promise.all(among.map(({ db }) => db.command({ hello: 1 })));
      const isSettled = states.every((state) => state.isWritablePrimary || state.secondary);
      return (isSettled && among[states.findIndex((state) => state.isWritablePrimary)]) || false;
    };
    return vi.waitUntil(() => find().catch(() => false), { timeout: 60_000, interval: 100 });
  }
  await leader();
  return { uri: `mongodb://${hosts}/shop?replicaSet=holdline`, members, leader };
}
