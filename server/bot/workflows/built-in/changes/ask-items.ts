import type { WantedItem } from '../../../../../tools/changes/change.ts';
import { choice, hiddenChoice } from '../../../../language/choices.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { mentionsAny } from '../../../../language/words.ts';
import { branch, loop, sequence } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { set } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import type { ProductTool } from '../products.ts';
import { askVariant, itemWithoutVariant } from './ask-variant.ts';
import type { ChangeScope } from './change-scope.ts';
import { itemsMeant, type Pickable, pickablesOf, returnOrExchangeIn } from './items-meant.ts';

const MAX_ROUNDS = 50;
const MAX_QUANTITIES = 9;

/** The keys of the choices that are not items. The first two are `no` and `yes`, so any word for those picks them. */
const [NO_MORE, MORE, EVERYTHING, OTHER_KIND] = ['no', 'yes', '(everything)', '(other kind)'];

const picked = ({ request }: ChangeScope) => request.items ?? [];
const unpicked = (scope: ChangeScope) =>
  pickablesOf(scope.order).filter(({ key }) => !picked(scope).some(({ item }) => item === key));
const pickableOf = (all: Pickable[], wanted?: WantedItem) => all.find(({ key }) => key === wanted?.item);

/** The first of the picked items that the order has several of, and that the customer has not counted. */
function uncounted(scope: ChangeScope): WantedItem | undefined {
  const all = pickablesOf(scope.order);
  return picked(scope).find((wanted) => {
    const left = pickableOf(all, wanted)?.left ?? 1;
    return wanted.quantity === undefined && Number.isInteger(left) && left > 1;
  });
}

const beingCounted = (scope: ChangeScope) => pickableOf(pickablesOf(scope.order), uncounted(scope));

function add(scope: ChangeScope, items: WantedItem[]): void {
  scope.request.items = [...picked(scope), ...items];
}

function question(scope: ChangeScope, voice: Voice): string {
  const order = scope.request.orderId;
  const all = pickablesOf(scope.order);
  const soFar = picked(scope).map((wanted) => {
    const { label, left } = pickableOf(all, wanted) ?? {};
    return voice.say('cardItem', { quantity: wanted.quantity ?? left, item: label, replacement: undefined });
  });
  return soFar.length > 0
    ? voice.say('askForMoreItems', { order, items: soFar.join(', ') })
    : voice.say('askForItems', { order, items: undefined });
}

const askWhich: Node<ChangeScope> = ask({
  text: (scope, { turn }) => question(scope, turn.voice),
  expects: 'several',
  choices(scope, { turn: { voice } }) {
    const { everything, returning, exchanging } = voice.words;
    const hasSome = picked(scope).length > 0;
    return [
      ...unpicked(scope).map(({ key, label, keywords }) => ({ key, label, text: label, keywords })),
      ...(hasSome ? [{ key: NO_MORE, ...choice('chooseNoMore')(voice) }, hiddenChoice(MORE, [])] : []),
      ...(hasSome ? [] : [{ key: EVERYTHING, ...choice('chooseEverything')(voice), keywords: everything }]),
      hiddenChoice(OTHER_KIND, scope.request.kind === 'return_items' ? exchanging : returning),
    ];
  },
  save(scope, key, { turn: { text, voice } }) {
    scope.request.kind = returnOrExchangeIn(text, voice) ?? scope.request.kind;
    scope.hasAll = key === NO_MORE;
    if (scope.hasAll) return;

    const rest = unpicked(scope);
    const meant = itemsMeant(text, rest, voice.words);
    const isSurelyThat = meant.length === 0 && !mentionsAny(text, voice.words.except);
    add(scope, isSurelyThat ? rest.flatMap((one) => (one.key === key ? { item: key } : [])) : meant);
  },
});

const askHowMany: Node<ChangeScope> = ask({
  text: (scope, { turn }) => turn.voice.say('askForQuantity', { item: beingCounted(scope)?.label }),
  expects: 'choice',
  choices(scope, { turn }) {
    const { counts, everything } = turn.voice.words;
    const left = beingCounted(scope)?.left ?? 0;
    const few = Array.from({ length: Math.min(left, MAX_QUANTITIES) }, (_, index) => index + 1);
    return [...new Set([...few, left])].map((count) => ({
      key: String(count),
      label: String(count),
      text: String(count),
      keywords: [...(counts[count - 1] ?? []), ...(count === left ? everything : [])],
    }));
  },
  save: (scope, quantity) => Object.assign(uncounted(scope) ?? {}, { quantity: Number(quantity) }),
});

const lacksVariant = (scope: ChangeScope) =>
  scope.request.kind !== 'return_items' && itemWithoutVariant(scope) !== undefined;

/** Asks for items until the customer says that there are no more, since an order takes only one return or exchange. */
export const askItems = (products: ProductTool): Node<ChangeScope> =>
  sequence(
    set((scope, { turn }) => {
      const all = pickablesOf(scope.order);
      const meant = itemsMeant(scope.said, all, turn.voice.words);
      add(scope, meant.length === 0 && all.length === 1 ? all.map(({ key }) => ({ item: key })) : meant);
      scope.hasAll = false;
    }),
    loop(
      {
        max: MAX_ROUNDS,
        next: (scope) =>
          uncounted(scope) !== undefined ||
          lacksVariant(scope) ||
          (!scope.hasAll && unpicked(scope).length > 0),
      },
      branch(
        (scope) => uncounted(scope) !== undefined,
        askHowMany,
        branch(lacksVariant, askVariant(products), askWhich),
      ),
    ),
  );
