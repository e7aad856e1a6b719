import { isDeepStrictEqual } from 'node:util';
import { boughtIn, keyOf, variantKeysOf } from '../../../../../tools/changes/items.ts';
import type { Item } from '../../../../../tools/orders/order.ts';
import { isInStock, labelOf, variantOf } from '../../../../../tools/products/product.ts';
import { hiddenChoice } from '../../../../language/choices.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { splitAt } from '../../../../language/words.ts';
import { optionsMeant, pickablesOf, spellingsOf } from '../../../items/items-meant.ts';
import { branch, sequence } from '../../engine/control.ts';
import { NEXT, type Node, step } from '../../engine/node.ts';
import { callTool, end, say } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { personOnly } from '../inputs.ts';
import type { ProductTool } from '../products.ts';
import type { ChangeScope } from './change-scope.ts';

const MAX_OFFERED = 30;

const UNLISTED = '(unlisted)';

export const itemWithoutVariant = ({ request }: ChangeScope) => request.items?.find(({ newSku }) => !newSku);
const boughtItem = (scope: ChangeScope): Item => {
  const key = itemWithoutVariant(scope)?.item;
  return scope.order?.items?.find((item) => keyOf(item) === key) ?? { sku: key };
};

const currentOf = (scope: ChangeScope) =>
  scope.product && boughtIn([scope.product], boughtItem(scope))?.variant;

const nameOf = (scope: ChangeScope) => ({
  item: pickablesOf(scope.order).find(({ key }) => key === itemWithoutVariant(scope)?.item)?.label,
});

const offered = (scope: ChangeScope) =>
  scope.product?.variants.filter(
    (one) => one !== currentOf(scope) && isInStock(one, itemWithoutVariant(scope)?.quantity),
  ) ?? [];

/** The SKU of the variant whose options a text names; `UNLISTED` if there is none, undefined if it names no option. */
function skuMeant(text: string, scope: ChangeScope, { words }: Voice): string | undefined {
  const [variants = [], current] = [scope.product?.variants, currentOf(scope)];
  const options = current && optionsMeant(text, variants, current, words);
  return options && (variants.find((one) => isDeepStrictEqual(one.options, options))?.sku ?? UNLISTED);
}

/** Sets the new SKU if that variant is on offer. Otherwise saves the reason, to be said before the next question. */
function choose(scope: ChangeScope, sku: string, voice: Voice): void {
  const variant = scope.product && variantOf(scope.product, sku);
  if (variant && offered(scope).includes(variant)) {
    Object.assign(itemWithoutVariant(scope) ?? {}, { newSku: sku });
    scope.remark = undefined;
  } else if (variant && variant !== currentOf(scope)) {
    scope.remark = voice.say('soldOut', { item: `${scope.product?.name} (${labelOf(variant)})` });
  } else scope.remark = voice.say('noSuchVariant', nameOf(scope));
}

const askWhich: Node<ChangeScope> = ask({
  text: (scope, { turn: { voice } }) => voice.join(scope.remark, voice.say('askForVariant', nameOf(scope))),
  expects: 'several',
  choices(scope, { turn: { voice } }) {
    const values = scope.product?.variants.flatMap(({ options = {} }) => Object.values(options)) ?? [];
    const buttons = offered(scope)
      .slice(0, MAX_OFFERED)
      .map((variant) => ({
        key: variant.sku,
        text: labelOf(variant),
        label: [labelOf(variant), voice.money(variant.price, scope.order?.currency)]
          .filter(Boolean)
          .join(' · '),
      }));
    const keywords = [...new Set(values)].flatMap((value) => spellingsOf(value, voice.words));
    return [...buttons, hiddenChoice(UNLISTED, keywords)];
  },
  save(scope, key, { turn: { text, voice } }) {
    const isPressed = offered(scope).some((variant) => labelOf(variant) === text);
    choose(scope, isPressed ? key : (skuMeant(text, scope, voice) ?? key), voice);
  },
});

/** Settles the variant for the first item that has none yet: from the first message, or by asking. */
export function askVariant(tool: ProductTool): Node<ChangeScope> {
  const searchBy = (query: string) =>
    callTool(
      tool,
      () => ({ query }),
      (scope: ChangeScope, result) => {
        const products = result.outcome === 'found' ? result.products : [];
        scope.product = boughtIn(products, boughtItem(scope))?.product;
      },
    );

  const findVariants = step<ChangeScope>(tool.name, async (scope, context) => {
    const { voice } = context.run.turn;
    const item = itemWithoutVariant(scope);
    scope.product = undefined;
    for (const key of variantKeysOf([boughtItem(scope)]))
      if (!scope.product) await searchBy(key).run(scope, context);
    // The tool has the last word on an item without a product.
    if (item && !scope.product) item.newSku = UNLISTED;

    const [, ...afterwards] = splitAt(scope.said.replace(scope.request.orderId, ''), voice.words.beforeNew);
    const hinted =
      scope.request.items?.length === 1 ? skuMeant(afterwards.at(-1) ?? '', scope, voice) : undefined;
    if (hinted) choose(scope, hinted, voice);
    scope.said = '';
    return NEXT;
  });
  const noneLeft: Node<ChangeScope> = sequence(
    say((scope, { turn }) => turn.voice.say('noOtherVariant', nameOf(scope)), personOnly),
    end(),
  );

  return sequence(
    findVariants,
    branch(
      (scope) => currentOf(scope) !== undefined,
      branch((scope) => offered(scope).length > 0, askWhich, noneLeft),
    ),
  );
}
