import { ORDER_STATUSES } from '../../../tools/orders/order.ts';
import { STARTERS } from '../../language/choices.ts';
import { packsOf } from '../../language/packs/packs.ts';
import { reworded } from '../../language/rewording/rewording.ts';
import { rewordingsOf } from '../../language/rewording/schema.ts';
import type { RewordedWords, ServedSettings } from '../../protocol/widget.ts';
import type { ShopSettings } from '../../settings/settings.ts';

/** The shop's wording of the sentences that the widget draws by itself; undefined if it has reworded none of them. */
export function rewordedWords(shop: ShopSettings): ServedSettings['reworded'] {
  const entries = packsOf(shop).on.flatMap((pack): [string, RewordedWords][] => {
    const rewording = rewordingsOf(shop)[pack.tag];
    if (!rewording) return [];

    const { says, statuses } = reworded(pack.language, rewording);
    const labelled = ORDER_STATUSES.filter((status) => rewording.statuses[status]?.label);
    const status = Object.fromEntries(labelled.map((one) => [one, statuses[one].label()]));
    const suggestions = STARTERS.some((name) => rewording.says[name])
      ? STARTERS.map((name) => says[name]())
      : undefined;
    return labelled.length > 0 || suggestions ? [[pack.tag, { status, suggestions }]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
