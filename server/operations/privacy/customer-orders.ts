import { causeOf } from '../../../fallbacks/cause.ts';
import { type Order, orderKey, salvageOrder } from '../../../tools/orders/order.ts';
import { withoutCardNumbers } from '../../../tools/orders/payment-method.ts';
import type { SignedTerms } from './conversation-finder.ts';
import type { PersonalDataStores } from './personal-data-stores.ts';
import { ownerTermsOf } from './terms.ts';

const masked = (record: Record<string, unknown>) =>
  record.paymentMethod ? { ...record, paymentMethod: withoutCardNumbers(record.paymentMethod) } : record;

/** The orders with any of these terms. `troubles` gains each store that cannot be read, with its cause. */
async function ordersOf(
  terms: Set<string>,
  { backup, ownStores }: PersonalDataStores,
  troubles: Map<string, string>,
) {
  /** The orders as Holdline's own primary stores them, with whatever the shop's systems have added. */
  const records: Record<string, unknown>[] = [];
  for (const store of ownStores.filter(({ name }) => !troubles.has(name))) {
    await store
      .find((owner) => ownerTermsOf(owner).some((term) => terms.has(term)))
      .then(
        (found) => records.push(...found.map(masked)),
        (error) => troubles.set(store.name, causeOf(error)),
      );
  }

  let copies: Order[] = [];
  try {
    copies = backup.find([...terms]).map(({ record }) => record);
  } catch (error) {
    troubles.set('backup.db', causeOf(error));
  }
  const all = [...copies, ...records.flatMap((record) => salvageOrder(record).order ?? [])];
  return {
    orders: [...new Map(all.map((order) => [orderKey(order.id), order])).values()],
    records,
    troubles,
  };
}

const kindOf = (term: string) => term.slice(0, term.indexOf(':'));

/**
 * A customer's orders, and every term that is theirs. A token need not name an email, so an id and an email also
 * belong together if no order or token pairs either of them with another.
 */
export async function findCustomer(given: string[], signed: SignedTerms, stores: PersonalDataStores) {
  const terms = signed.withAliases(given);
  if (terms.size === 0) return { terms, orders: [], records: [], troubles: new Map<string, string>() };
  const found = await ordersOf(terms, stores, new Map());

  const [paired, ...more] = new Set(found.orders.flatMap(ownerTermsOf).filter((term) => !terms.has(term)));
  const isOnlyOne =
    paired && more.length === 0 && ![...terms].some((term) => kindOf(term) === kindOf(paired));
  if (!isOnlyOne || signed.withAliases([paired]).size > 1) return { terms, ...found };

  const wider = new Set([...terms, paired]);
  const widerFound = await ordersOf(wider, stores, found.troubles);
  const isExclusive = widerFound.orders.flatMap(ownerTermsOf).every((term) => wider.has(term));
  return isExclusive ? { terms: wider, ...widerFound } : { terms, ...found };
}
