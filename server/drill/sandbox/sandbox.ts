import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Mongod } from '../../demo/mongod.ts';
import type { Plan } from '../plan/plan.ts';
import { Random } from '../plan/random.ts';
import { ScriptedModel } from './model.ts';
import { Relay } from './relay.ts';
import { Service } from './service.ts';

const SETTINGS = {
  // The default would outlast every fault.
  agent: { silenceMs: 1_000 },
  // A card that expired at the very end would be on a socket and not in the transcript.
  changes: { expireAfterMs: 86_400_000 },
};

interface Parts {
  folder: string;
  mongod: Mongod;
  model: ScriptedModel;
  /** Between the service and MongoDB. The shop's own systems go around it. */
  toPrimary: Relay;
  /** Between people and the service, whose own port changes with each life. */
  toService: Relay;
}

/** A whole shop on loopback, in one temporary folder. */
export class Sandbox {
  /** Both the API key and the key that signs identities. */
  readonly secret = randomBytes(32).toString('hex');
  readonly parts: Parts;
  readonly service: Service;
  readonly url: string;
  /** A fault may still be mending when the sandbox closes, and must start no process after that. */
  readonly #closed = new AbortController();

  /** Starts no process yet. */
  static async create({ seed, orders, routing }: Plan, binary: string): Promise<Sandbox> {
    const model = new ScriptedModel(orders, new Random(seed, 'model'));
    const [toPrimary, toService] = [new Relay(), new Relay()];
    await Promise.all([model.listen(), toPrimary.listen(), toService.listen()]);

    const folder = await mkdtemp(join(tmpdir(), 'holdline-drill-'));
    await mkdir(join(folder, 'mongodb'));
    await writeFile(join(folder, 'holdline.yaml'), stringify(SETTINGS));
    const mongod = await Mongod.create({ binary, folder: join(folder, 'mongodb'), replicaSet: true });

    return new Sandbox({ folder, mongod, model, toPrimary, toService }, routing);
  }

  private constructor(parts: Parts, routing: Plan['routing']) {
    const { folder, mongod, model, toPrimary, toService } = parts;
    const relayed = new URL(mongod.uri);
    toPrimary.target = Number(relayed.port);
    relayed.port = String(toPrimary.port);

    this.parts = parts;
    this.url = `http://127.0.0.1:${toService.port}`;
    this.service = new Service(folder, {
      PORT: '0',
      HOLDLINE_API_KEY: this.secret,
      HOLDLINE_IDENTITY_SECRET: this.secret,
      HOLDLINE_RATE_LIMITS: 'off',
      HOLDLINE_ROUTING: routing,
      MONGODB_URI: relayed.href,
      OPENAI_BASE_URL: model.url,
    });
  }

  async startPrimary(): Promise<void> {
    this.#closed.signal.throwIfAborted();
    await this.parts.mongod.start();
  }

  async startService(): Promise<void> {
    this.#closed.signal.throwIfAborted();
    this.parts.toService.target = await this.service.start();
  }

  async killService(): Promise<void> {
    // Its port is free from here on, and any other program may take it.
    this.parts.toService.target = undefined;
    await this.service.kill();
  }

  async close(): Promise<void> {
    const { folder, mongod, model, toPrimary, toService } = this.parts;
    this.#closed.abort();
    await Promise.all([this.killService(), mongod.kill()]);
    for (const server of [model, toPrimary, toService]) server.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
