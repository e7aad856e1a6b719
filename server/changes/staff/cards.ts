import { createHash } from 'node:crypto';
import { neededParts } from '../../../tools/changes/address.ts';
import { assess, needsProducts } from '../../../tools/changes/assess.ts';
import type { ChangeRequest, Objection } from '../../../tools/changes/change.ts';
import { boughtIn, keyOf, linesOf, variantKeysOf } from '../../../tools/changes/items.ts';
import { clashes } from '../../../tools/changes/propose.ts';
import { MAY_NOT_WRITE } from '../../../tools/changes/reassess.ts';
import { needsApproval } from '../../../tools/changes/rules.ts';
import { isUnsent, type Waiver } from '../../../tools/changes/waivers.ts';
import { visibleOrder } from '../../../tools/orders/access.ts';
import type { OrderLookup } from '../../../tools/orders/lookup.ts';
import type { ChangeKind, Order } from '../../../tools/orders/order.ts';
import type { ProductLookup } from '../../../tools/products/lookup.ts';
import { isInStock, labelOf, type Product } from '../../../tools/products/product.ts';
import { isByMail } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { provenCustomer } from '../../conversations/guest-state.ts';
import type { Understanding } from '../../language/understanding.ts';
import { optionsBeside } from '../../protocol/options.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { ChangeOptions, Preview, StaffRequest } from '../../protocol/staff-changes.ts';
import type { ReadShop } from '../../settings/settings.ts';
import type { Routes } from '../route.ts';
import { summaryOf } from '../wording.ts';
import { explainToStaff, settingOf } from './wording.ts';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  lookup: OrderLookup;
  products: ProductLookup;
  routes: Routes;
  shop: ReadShop;
  timeZone: string;
  canSendEmail: boolean;
}

export type StaffCards = ReturnType<typeof createStaffCards>;

const PENDING: Objection = { is: 'forbidden', code: 'pending' };
const NOT_WRITABLE: Objection = { is: 'for_staff', why: `${MAY_NOT_WRITE} Make it there.` };

/** Works out what staff may do to an order, and the card for it. Nothing is stored, so no customer can answer that card. */
export function createStaffCards(parts: Parts) {
  const { conversations, understanding, lookup, products, routes, shop, timeZone, canSendEmail } = parts;
  const { journal } = conversations;

  const isProvedIn = (conversationId: string | undefined, order: Order) =>
    !!conversationId &&
    !!visibleOrder(order, { customer: provenCustomer(conversations.state(conversationId)) });

  async function find(orderId: string, conversationId: string | undefined) {
    if (conversationId && !journal.state(conversationId))
      throw new Refused('not_found', 'There is no such conversation.');

    const reading = await lookup.find(orderId, { isStaff: true });
    if (reading.kind === 'absent') throw new Refused('not_found', 'No order has that number.');
    if (reading.kind !== 'found')
      throw new Refused('unavailable', 'Neither the order system nor the backup can show that order now.');

    const { value: all, source } = reading;
    const [order, another] = all.length > 1 ? all.filter((one) => isProvedIn(conversationId, one)) : all;
    if (!order || another)
      throw new Refused('conflict', 'Several orders have that number. Change it in the order system.');
    return { order, source };
  }

  /** The products of an order's items; undefined if no store can answer. */
  async function productsOf(order: Order): Promise<Product[] | undefined> {
    const reading = await products.withSkus(variantKeysOf(order.items));
    if (reading.kind === 'unavailable') return undefined;
    return reading.kind === 'found' ? reading.value : [];
  }

  /** Assesses a request as if each rule that an admin could override were set aside, and lists those rules. */
  function judge(request: ChangeRequest, order: Order, stock: Product[]) {
    const pendingChanges = journal.actions.pendingOn(order.id).map(({ action }) => action.change);
    if (!routes.mayWrite(request.kind)) return { objection: NOT_WRITABLE };
    if (clashes(request, { pendingChanges })) return { objection: PENDING };

    const askedAt = new Date(journal.clock.now()).toISOString();
    const circumstances = { rules: shop().changes, timeZone, askedAt, products: stock };
    const broken = new Map<Waiver, Objection>();
    for (;;) {
      const assessed = assess(request, order, { ...circumstances, staff: { waived: [...broken.keys()] } });
      if ('change' in assessed) return { change: assessed.change, broken, askedAt };
      if (!assessed.waiver) return { objection: assessed.objection };
      broken.set(assessed.waiver, assessed.objection);
    }
  }

  function itemsOf(order: Order, stock: Product[]): ChangeOptions['items'] {
    const items = new Map<string, ChangeOptions['items'][number]>();
    for (const line of linesOf(order).filter(({ left }) => left > 0)) {
      const item = keyOf(line);
      const { product, variant: bought } = boughtIn(stock, line) ?? {};
      const others = product?.variants.filter((variant) => variant !== bought) ?? [];
      items.set(item, {
        item,
        label: [line.name ?? item, optionsBeside(line)].filter(Boolean).join(', '),
        left: line.left + (items.get(item)?.left ?? 0),
        variants: others.map((one) => ({
          sku: one.sku,
          label: labelOf(one),
          price: one.price,
          isInStock: isInStock(one),
        })),
      });
    }
    return [...items.values()];
  }

  return {
    async options(orderId: string, conversationId?: string): Promise<ChangeOptions> {
      const { order } = await find(orderId, conversationId);
      const stock = (await productsOf(order)) ?? [];
      const replacing = isUnsent(order.status) ? 'swap_items' : 'exchange_items';
      const kinds: ChangeKind[] = ['cancel_order', 'change_address', 'return_items', replacing];

      return {
        kinds: kinds.map((kind) => {
          const { objection } = judge({ kind, orderId: order.id }, order, stock);
          const isImpossible = objection && objection.is !== 'incomplete';
          return { kind, impossible: isImpossible ? explainToStaff(objection) : undefined };
        }),
        cancelReasons: shop().changes.cancel_order.reasons,
        neededParts: neededParts(order.shippingAddress),
        items: itemsOf(order, stock),
      };
    },

    /**
     * Reads the order, and gives the function that draws its card, which throws if the change is impossible.
     * That function is synchronous, so that nothing can come between a card and the step that confirms it.
     */
    async prepare(orderId: string, { conversationId, ...request }: StaffRequest) {
      const { order, source } = await find(orderId, conversationId);
      const stock = needsProducts(request.kind) ? await productsOf(order) : [];
      if (!stock)
        throw new Refused('unavailable', 'The products cannot be read now, so the prices are not known.');

      return () => {
        const judged = judge({ ...request, orderId: order.id }, order, stock);
        if (judged.objection) throw new Refused('conflict', explainToStaff(judged.objection));

        const { change, broken, askedAt } = judged;
        const isProved = isProvedIn(conversationId, order);
        const terms = {
          change,
          forbiddenBy: [...broken].map(([waiver, objection]) => ({
            rule: settingOf(waiver, change.kind),
            text: explainToStaff(objection),
          })),
          needsApproval: needsApproval(change, shop().changes),
          isAskerUnverified:
            conversationId !== undefined && (!isProved || isByMail(conversations.state(conversationId))),
          told: isProved ? 'conversation' : canSendEmail && order.email ? 'email' : 'nobody',
          email: order.email,
        } as const;
        const card = createHash('sha256').update(JSON.stringify(terms)).digest('base64url');
        const summary = summaryOf(change, understanding.shopVoice, { hasSkus: true });
        const preview: Preview = { ...terms, card, summary, source };
        return { preview, order, waivers: [...broken.keys()], askedAt };
      };
    },
  };
}
