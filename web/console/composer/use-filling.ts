import { useState } from 'preact/hooks';
import { isOfOrder, placeholdersIn } from '../../../server/protocol/placeholders.ts';
import { useLatest } from '../browser/use-latest.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import type { Draft } from './use-draft.ts';

export type Filler = ReturnType<typeof useFilling>;

/** Has the service fill in a draft's placeholders. `swap` replaces a part of the text, and says whether it was still there. */
export function useFilling(id: string, draft: Draft, swap: (part: string, by: string) => boolean) {
  const { call, notify } = useDesk();
  const [underWay, setUnderWay] = useState(0);
  const latest = useLatest({ mode: draft.mode, swap });
  const { filling, text, mode } = draft;

  /** Fills in `template`, and puts the result where `shown` stands. */
  async function fill(template: string, shown = template, orderId?: string): Promise<void> {
    const placeholders = placeholdersIn(template);
    if (placeholders.length === 0) return;

    setUnderWay((count) => count + 1);
    try {
      const filled = await call('POST /conversations/:id/fill', {
        params: { id },
        body: { text: template, orderId },
      });
      const isShown = latest.current.mode === mode && latest.current.swap(shown, filled.text);
      // Once an order's facts stand in two places, choosing another would change only one of them.
      const isWhole = !filling?.orderId || shown === filling.text;
      if (isShown && placeholders.some(isOfOrder))
        draft.setFilling({ ...filled, template: isWhole ? template : undefined });
    } catch (error) {
      notify(Refusal.from(error).message, 'bad');
    }
    setUnderWay((count) => count - 1);
  }

  const intact = filling && text.includes(filling.text) ? filling.template : undefined;

  return {
    isBusy: underWay > 0,
    /** Fills in a text that stands in the draft, from the order that is already in use if there is one. */
    fill: (template: string) => fill(template, template, filling?.orderId ?? undefined),
    /** Whether another order can still be chosen. It cannot once an order's facts have been edited into the text. */
    canChoose: intact !== undefined || !filling?.orderId,
    choose: (orderId: string) => (intact ? fill(intact, filling?.text, orderId) : fill(text, text, orderId)),
  };
}
