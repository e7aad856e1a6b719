import { ORDER_STATUSES } from '../../../tools/orders/order.ts';
import { STARTERS } from '../../language/choices.ts';
import { builtInPack, packsOf } from '../../language/packs/packs.ts';
import { reworded } from '../../language/rewording/rewording.ts';
import { rewordingsOf } from '../../language/rewording/schema.ts';
import type { RewordedWords, ServedSettings } from '../../protocol/widget.ts';
import type { ShopSettings } from '../../settings/shop-settings.ts';

/**
 * The shop's wording of the sentences that the widget draws by itself; undefined if it has none. That is what it has
 * reworded, what its own packs say, and in a language that is off, suggestions that the bot can read.
 */
export function rewordedWords(shop: ShopSettings): ServedSettings['reworded'] {
  const { all, on, main } = packsOf(shop);
  const entries = all.flatMap((listed): [string, RewordedWords][] => {
    const isOff = !on.includes(listed);
    const isOwn = !isOff && listed !== builtInPack(listed.tag);
    const pack = isOff ? main : listed;
    const rewording = rewordingsOf(shop)[pack.tag];
    if (!rewording && !isOff && !isOwn) return [];

    const { says, statuses } = rewording ? reworded(pack.language, rewording) : pack.language;
    const labelled = ORDER_STATUSES.filter(
      (status) => isOwn || (!isOff && rewording?.statuses[status]?.label),
    );
    const status = Object.fromEntries(labelled.map((one) => [one, statuses[one].label()]));
    const suggestions =
      isOff || isOwn || STARTERS.some((name) => rewording?.says[name])
        ? STARTERS.map((name) => says[name]())
        : undefined;
    const key = builtInPack(listed.tag) ? listed.tag : new Intl.Locale(listed.tag).language;
    return labelled.length > 0 || suggestions ? [[key, { status, suggestions }]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
