/** Runs a built release as a sample shop, kills it with work under way, and zips what it stored. See README.md. */
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { zipSync } from 'fflate';
import { SignJWT } from 'jose';
import mongoose from 'mongoose';
import { SMTPServer } from 'smtp-server';
import { io } from 'socket.io-client';

const [release, output] = process.argv.slice(2).map((path) => resolve(path));
if (!output) throw new Error('Usage: node make-fixture.js BUILT_RELEASE OUTPUT_FOLDER');
const BIN = join(release, 'dist/server/cli/main.js');
const { Mongod, findMongod } = await import(pathToFileURL(join(release, 'dist/server/demo/mongod.js')));

/** A signed-in customer has one conversation, so each situation has a customer and an order of its own. */
const NAMES = [
  'mei',
  'sam',
  'ana',
  'kim',
  'lee',
  'ola',
  'raj',
  'eva',
  'ben',
  'ida',
  'tom',
  'zoe',
  'joy',
  'gus',
];
const claimsOf = (name) => ({ sub: `c_${name}`, email: `${name}@example.com`, name });
const orderOf = (name) => `A-${1001 + NAMES.indexOf(name)}`;
const ORDERS = NAMES.map((name) => ({
  id: orderOf(name),
  customerId: claimsOf(name).sub,
  email: claimsOf(name).email,
  status: 'processing',
  placedAt: new Date(Date.now() - 86_400_000),
  currency: 'USD',
  total: '49.00',
  items: [{ sku: 'BT-7', name: 'Steel bottle', quantity: 2, price: '24.50' }],
}));

const SETTINGS = `shop: { name: Fernway Supply }
orders: { hedgeMs: 5000, deadlineMs: 10000 }
changes: { notify: team@shop.example }
email: { from: help@shop.example, gatherMs: 1 }
webhooks:
  crm: { url: "\${CRM_URL}", secret: "\${CRM_SECRET}", events: [change.done] }
`;

const GIFT_WRAP = `trigger:
  intent: gift_wrap
  examples: [can you gift wrap it, add wrapping paper, I want it wrapped as a present]
steps:
  - ask: Which paper?
    choices: { plain: Plain brown, stars: Silver stars }
    save: paper
  - ask: Who is it for?
    save: name
  - say: Wrapped in {{ paper }} paper for {{ name }}.
`;

const FOR_A_PERSON = 'I want to talk to a human';
const PDF = '%PDF-1.4\n% A sample receipt\n%%EOF\n';

async function until(find) {
  for (let tries = 0; tries < 1_000; tries++) {
    const found = await find();
    if (found) return found;
    await wait(20);
  }
  throw new Error(`Gave up waiting for ${find}`);
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

// Both say "not now", so that every email and webhook stays in the outbox.
const crm = await listen(createServer((_request, response) => response.writeHead(503).end()));
const smtp = await listen(
  new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) => done(Object.assign(new Error('not now'), { responseCode: 451 })),
  }).on('error', () => {}).server,
);

/** The model's next answers. With none left, it never answers. */
const script = [];
const model = await listen(
  createServer(async (request, response) => {
    const { messages } = await json(request);
    const delta = messages[0].role === 'system' ? script.shift() : { content: 'OK' };
    if (!delta) return;
    const choices = [{ index: 0, delta, finish_reason: delta.tool_calls ? 'tool_calls' : 'stop' }];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
  }),
);
const calls = (name, input) => ({
  tool_calls: [
    { index: 0, id: randomUUID(), type: 'function', function: { name, arguments: JSON.stringify(input) } },
  ],
});

/** Starts `holdline serve`, and gives what customers and staff can do with it. */
async function serve(cwd, env) {
  const child = spawn(process.execPath, [BIN, 'serve'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill('SIGKILL'));
  const [url] = /http:\/\/[\d.:]+/.exec(await once(child.stdout, 'data'));
  const secret = (name) => readFileSync(join(cwd, 'data', name), 'utf8').trim();

  async function api(path, body, cookie) {
    const access = cookie ? { cookie } : { authorization: `Bearer ${secret('api-key')}` };
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...access },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return { ...(await response.json()), cookie: response.headers.get('set-cookie')?.split(';')[0] };
  }

  async function visit(name) {
    const claims = name && claimsOf(name);
    const token = claims && new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('1h');
    const identity = await token?.sign(Buffer.from(secret('identity-secret')));
    const socket = io(`${url}/chat`, { auth: { identity }, reconnection: false, forceNew: true });
    const heard = [];
    socket.on('message:created', (message) => heard.push(message));
    const { conversationId, resumeToken } = await new Promise((opened) =>
      socket.once('conversation:opened', opened),
    );

    async function emit(event, payload) {
      const ack = await socket.emitWithAck(event, payload);
      if (!ack.ok) throw new Error(`${event}: ${ack.error.message}`);
      return ack;
    }
    const hears = (matches) => until(() => heard.find(matches));
    const send = (text, files) => emit('message:send', { clientId: randomUUID(), text, files });
    async function ask(text, files) {
      const { id } = await send(text, files);
      return hears(({ replyTo }) => replyTo === id);
    }
    async function leave() {
      socket.close();
      await until(async () => !(await api(`/conversations/${conversationId}`)).customer.isOnline);
    }
    const known = { conversationId, ...(name ? { claims, orderId: orderOf(name) } : { resumeToken }) };
    return { ...known, known, emit, hears, send, ask, leave };
  }

  async function stop(signal) {
    child.kill(signal);
    await once(child, 'exit');
  }

  await until(async () => (await api('/status')).backup.orders === ORDERS.length);
  return { url, api, visit, stop };
}

