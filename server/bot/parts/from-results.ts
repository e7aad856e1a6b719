import type { ToolResult } from '../../../tools/tool.ts';
import type { Turn } from '../turn.ts';
import type { Part } from './compose.ts';
import { passageId } from './quote.ts';

/** More orders than this read better as a list. */
const MAX_DESCRIBED = 2;

const whereIs = (orderId: string): Part => ({
  type: 'order',
  orderId,
  fields: ['status', 'tracking'],
});

/** The parts that tell tool results when no model has chosen any. Empty if the results hold nothing to tell. */
export function partsFrom(results: ToolResult[], turn: Turn): Part[] {
  return results.flatMap(
    ({ orders = [], products, passages, productQuery, miss, listed, data }): Part | Part[] => {
      if (data) return { type: 'data', tool: data.tool };
      if (products && productQuery === undefined) return { type: 'range' };
      if (products) return products.map(({ id }) => ({ type: 'product', product: id, fields: ['stock'] }));
      if (passages) {
        const best = passages.find(({ fits }) => fits);
        return best ? { type: 'quote', passage: passageId(best) } : { type: 'unknown' };
      }
      if (miss?.orderId) return turn.ownWords.orderNumber(miss.orderId) ? whereIs(miss.orderId) : [];
      const isList = miss || (listed && (orders.length === 0 || orders.length > MAX_DESCRIBED));
      return isList ? { type: 'orders' } : orders.map(({ id }) => whereIs(id));
    },
  );
}
