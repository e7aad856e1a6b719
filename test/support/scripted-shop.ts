import { startModel } from './model.ts';
import { openShop } from './shop.ts';

/** A shop whose model plays `steps`, with the sample customer signed in. */
export async function shopWith(steps, options = {}) {
  const model = await startModel(...steps);
  const shop = await openShop({ model, ...options });
  return { model, shop, mei: await shop.signIn() };
}