const askToCancel = (customer) => customer.ask(`Cancel order ${customer.orderId}`);
const confirm = (customer, { action }) =>
  customer.emit('action:decide', { actionId: action.id, approve: true });

/** Plays the conversations that need no model. `meet(situation, name?)` connects a customer, or a guest. */
async function playWithoutModel(shop, meet, cookie) {
  const act = ({ conversationId }, verb, body = {}) =>
    shop.api(`/conversations/${conversationId}/${verb}`, body, cookie);

  const mei = await meet('resolved', 'mei');
  await mei.ask(`Where is my order ${mei.orderId}?`);
  await confirm(mei, await askToCancel(mei));
  await mei.hears(({ action }) => action?.state === 'done');
  await mei.ask(FOR_A_PERSON);
  await act(mei, 'notes', { text: 'A regular customer.' });
  await act(mei, 'messages', { text: 'Robin here, how can I help?' });
  await act(mei, 'resolve');
  await mei.emit('rating:give', { score: 5, comment: 'Quick and kind.' });

  const guest = await meet('guestWithFile');
  const headers = { authorization: `Bearer ${guest.resumeToken}` };
  const upload = await fetch(`${shop.url}/files?name=receipt.pdf`, { method: 'POST', headers, body: PDF });
  await guest.ask('', [(await upload.json()).file.id]);

  await (await meet('builtInFlowWaiting')).ask(`Where is order ${orderOf('gus')}?`);

  const sam = await meet('ownFlowWaiting', 'sam');
  await sam.ask('can you gift wrap it');
  await sam.ask('Silver stars');

  await askToCancel(await meet('cardForButton', 'ana'));
  await askToCancel(await meet('cardForYes', 'kim'));

  const lee = await meet('cardThenOtherTalk', 'lee');
  await askToCancel(lee);
  await lee.ask(`Where is my order ${lee.orderId}?`);

  const ola = await meet('cardNamedAgain', 'ola');
  await askToCancel(ola);
  await ola.ask(`Where is my order ${ola.orderId}?`);
  await ola.ask('yes');

  const unverified = await meet('codeAwaited');
  await unverified.ask(`Cancel order ${orderOf('joy')}`);
  await unverified.ask(claimsOf('joy').email);

  const gone = await meet('repliedAfterLeaving');
  await gone.ask(FOR_A_PERSON);
  await gone.emit('email:leave', { email: 'pat@example.com' });
  await gone.send('Do you ship to Iceland?');
  await gone.leave();
  await act(gone, 'messages', { text: 'We do ship to Iceland.' });

  await (await meet('queuedWithoutAddress')).ask(FOR_A_PERSON);

  const claimed = await meet('claimedWithoutAddress');
  await claimed.ask(FOR_A_PERSON);
  await act(claimed, 'claim');
}

async function playWithModel(meet) {
  const raj = await meet('answeredByAgent', 'raj');
  script.push(calls('get_order', { orderId: raj.orderId }), { content: `I found order ${raj.orderId}.` });
  await raj.ask(`Tell me about ${raj.orderId}`);

  const eva = await meet('cardByAgent', 'eva');
  script.push(calls('cancel_order', { orderId: eva.orderId, reason: 'no longer needed' }));
  await askToCancel(eva);

  const ben = await meet('cardThenModelWords', 'ben');
  script.push(calls('cancel_order', { orderId: ben.orderId, reason: 'no longer needed' }));
  await askToCancel(ben);
  script.push({ content: 'Would you like help with anything else?' });
  await ben.ask('One more thing');
}

/** Blocks writes to an order as another program's transaction would. Gives the function that ends it. */
async function lockOrder(cwd, client, id) {
  if (!client) {
    const database = new Sqlite(join(cwd, 'data/orders.db')).exec('BEGIN IMMEDIATE');
    return () => database.close();
  }
  const session = client.startSession();
  session.startTransaction();
  await client
    .db()
    .collection('orders')
    .updateOne({ id }, { $set: { isLocked: true } }, { session });
  return () => client.close(true);
}

