import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { freePort, Mongod } from '../../demo/mongod.ts';
import { DAY_MS } from '../history.ts';
import type { Plan } from '../plan/plan.ts';
import { Random } from '../plan/random.ts';
import { Child } from './child.ts';
import { Lags } from './lags.ts';
import { ScriptedModel } from './model.ts';
import type { Programs } from './programs.ts';
import { Relay } from './relay.ts';
import { Service } from './service.ts';

const SETTINGS = {
  // The default would outlast every fault.
  agent: { silenceMs: 1_000 },
  // A card that expired at the very end would be on a socket and not in the transcript.
  changes: { expireAfterMs: DAY_MS },
};

export type Sandbox = Awaited<ReturnType<typeof openSandbox>>;

/** A whole shop on loopback, in one temporary folder. Opening it makes the folders and listeners, but no process. */
export async function openSandbox(plan: Plan, programs: Programs) {
  const folder = await mkdtemp(join(tmpdir(), 'holdline-drill-'));
  /** Both the API key and the key that signs identities. */
  const secret = randomBytes(32).toString('hex');
  /** A fault may still be mending when the sandbox closes, and must start no process after that. */
  const closed = new AbortController();
  const death = new AbortController();
  const onDeath = (error: Error) => death.abort(error);

  const mongoFolder = join(folder, 'mongodb');
  await mkdir(mongoFolder);
  const mongod = await Mongod.create({
    binary: programs.mongod,
    folder: mongoFolder,
    replicaSet: true,
    onDeath,
  });
  const valkey = new Child('Valkey', onDeath);
  let valkeyUrl: string | undefined;

  const model = new ScriptedModel(plan.orders, new Random(plan.seed, 'model'));
  const lags = new Lags();
  /** The relay between the services and MongoDB. The shop's own systems bypass it. */
  const toPrimary = new Relay();
  toPrimary.target = Number(new URL(mongod.uri).port);
  toPrimary.time = lags.time;
  await Promise.all([model.listen(), toPrimary.listen()]);

  const services = Array.from({ length: plan.nodes }, (_, index) => {
    const name = plan.nodes === 1 ? 'The service' : `Node ${index + 1}`;
    return new Service(name, join(folder, `node-${index + 1}`), onDeath);
  });
  for (const service of services) {
    await mkdir(service.folder);
    await writeFile(join(service.folder, 'holdline.yaml'), stringify(SETTINGS));
    await service.proxy.listen();
  }

  /** Kills a node. Its clients move to another, if there is one, until `returnClientsToNodes`. */
  async function killService(service: Service): Promise<void> {
    // Its port is free from here on, and any other program may take it.
    service.port = undefined;
    service.proxy.target = services.find(({ port }) => port)?.port;
    await service.process.kill();
  }

  return {
    secret,
    services,
    mongod,
    model,
    toPrimary,
    lags,
    /** Aborted if one of the programs ends without being killed. The reason names the program. */
    died: death.signal,
    killService,

    /** The node at an index, which wraps around. */
    service(index: number): Service {
      const found = services[index % services.length];
      if (!found) throw new Error('the sandbox has no service');
      return found;
    },

    /** Each program's output, keyed by the suffix of its log file. */
    logs(): Record<string, string> {
      const isAlone = services.length === 1;
      const ofServices = services.map(({ process }, index) => [
        isAlone ? 'log' : `node-${index + 1}.log`,
        process.log,
      ]);
      return {
        ...Object.fromEntries(ofServices),
        'mongod.log': mongod.log,
        'valkey.log': valkey.log,
      };
    },

    async startPrimary(): Promise<void> {
      closed.signal.throwIfAborted();
      await mongod.start();
    },

    async startValkey(binary: string): Promise<void> {
      const port = await freePort();
      closed.signal.throwIfAborted();
      const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', folder];
      await valkey.start(binary, flags, {}, /Ready to accept/);
      valkeyUrl = `redis://127.0.0.1:${port}`;
    },

    async startService(service: Service): Promise<void> {
      closed.signal.throwIfAborted();
      const relayed = new URL(mongod.uri);
      relayed.port = String(toPrimary.port);

      await service.start({
        PORT: '0',
        HOLDLINE_API_KEY: secret,
        HOLDLINE_DATA_DIR: 'data',
        HOLDLINE_IDENTITY_SECRET: secret,
        HOLDLINE_RATE_LIMITS: 'off',
        HOLDLINE_ROUTING: plan.routing,
        MONGODB_URI: relayed.href,
        OPENAI_BASE_URL: model.url,
        ...(valkeyUrl && { REDIS_URL: valkeyUrl }),
      });
      service.proxy.target ??= service.port;
    },

    /** Makes every client reconnect to its own node. */
    returnClientsToNodes(): void {
      for (const { proxy, port } of services) {
        if (proxy.target === port) continue;
        proxy.target = port;
        proxy.reset();
      }
    },

    async close(): Promise<void> {
      closed.abort();
      await Promise.all([...services.map(killService), mongod.kill(), valkey.kill()]);
      for (const server of [model, toPrimary, ...services.map(({ proxy }) => proxy)]) server.close();
      lags.stop();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
