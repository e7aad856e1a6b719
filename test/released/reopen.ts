import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import mongoose from 'mongoose';
import { onTestFinished, vi } from 'vitest';
import { createHoldline } from '../../server/app/library/index.ts';
import { connect, identityOf } from '../support/customer.ts';
import { startFake } from '../support/fake-server.ts';
import { startMongo } from '../support/mongo.ts';
import { scratchFiles } from '../support/scratch.ts';
import { startSmtp } from '../support/smtp.ts';
import { call } from '../support/staff.ts';

async function restoreMongo(dump) {
  const mongo = await startMongo();
  for (const [name, { indexes, documents }] of Object.entries(mongoose.mongo.BSON.EJSON.parse(dump))) {
    const collection = mongo.db.collection(name);
    await collection.createIndexes(indexes);
    if (documents.length > 0) await collection.insertMany(documents);
  }
  return mongo;
}

/** Starts this version on a copy of a fixture, with the clock set to the moment when the release stopped. */
export async function reopen(fixture, { emptyDisk = false, env = {}, prepare = undefined } = {}) {
  const files = unzipSync(readFileSync(new URL(fixture, import.meta.url)));
  const text = (name) => Buffer.from(files[name]).toString().trim();
  const { stoppedAt, staff, conversations } = JSON.parse(text('contents.json'));
  const [apiKey, identitySecret] = [text('data/api-key'), text('data/identity-secret')];

  const folder = scratchFiles(files);
  if (emptyDisk) rmSync(join(folder, 'data'), { recursive: true });
  const mongo = files['mongodb.json'] && (await restoreMongo(text('mongodb.json')));
  await prepare?.(mongo.db);
  const smtp = await startSmtp();
  const crm = await startFake(() => ({ body: {} }));

  vi.useFakeTimers({ toFake: ['Date'], now: new Date(stoppedAt), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());

  const { url, stop } = await createHoldline({
    env: {
      PORT: '0',
      HOLDLINE_LOG_LEVEL: 'silent',
      HOLDLINE_CONFIG: join(folder, 'holdline.yaml'),
      HOLDLINE_DATA_DIR: join(folder, 'data'),
      HOLDLINE_WORKFLOWS_DIR: join(folder, 'workflows'),
      // An empty value counts as unset, so none of the developer's own services is reached.
      HOLDLINE_API_KEY: emptyDisk ? apiKey : '',
      HOLDLINE_IDENTITY_SECRET: emptyDisk ? identitySecret : '',
      HOLDLINE_ROUTING: '',
      OPENAI_API_KEY: '',
      OPENAI_BASE_URL: '',
      REDIS_URL: '',
      MONGODB_URI: mongo?.uri ?? '',
      SMTP_URL: smtp.url,
      CRM_URL: crm.url,
      CRM_SECRET: `whsec_${Buffer.alloc(32).toString('base64')}`,
      ...env,
    },
  });
  onTestFinished(stop);

  /** Connects the customer of one of the fixture's conversations, with their sign-in or their resume token. */
  async function comeBack({ claims, resumeToken }) {
    return connect(url, claims ? { identity: await identityOf(claims, identitySecret) } : { resumeToken });
  }

  const api = (path, body = undefined) =>
    call(url, `${body ? 'POST' : 'GET'} ${path}`, body, { authorization: `Bearer ${apiKey}` });
  return {
    url,
    dataDir: join(folder, 'data'),
    api,
    status: () => api('/status'),
    comeBack,
    staff,
    conversations,
    mongo,
    smtp,
    crm,
  };
}