async function dump(database) {
  const collections = {};
  for (const collection of await database.collections())
    collections[collection.collectionName] = {
      indexes: await collection.indexes(),
      documents: await collection.find().toArray(),
    };
  return mongoose.mongo.BSON.EJSON.stringify(collections);
}

function zip(folder, file) {
  const paths = () =>
    readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  // Closing the last connection moves the write-ahead log into the database, which is far smaller.
  for (const path of paths().filter((name) => name.endsWith('.db')))
    new Sqlite(join(folder, path)).exec('VACUUM').close();
  const entries = paths().map((path) => [path, readFileSync(join(folder, path))]);
  writeFileSync(file, zipSync(Object.fromEntries(entries), { level: 9 }));
}

async function make(file, mongod) {
  const cwd = mkdtempSync(join(tmpdir(), 'holdline-'));
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  mkdirSync(join(cwd, 'workflows'));
  write('workflows/gift-wrap.yaml', GIFT_WRAP);
  write('holdline.yaml', SETTINGS);
  write('orders.jsonl', ORDERS.map((order) => JSON.stringify(order)).join('\n'));

  const env = {
    PORT: '0',
    HOLDLINE_LOG_LEVEL: 'error',
    SMTP_URL: `smtp://${smtp}`,
    CRM_URL: `http://${crm}`,
    CRM_SECRET: `whsec_${Buffer.alloc(32).toString('base64')}`,
    MONGODB_URI: mongod?.uri,
  };
  execFileSync(process.execPath, [BIN, 'import', 'orders.jsonl'], { cwd, env, stdio: 'pipe' });
  rmSync(join(cwd, 'orders.jsonl'));
  const client = mongod && (await mongoose.mongo.MongoClient.connect(mongod.uri));

  let shop = await serve(cwd, env);
  const conversations = {};
  const present = [];
  async function meet(situation, name) {
    const customer = await shop.visit(name);
    conversations[situation] = customer.known;
    present.push(customer);
    return customer;
  }
  // A connection that breaks would have its last messages emailed.
  const seeOff = () => Promise.all(present.splice(0).map((customer) => customer.leave()));

  const { account, password } = await shop.api('/staff', {
    email: 'robin@shop.example',
    name: 'Robin',
    role: 'admin',
  });
  const { cookie } = await shop.api('/session', { email: account.email, password });
  await playWithoutModel(shop, meet, cookie);
  await seeOff();
  await shop.stop('SIGTERM');

  shop = await serve(cwd, { ...env, OPENAI_BASE_URL: `http://${model}/v1`, HOLDLINE_ROUTING: 'agent' });
  await playWithModel(meet);

  const ida = await meet('changeQueued', 'ida');
  script.push(calls('cancel_order', { orderId: ida.orderId, reason: 'no longer needed' }));
  const card = await askToCancel(ida);
  const tom = await meet('unanswered', 'tom');
  await tom.send(`Where is my order ${tom.orderId}?`);
  const unlock = await lockOrder(cwd, client, ida.orderId);
  await confirm(ida, card);
  await seeOff();

  if (mongod) {
    const events = client.db().collection('holdline_events');
    await until(() =>
      events.findOne({ conversationId: ida.conversationId, 'message.action.state': 'queued' }),
    );
    await until(() => events.findOne({ conversationId: tom.conversationId, type: 'message' }));
    write('mongodb.json', await dump(client.db()));
    await mongod.kill();

    script.push({ content: 'Hello! How can I help?' });
    await (await meet('notYetArchived', 'zoe')).ask('Hello');
    await seeOff();
  }

  await Promise.all(
    Object.values(conversations).map(async (known) => {
      const { owner, messages, turns } = await shop.api(`/conversations/${known.conversationId}`);
      const { items } = await shop.api(`/conversations/${known.conversationId}/timeline`);
      Object.assign(known, { owner, messages, turns, timeline: items });
    }),
  );
  await shop.stop('SIGKILL');
  await unlock();

  const staff = { email: account.email, password, cookie };
  write('contents.json', JSON.stringify({ stoppedAt: new Date(), staff, conversations }, null, 2));
  zip(cwd, join(output, file));
  rmSync(cwd, { recursive: true });
}

mkdirSync(output, { recursive: true });
await make('sqlite.zip');

const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
const mongod = await Mongod.create({ binary: await findMongod(), folder, replicaSet: true });
process.once('exit', () => mongod.kill());
await mongod.start();
await make('mongodb.zip', mongod);
rmSync(folder, { recursive: true });
process.exit();
