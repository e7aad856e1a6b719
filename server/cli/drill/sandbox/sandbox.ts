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

/** A whole shop on loopback, in one temporary folder. */
export class Sandbox {
  /** Both the API key and the key that signs identities. */
  readonly secret = randomBytes(32).toString('hex');
  readonly services: Service[];
  readonly mongod: Mongod;
  readonly model: ScriptedModel;
  /** The relay between the services and MongoDB. The shop's own systems bypass it. */
  readonly toPrimary = new Relay();
  readonly lags = new Lags();
  /** Aborted if one of the programs ends without being killed. The reason names the program. */
  readonly died: AbortSignal;
  readonly #folder: string;
  readonly #routing: Plan['routing'];
  readonly #valkey: Child;
  #valkeyUrl: string | undefined;
  /** A fault may still be mending when the sandbox closes, and must start no process after that. */
  readonly #closed = new AbortController();

  /** Makes the folders and the listeners, but starts no process. */
  static async create(plan: Plan, { mongod: binary }: Programs): Promise<Sandbox> {
    const folder = await mkdtemp(join(tmpdir(), 'holdline-drill-'));
    const death = new AbortController();
    const onDeath = (error: Error) => death.abort(error);

    await mkdir(join(folder, 'mongodb'));
    const mongod = await Mongod.create({
      binary,
      folder: join(folder, 'mongodb'),
      replicaSet: true,
      onDeath,
    });

    const sandbox = new Sandbox(plan, folder, mongod, death);
    await Promise.all([sandbox.model.listen(), sandbox.toPrimary.listen()]);
    for (const service of sandbox.services) {
      await mkdir(service.folder);
      await writeFile(join(service.folder, 'holdline.yaml'), stringify(SETTINGS));
      await service.proxy.listen();
    }
    return sandbox;
  }

  private constructor(plan: Plan, folder: string, mongod: Mongod, death: AbortController) {
    const onDeath = (error: Error) => death.abort(error);
    this.#folder = folder;
    this.#routing = plan.routing;
    this.#valkey = new Child('Valkey', onDeath);
    this.died = death.signal;
    this.mongod = mongod;
    this.model = new ScriptedModel(plan.orders, new Random(plan.seed, 'model'));
    this.services = Array.from({ length: plan.nodes }, (_, index) => {
      const name = plan.nodes === 1 ? 'The service' : `Node ${index + 1}`;
      return new Service(name, join(folder, `node-${index + 1}`), onDeath);
    });
    this.toPrimary.target = Number(new URL(mongod.uri).port);
    this.toPrimary.time = this.lags.time;
  }

  /** The node at an index, which wraps around. */
  service(index: number): Service {
    const service = this.services[index % this.services.length];
    if (!service) throw new Error('the sandbox has no service');
    return service;
  }

  /** Each program's output, keyed by the suffix of its log file. */
  logs(): Record<string, string> {
    const isAlone = this.services.length === 1;
    const ofServices = this.services.map(({ process }, index) => [
      isAlone ? 'log' : `node-${index + 1}.log`,
      process.log,
    ]);
    return {
      ...Object.fromEntries(ofServices),
      'mongod.log': this.mongod.log,
      'valkey.log': this.#valkey.log,
    };
  }

  async startPrimary(): Promise<void> {
    this.#closed.signal.throwIfAborted();
    await this.mongod.start();
  }

  async startValkey(binary: string): Promise<void> {
    const port = await freePort();
    this.#closed.signal.throwIfAborted();
    const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', this.#folder];
    await this.#valkey.start(binary, flags, {}, /Ready to accept/);
    this.#valkeyUrl = `redis://127.0.0.1:${port}`;
  }

  async startService(service: Service): Promise<void> {
    this.#closed.signal.throwIfAborted();
    const relayed = new URL(this.mongod.uri);
    relayed.port = String(this.toPrimary.port);

    await service.start({
      PORT: '0',
      HOLDLINE_API_KEY: this.secret,
      HOLDLINE_DATA_DIR: 'data',
      HOLDLINE_IDENTITY_SECRET: this.secret,
      HOLDLINE_RATE_LIMITS: 'off',
      HOLDLINE_ROUTING: this.#routing,
      MONGODB_URI: relayed.href,
      OPENAI_BASE_URL: this.model.url,
      ...(this.#valkeyUrl && { REDIS_URL: this.#valkeyUrl }),
    });
    service.proxy.target ??= service.port;
  }

  /** Kills a node. Its clients move to another, if there is one, until `returnClientsToNodes`. */
  async killService(service: Service): Promise<void> {
    // Its port is free from here on, and any other program may take it.
    service.port = undefined;
    service.proxy.target = this.services.find(({ port }) => port)?.port;
    await service.process.kill();
  }

  /** Makes every client reconnect to its own node. */
  returnClientsToNodes(): void {
    for (const { proxy, port } of this.services) {
      if (proxy.target === port) continue;
      proxy.target = port;
      proxy.reset();
    }
  }

  async close(): Promise<void> {
    const { services, mongod, model, toPrimary, lags } = this;
    this.#closed.abort();
    await Promise.all([
      ...services.map((service) => this.killService(service)),
      mongod.kill(),
      this.#valkey.kill(),
    ]);
    for (const server of [model, toPrimary, ...services.map(({ proxy }) => proxy)]) server.close();
    lags.stop();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
