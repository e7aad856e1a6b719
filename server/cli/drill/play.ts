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
import { type Api, apiAt } from './people/api.ts';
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
export function createPlay(plan: Plan, sandbox: Sandbox) {
  const widgets: Widget[] = [];
  const shoppers = new Map<string, Shopper>();
  const { seed, nodes } = plan;
  const lags = sandbox.lags.spans;
  /** The run's record so far. The transcripts and the writes are added at the end. */
  const history: History = {
    seed,
    nodes,
    startedMs: 0,
    faults: [],
    lags,
    visits: [],
    writes: [],
    mischief: 0,
  };
  const apis = sandbox.services.map((_service, node) => apiOf(node));
  const staff = new Staff(apiOf(0), new Random(seed, 'staff'));
  const warehouse = new Warehouse(sandbox.mongod.uri);

  async function playScenes(): Promise<void> {
    await admit(plan.customers);

    for (const scene of plan.scenes) {
      if (scene.faults.some(({ kind }) => FAULTS[kind] === 'primary')) await letBackupMend();
      await admit(scene.newcomers);

      const faults = await playScene(scene);
      await settle();
      for (const fault of faults) fault.settledMs = Date.now();
    }
  }

  async function playScene({ faults, errands }: Scene): Promise<Fault[]> {
    const startedMs = Date.now();
    const awaitSurvivor = (node: number): Promise<string[]> => shopping.then(() => messagesWithout(node));
    const around = { sandbox, warehouse, awaitSurvivor };
    const injected = faults.map((fault) => inject(fault, around, history.faults));

    // A fault takes a while to inject, and the errands that are meant to meet it are put off by as long.
    const lastStrikeMs = faults.at(-1)?.startMs ?? 0;
    const struckAtMs = Promise.allSettled(injected.map(({ inForce }) => inForce)).then(Date.now);
    const dueMs = async (startMs: number) =>
      startMs <= lastStrikeMs ? startedMs + startMs : (await struckAtMs) + startMs - lastStrikeMs;

    const shopping = Promise.all(
      [...shoppers].map(async ([id, runErrand]) => {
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
  async function admit(customers: Customer[]): Promise<void> {
    const opened = await Promise.all(
      customers.map((customer, index) => Widget.open(sandbox.service(index).url, customer, sandbox.secret)),
    );

    for (const [index, widget] of opened.entries()) {
      const around = { staff, warehouse, stranger: opened.at(index - 1) ?? widget };
      shoppers.set(widget.visit.customer.id, shopperAt(widget, around));
      widgets.push(widget);
      history.visits.push(widget.visit);
    }
  }

  /** Waits until every node and source is up. A fault that struck a source not yet back in use would test nothing. */
  async function settle(): Promise<void> {
    sandbox.returnClientsToNodes();
    for (const api of apis) {
      await api.until('a complete backup, and every source to be up', ({ sources, backup }) => {
        return backup.asOf !== null && sources.every(({ state }) => state === 'up');
      });
      await api.until('every node to be there', ({ nodes }) => {
        return !nodes || (nodes.length === apis.length && nodes.some(({ isLeader }) => isLeader));
      });
    }
  }

  async function letBackupMend(): Promise<void> {
    const damage = history.faults.findLast(({ kind }) => kind === 'backup_damaged');
    if (damage) await wait(Math.max(damage.settledMs + BACKUP_MENDS_WITHIN_MS - Date.now(), 0));
  }

  /** The ids of the messages on the surviving node, once it counts the killed one as gone. */
  async function messagesWithout(node: number): Promise<string[]> {
    const survivor = apiOf(node + 1);
    await survivor.until('the killed node to count as gone', ({ nodes }) => nodes?.length === 1);

    const transcripts = history.visits.map((visit) => survivor.transcript(conversationOf(visit)));
    return (await Promise.all(transcripts)).flat().map(({ id }) => id);
  }

  async function end(): Promise<void> {
    // What is still in an outbox after all this time is for the checker to name.
    for (const api of apis)
      await api.until('the outbox to empty', ({ outbox }) => outbox.pending === 0).catch(() => {});
    await Promise.all(widgets.map((widget) => endVisit(widget)));
    await Promise.all(sandbox.services.map((service) => sandbox.killService(service)));

    history.writes = await warehouse.writes();
    history.mischief = sandbox.model.mischief;
    warehouse.close();
  }

  /** Records a conversation's transcript and archived events, then closes its socket. */
  async function endVisit(widget: Widget): Promise<void> {
    const conversationId = conversationOf(widget.visit);
    widget.visit.transcript = await retryUntil(async () => {
      const [first = [], ...others] = await Promise.all(apis.map((api) => api.transcript(conversationId)));
      if (others.every((other) => isDeepStrictEqual(other, first))) return first;
      throw new Error(`the nodes do not agree on conversation ${conversationId}`);
    });
    widget.visit.archived = await warehouse.archived(conversationId);
    await widget.catchUp();
    widget.close();
  }

  function apiOf(node: number): Api {
    return apiAt(sandbox.service(node).url, sandbox.secret);
  }

  return {
    history,

    async run({ valkey }: Programs): Promise<void> {
      await Promise.all([sandbox.startPrimary(), valkey && sandbox.startValkey(valkey)]);
      await warehouse.open();
      await warehouse.place(...plan.orders);

      history.startedMs = Date.now();
      await Promise.all(sandbox.services.map((service) => sandbox.startService(service)));
      await settle();

      const playing = playScenes();
      await Promise.all([playing, staff.workQueue(history.visits, playing)]);
      await end();
    },
  };
}
