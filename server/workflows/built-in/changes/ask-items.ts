import { keyOf, linesOf } from '../../../../tools/changes/items.ts';
import { isAvailable, labelOf, variantOf } from '../../../../tools/products/product.ts';
import { mentions } from '../../../assistant/words.ts';
import { branch, loop, sequence } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { callTool, end, say, set } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { person } from '../choices.ts';
import type { ProductTool } from '../products.ts';
import { keywordsOf } from '../which-order.ts';
import type { Making } from './making.ts';

const MAX_PICKED = 50;
const MAX_QUANTITIES = 9;
const MAX_VARIANTS = 30;

/** Keys that no item has. Any word for no picks the first. */
const [NO_MORE, EVERYTHING] = ['no', '\0all'];

/** The order's items that can go back, each once. */
function itemsOf({ order }: Making) {
  const lines = order ? linesOf(order).filter(({ left }) => left > 0) : [];
  return [...new Map(lines.map((line) => [keyOf(line), line]))].map(([key, line]) => {
    const { name = key } = line;
    const label = lines.some((other) => other.name === name && keyOf(other) !== key)
      ? `${name} (${key})`
      : name;
    const left = lines.filter((other) => keyOf(other) === key).reduce((all, other) => all + other.left, 0);
    return { key, label, text: label, keywords: keywordsOf({ items: [line] }), left };
  });
}

const picked = ({ request }: Making) => request.items ?? [];
const unpicked = (scope: Making) =>
  itemsOf(scope).filter(({ key }) => !picked(scope).some(({ item }) => item === key));
const current = (scope: Making) => itemsOf(scope).find(({ key }) => key === scope.item);

function add(scope: Making, item: string, quantity?: number): void {
  scope.request.items = [...picked(scope), { item, quantity }];
}

/** The order's only item, or the only one that the customer has named. */
function evident(scope: Making) {
  const all = itemsOf(scope);
  const [only, ...others] =
    all.length === 1
      ? all
      : all.filter(({ keywords }) => keywords.some((word) => mentions(scope.said, word)));
  return others.length === 0 ? only : undefined;
}

const askWhich: Node<Making> = ask({
  text: (scope, { turn }) =>
    turn.voice.say(picked(scope).length > 0 ? 'askForMoreItems' : 'askForItem', {
      order: scope.request.orderId,
    }),
  expects: 'choice',
  choices(scope, { turn }) {
    const button = (key: string, text: string) => ({ key, label: text, text });
    const last =
      picked(scope).length > 0
        ? button(NO_MORE, turn.voice.say('chooseNoMore'))
        : button(EVERYTHING, turn.voice.say('chooseEverything'));
    return [...unpicked(scope), last];
  },
  save(scope, key) {
    if (key === EVERYTHING) for (const item of unpicked(scope)) add(scope, item.key);
    scope.item = key === EVERYTHING || key === NO_MORE ? undefined : key;
  },
});

const askHowMany: Node<Making> = branch(
  (scope) => Number.isInteger(current(scope)?.left) && current(scope)?.left !== 1,
  ask({
    text: (scope, { turn }) => turn.voice.say('askForQuantity', { item: current(scope)?.label }),
    expects: 'choice',
    choices(scope) {
      const left = current(scope)?.left ?? 0;
      const few = Array.from({ length: Math.min(left, MAX_QUANTITIES) }, (_, index) => index + 1);
      return [...new Set([...few, left])].map(String).map((key) => ({ key, label: key, text: key }));
    },
    save: (scope, quantity) => add(scope, scope.item ?? '', Number(quantity)),
  }),
  set((scope) => scope.item && add(scope, scope.item)),
);

/** An order takes one return or exchange, so it asks until the customer says that there is nothing more. */
export const askItems: Node<Making> = sequence(
  set((scope) => {
    scope.item = evident(scope)?.key;
  }),
  askHowMany,
  loop(
    {
      max: MAX_PICKED,
      next: (scope, round) => unpicked(scope).length > 0 && (round === 0 || scope.item !== undefined),
    },
    sequence(askWhich, askHowMany),
  ),
);

/** Offers the variants in stock for the first item that has none yet. */
export function askVariant(tool: ProductTool): Node<Making> {
  const lacking = (scope: Making) => picked(scope).find(({ newSku }) => !newSku);

  const findVariants = callTool(
    tool,
    (scope: Making) => ({ query: lacking(scope)?.item ?? '' }),
    (scope, result, { turn }) => {
      const { item = '', quantity } = lacking(scope) ?? {};
      const product = result.outcome === 'found' ? result.products[0] : undefined;
      const others = product?.variants.filter(
        (one) => one !== variantOf(product, item) && isAvailable(one, quantity),
      );

      scope.item = item;
      scope.variants = (others ?? []).slice(0, MAX_VARIANTS).map((variant) => ({
        key: variant.sku,
        text: labelOf(variant),
        label: [labelOf(variant), turn.voice.money(variant.price, scope.order?.currency)]
          .filter(Boolean)
          .join(' · '),
      }));
    },
  );
  const nameOf = (scope: Making) => ({ item: current(scope)?.label ?? scope.item });

  return sequence(
    findVariants,
    branch(
      ({ variants }) => variants.length === 0,
      sequence(
        say(
          (scope, { turn }) => turn.voice.say('noOtherVariant', nameOf(scope)),
          (_, { turn }) => [person(turn.voice)],
        ),
        end(),
      ),
    ),
    ask({
      text: (scope, { turn }) => turn.voice.say('askForVariant', nameOf(scope)),
      expects: 'choice',
      choices: ({ variants }) => variants,
      save: (scope, newSku) => Object.assign(lacking(scope) ?? {}, { newSku }),
    }),
  );
}
