import { setTimeout as wait } from 'node:timers/promises';
import { conversationIdsOf, type Fault, type History } from './history.ts';
import { Api } from './people/api.ts';
import { Shopper } from './people/shopper.ts';
import { Staff } from './people/staff.ts';
import { Warehouse } from './people/warehouse.ts';
import { Widget } from './people/widget.ts';
import type { Plan, Scene } from './plan/plan.ts';
import { Random } from './plan/random.ts';
import { inflict } from './sandbox/faults.ts';
import type { Sandbox } from './sandbox/sandbox.ts';

async function playScenes(scenes: Scene[], shoppers: Map<string, Shopper>, sandbox: Sandbox, api: Api) {
  const suffered: Fault[] = [];

  for (const { faults, errands } of scenes) {
    // Otherwise a fault could strike a source that the service has not gone back to, and test nothing.
    await api.until('every source to be up', ({ sources, backup }) => {
      return backup.asOf !== null && sources.every(({ state }) => state === 'up');
    });

    const startedMs = Date.now();
    const shopping = [...shoppers].map(async ([id, shopper]) => {
      for (const errand of errands.filter(({ customerId }) => customerId === id)) {
        await wait(Math.max(startedMs + errand.startMs - Date.now(), 0));
        await shopper.run(errand);
      }
    });
    const faulting = faults.map(async (fault) => void suffered.push(await inflict(fault, sandbox)));
    await Promise.all([...shopping, ...faulting]);
  }
  return suffered;
}

/** Adds what the service and the archive hold of a conversation, and hangs up. */
async function endVisit(widget: Widget, api: Api, warehouse: Warehouse): Promise<void> {
  const conversationId = conversationIdsOf(widget.visit).at(-1) ?? '';
  widget.visit.transcript = await api.transcript(conversationId);
  widget.visit.archived = await warehouse.archived(conversationId);
  await widget.catchUp();
  widget.close();
}

/** Plays a plan in a sandbox that has not been started, and gives what outsiders saw. */
export async function play(plan: Plan, sandbox: Sandbox): Promise<History> {
  const { url, secret, parts } = sandbox;
  const api = new Api(url, secret);
  const staff = new Staff(api, new Random(plan.seed, 'staff'));
  const warehouse = new Warehouse(parts.mongod.uri);

  await sandbox.startPrimary();
  await warehouse.open();
  await warehouse.place(...plan.orders);
  await sandbox.startService();

  const widgets = await Promise.all(plan.customers.map((customer) => Widget.open(url, customer, secret)));
  const visits = widgets.map(({ visit }) => visit);
  const shoppers = new Map(
    widgets.map((widget, index) => {
      const stranger = widgets.at(index - 1) ?? widget;
      return [widget.visit.customer.id, new Shopper(widget, { staff, warehouse, stranger })];
    }),
  );

  const playing = playScenes(plan.scenes, shoppers, sandbox, api);
  const [faults] = await Promise.all([playing, staff.workQueue(visits, playing)]);

  // What is still in the outbox after all this time is for the checker to name.
  await api.until('the outbox to empty', ({ outbox }) => outbox.pending === 0).catch(() => {});
  await Promise.all(widgets.map((widget) => endVisit(widget, api, warehouse)));
  await sandbox.killService();

  const writes = await warehouse.writes();
  warehouse.close();
  return { seed: plan.seed, faults, visits, writes, mischief: parts.model.mischief };
}
