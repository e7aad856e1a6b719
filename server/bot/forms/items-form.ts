/** Makes the list of an order's items to tick. */
import type { WantedItem } from '../../../tools/changes/change.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { MAX_TEXT_LENGTH } from '../../protocol/chat.ts';
import { textOf } from '../../protocol/forms.ts';
import type { ItemsForm } from '../../protocol/message.ts';
import type { Pickable } from '../items/items-meant.ts';

/** The list with `picked` ticked; undefined if it is empty, or if all of it would not fit in a message. */
export function itemsForm(all: Pickable[], picked: WantedItem[], voice: Voice): ItemsForm | undefined {
  const listing = (quantityOf: (item: Pickable) => number): ItemsForm => ({
    kind: 'items',
    heading: voice.say('labelItems'),
    items: all.map((item) => ({ label: item.label, quantity: quantityOf(item), most: item.left })),
  });
  if (all.length === 0 || textOf(listing(({ left }) => left)).length > MAX_TEXT_LENGTH) return undefined;

  return listing(({ key, left }) => {
    const wanted = picked.find(({ item }) => item === key);
    return wanted ? (wanted.quantity ?? left) : 0;
  });
}
