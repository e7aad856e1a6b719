import { expect, onTestFinished, test } from 'vitest';
import { MongoClient } from '../../fallbacks/clients/mongo.ts';
import { sharedMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';

needs('mongod')('a MongoDB client', () => {
  test('connects at its first try, however long the rest of start-up holds the thread', async () => {
    const { uri } = await sharedMongo();
    const client = new MongoClient({ uri, connectTimeoutMs: 5_000, socketTimeoutMs: 20_000 });
    onTestFinished(() => client.close());

    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5_100);

    await expect(client.ping(new AbortController().signal)).resolves.toBeUndefined();
  });
});
