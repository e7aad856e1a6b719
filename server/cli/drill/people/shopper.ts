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

/** A simulated customer, who runs one errand at a time. */
export class Shopper {
  readonly #widget: Widget;
  readonly #around: Surroundings;
  #hasLeft = false;

  constructor(widget: Widget, around: Surroundings) {
    this.#widget = widget;
    this.#around = around;
  }

  async run({ says, places, reaction, ships, interruptedAfterMs }: Errand): Promise<void> {
    const { staff, warehouse } = this.#around;
    if (this.#hasLeft) return;
    if (places) await warehouse.place(places);

    const [answer] = await Promise.all([
      this.#orLeave(this.#ask(says)),
      interruptedAfterMs !== undefined &&
        wait(interruptedAfterMs).then(() => staff.attend(this.#widget.visit)),
    ]);

    const shipping = ships && warehouse.ship(ships.orderId);
    if (!ships?.isRace) await shipping;
    const card = answer?.action?.state === 'proposed' ? answer.action : undefined;
    await Promise.all([shipping, card && reaction && this.#orLeave(this.#react(reaction, card.id))]);
  }

  async #ask(texts: string[]): Promise<Message> {
    let lastId = '';
    for (const text of texts) lastId = await this.#widget.send(text);
    return this.#widget.answerTo(lastId);
  }

  async #react(reaction: Reaction, actionId: string): Promise<unknown> {
    const widget = this.#widget;
    const confirm = () => widget.press(actionId, true);
    const decline = () => widget.press(actionId, false);

    const reactions: Record<Reaction, () => unknown> = {
      confirm,
      confirm_twice: () => Promise.all([confirm(), confirm()]),
      type_yes: async () => widget.answerTo(await widget.typeYes(actionId)),
      decline,
      decline_then_confirm: () => decline().then(confirm),
      ignore: () => {},
      stranger_confirms: () => this.#around.stranger.press(actionId, true),
    };
    return reactions[reaction]();
  }

  /** Waits for a step; if it fails, the customer leaves. The history shows what they waited for, for the checker. */
  #orLeave<T>(waiting: Promise<T>): Promise<T | undefined> {
    return waiting.catch(() => {
      this.#hasLeft = true;
      return undefined;
    });
  }
}
