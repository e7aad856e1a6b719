import { ADDRESS_FIELDS, type Address, type Item, type Mark, type OrderStatus } from './order.ts';

/** What to write on an order. */
export interface Edit {
  status?: OrderStatus;
  total?: string;
  address?: Address;
  /** `taken`: how many leave each of the order's lines, by its position. */
  items?: { taken: number[]; added: Item[] };
  /** Records the action as done. */
  mark?: Mark;
  /** Records the action as turned down. */
  rejected?: string;
}

/** An order as it is stored, which may have fields of the shop's own at any depth. */
interface Stored {
  shippingAddress?: object;
  items?: { quantity?: unknown }[];
}

/** The order's fields that an edit replaces. The shop's own fields inside them are carried over. */
export function editedFields({ shippingAddress, items = [] }: Stored, edit: Edit): Record<string, unknown> {
  const { status, total, address, items: swapped, mark } = edit;
  const besidesAddress = Object.entries(shippingAddress ?? {}).filter(
    ([name]) => !ADDRESS_FIELDS.includes(name),
  );
  const kept = items.flatMap((item, index) => {
    const taken = swapped?.taken[index];
    if (!taken) return [item];
    const quantity = Number(item.quantity) - taken;
    return quantity > 0 ? [{ ...item, quantity }] : [];
  });

  return {
    ...(status && { status }),
    ...(total && { total }),
    ...(address && { shippingAddress: { ...Object.fromEntries(besidesAddress), ...address } }),
    ...(swapped && { items: [...kept, ...swapped.added] }),
    ...(mark && { updatedAt: mark.at }),
  };
}
