import { setTimeout as wait } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { inject } from './faults.ts';
import {
  BACKUP_MENDS_WITHIN_MS,
  type Customer,
  conversationIdsOf,
  FAULTS,
  type Fault,
  type History,
  type Visit,
} from './history.ts';
import { Api } from './people/api.ts';
import { type Shopper, shopperAt } from './people/shopper.ts';
import { Staff } from './people/staff.ts';
import { Warehouse } from './people/warehouse.ts';
import { Widget } from './people/widget.ts';
import type { Plan, Scene } from './plan/plan.ts';
import { Random } from './plan/random.ts';
import { retryUntil } from './retry-until.ts';
import type { Programs } from './sandbox/programs.ts';
import type { Sandbox } from './sandbox/sandbox.ts';

const conversationOf = (visit: Visit) => conversationIdsOf(visit).at(-1) ?? '';

/** Plays a plan in a sandbox that has not been started. */
export class Play {
  /** The run's record so far. The transcripts and the writes are added at the end. */
  readonly history: History;
  readonly #plan: Plan;
  readonly #sandbox: Sandbox;
  readonly #apis: Api[];
  readonly #staff: Staff;
  readonly #warehouse: Warehouse;
  readonly #widgets: Widget[] = [];
  readonly #shoppers = new Map<string, Shopper>();

  constructor(plan: Plan, sandbox: Sandbox) {
    const { seed, nodes } = plan;
    const lags = sandbox.lags.spans;
    this.history = { seed, nodes, startedMs: 0, faults: [], lags, visits: [], writes: [], mischief: 0 };
    this.#plan = plan;
    this.#sandbox = sandbox;
    this.#apis = sandbox.services.map((_service, node) => this.#apiOf(node));
    this.#staff = new Staff(this.#apiOf(0), new Random(seed, 'staff'));
    this.#warehouse = new Warehouse(sandbox.mongod.uri);
  }

  async run({ valkey }: Programs): Promise<void> {
    const [sandbox, warehouse] = [this.#sandbox, this.#warehouse];
    await Promise.all([sandbox.startPrimary(), valkey && sandbox.startValkey(valkey)]);
    await warehouse.open();
    await warehouse.place(...this.#plan.orders);

    this.history.startedMs = Date.now();
    await Promise.all(sandbox.services.map((service) => sandbox.startService(service)));
    await this.#settle();

    const playing = this.#playScenes();
    await Promise.all([playing, this.#staff.workQueue(this.history.visits, playing)]);
    await this.#end();
  }

  async #playScenes(): Promise<void> {
    await this.#admit(this.#plan.customers);

    for (const scene of this.#plan.scenes) {
      if (scene.faults.some(({ kind }) => FAULTS[kind] === 'primary')) await this.#letBackupMend();
      await this.#admit(scene.newcomers);

      const faults = await this.#playScene(scene);
      await this.#settle();
      for (const fault of faults) fault.settledMs = Date.now();
    }
  }

  async #playScene({ faults, errands }: Scene): Promise<Fault[]> {
    const startedMs = Date.now();
    const awaitSurvivor = (node: number): Promise<string[]> =>
      shopping.then(() => this.#messagesWithout(node));
    const around = { sandbox: this.#sandbox, warehouse: this.#warehouse, awaitSurvivor };
    const injected = faults.map((fault) => inject(fault, around, this.history.faults));

    // A fault takes a while to inject, and the errands that are meant to meet it are put off by as long.
    const lastStrikeMs = faults.at(-1)?.startMs ?? 0;
    const struckAtMs = Promise.allSettled(injected.map(({ inForce }) => inForce)).then(Date.now);
    const dueMs = async (startMs: number) =>
      startMs <= lastStrikeMs ? startedMs + startMs : (await struckAtMs) + startMs - lastStrikeMs;

    const shopping = Promise.all(
      [...this.#shoppers].map(async ([id, runErrand]) => {
        for (const errand of errands.filter(({ customerId }) => customerId === id)) {
          await wait(Math.max((await dueMs(errand.startMs)) - Date.now(), 0));
          await runErrand(errand);
        }
      }),
    );
    const [recorded] = await Promise.all([Promise.all(injected.map(({ mended }) => mended)), shopping]);
    return recorded;
  }

  /** Connects each customer, spreading them over the nodes. */
  async #admit(customers: Customer[]): Promise<void> {
    const sandbox = this.#sandbox;
    const widgets = await Promise.all(
      customers.map((customer, index) => Widget.open(sandbox.service(index).url, customer, sandbox.secret)),
    );

    for (const [index, widget] of widgets.entries()) {
      const around = {
        staff: this.#staff,
        warehouse: this.#warehouse,
        stranger: widgets.at(index - 1) ?? widget,
      };
      this.#shoppers.set(widget.visit.customer.id, shopperAt(widget, around));
      this.#widgets.push(widget);
      this.history.visits.push(widget.visit);
    }
  }

  /** Waits until every node and source is up. A fault that struck a source not yet back in use would test nothing. */
  async #settle(): Promise<void> {
    this.#sandbox.returnClientsToNodes();
    for (const api of this.#apis) {
      await api.until('a complete backup, and every source to be up', ({ sources, backup }) => {
        return backup.asOf !== null && sources.every(({ state }) => state === 'up');
      });
      await api.until('every node to be there', ({ nodes }) => {
        return !nodes || (nodes.length === this.#apis.length && nodes.some(({ isLeader }) => isLeader));
      });
    }
  }

  async #letBackupMend(): Promise<void> {
    const damage = this.history.faults.findLast(({ kind }) => kind === 'backup_damaged');
    if (damage) await wait(Math.max(damage.settledMs + BACKUP_MENDS_WITHIN_MS - Date.now(), 0));
  }

  /** The ids of the messages on the surviving node, once it counts the killed one as gone. */
  async #messagesWithout(node: number): Promise<string[]> {
    const survivor = this.#apiOf(node + 1);
    await survivor.until('the killed node to count as gone', ({ nodes }) => nodes?.length === 1);

    const transcripts = this.history.visits.map((visit) => survivor.transcript(conversationOf(visit)));
    return (await Promise.all(transcripts)).flat().map(({ id }) => id);
  }

  async #end(): Promise<void> {
    // What is still in an outbox after all this time is for the checker to name.
    for (const api of this.#apis)
      await api.until('the outbox to empty', ({ outbox }) => outbox.pending === 0).catch(() => {});
    await Promise.all(this.#widgets.map((widget) => this.#endVisit(widget)));
    await Promise.all(this.#sandbox.services.map((service) => this.#sandbox.killService(service)));

    this.history.writes = await this.#warehouse.writes();
    this.history.mischief = this.#sandbox.model.mischief;
    this.#warehouse.close();
  }

  /** Records a conversation's transcript and archived events, then closes its socket. */
  async #endVisit(widget: Widget): Promise<void> {
    const conversationId = conversationOf(widget.visit);
    widget.visit.transcript = await retryUntil(async () => {
      const [first = [], ...others] = await Promise.all(
        this.#apis.map((api) => api.transcript(conversationId)),
      );
      if (others.every((other) => isDeepStrictEqual(other, first))) return first;
      throw new Error(`the nodes do not agree on conversation ${conversationId}`);
    });
    widget.visit.archived = await this.#warehouse.archived(conversationId);
    await widget.catchUp();
    widget.close();
  }

  #apiOf(node: number): Api {
    return new Api(this.#sandbox.service(node).url, this.#sandbox.secret);
  }
}
