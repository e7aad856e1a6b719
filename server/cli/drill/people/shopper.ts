import { setTimeout as wait } from 'node:timers/promises';
import type { Message } from '../../../protocol/chat.ts';
import type { Errand, Reaction } from '../plan/errands.ts';
import type { Staff } from './staff.ts';
import type { Warehouse } from './warehouse.ts';
import type { Widget } from './widget.ts';

interface Surroundings {
  staff: Staff;
  warehouse: Warehouse;
  /** Another customer's socket. */
  stranger: Widget;
}

export type Shopper = (errand: Errand) => Promise<void>;

/** A simulated customer, who runs one errand at a time. */
export function shopperAt(widget: Widget, { staff, warehouse, stranger }: Surroundings): Shopper {
  let hasLeft = false;

  async function ask(texts: string[]): Promise<Message> {
    let lastId = '';
    for (const text of texts) lastId = await widget.send(text);
    return widget.answerTo(lastId);
  }

  async function react(reaction: Reaction, actionId: string): Promise<unknown> {
    const confirm = () => widget.press(actionId, true);
    const decline = () => widget.press(actionId, false);

    const reactions: Record<Reaction, () => unknown> = {
      confirm,
      confirm_twice: () => Promise.all([confirm(), confirm()]),
      type_yes: async () => widget.answerTo(await widget.typeYes(actionId)),
      decline,
      decline_then_confirm: () => decline().then(confirm),
      ignore: () => {},
      stranger_confirms: () => stranger.press(actionId, true),
    };
    return reactions[reaction]();
  }

  /** Waits for a step; if it fails, the customer leaves. The history shows what they waited for, for the checker. */
  function orLeave<T>(waiting: Promise<T>): Promise<T | undefined> {
    return waiting.catch(() => {
      hasLeft = true;
      return undefined;
    });
  }

  return async function run({ says, places, reaction, ships, interruptedAfterMs }: Errand): Promise<void> {
    if (hasLeft) return;
    if (places) await warehouse.place(places);

    const [answer] = await Promise.all([
      orLeave(ask(says)),
      interruptedAfterMs !== undefined && wait(interruptedAfterMs).then(() => staff.attend(widget.visit)),
    ]);

    const shipping = ships && warehouse.ship(ships.orderId);
    if (!ships?.isRace) await shipping;
    const card = answer?.action?.state === 'proposed' ? answer.action : undefined;
    await Promise.all([shipping, card && reaction && orLeave(react(reaction, card.id))]);
  };
}
