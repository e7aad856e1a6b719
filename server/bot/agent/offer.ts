import type { Tool, ToolContext } from '../../../tools/tool.ts';
import type { ShopSettings } from '../../settings/shop-settings.ts';
import { specOf } from '../models/model.ts';
import { replySpec } from './reply-tool.ts';

/** The types of part that are of use only beside one tool. */
const NEEDS = {
  product: 'get_product',
  range: 'get_product',
  quote: 'search_knowledge',
  date: 'search_knowledge',
};

/**
 * The tools that can apply to this asker, and their descriptions for a model. The set depends only on the shop and on
 * whether the asker is a guest, so that a provider can cache the start of the prompt.
 */
export function offerTo(
  all: Tool[],
  context: Pick<ToolContext, 'asker' | 'rules'>,
  replies: ShopSettings['replies'],
) {
  const tools = all.filter((tool) => (tool.isKnown?.() ?? true) && (tool.appliesTo?.(context) ?? true));
  const unsupported = [
    ...Object.entries(NEEDS).flatMap(([type, name]) =>
      tools.some((tool) => tool.name === name) ? [] : type,
    ),
    ...(tools.some(({ isShops, isWrite }) => isShops && !isWrite) ? [] : ['data']),
  ];
  return { tools, specs: [replySpec(unsupported, replies), ...tools.map(specOf)] };
}
