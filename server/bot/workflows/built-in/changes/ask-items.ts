import type { WantedItem } from '../../../../../tools/changes/change.ts';
import { choice, hiddenChoice } from '../../../../language/choices.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { mentionsAny } from '../../../../language/words.ts';
import type { ItemsForm } from '../../../../protocol/message.ts';
import { itemsForm } from '../../../forms/items-form.ts';
import { FILLED, filledForm } from '../../../forms/shown.ts';
import { type Pickable, pickablesOf, returnOrExchangeIn } from '../../../items/items-meant.ts';
import { readItems } from '../../../items/read-items.ts';
import type { Turn } from '../../../turn.ts';
import { branch, loop, sequence } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { set } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import type { ProductTool } from '../products.ts';
import { askVariant, itemWithoutVariant } from './ask-variant.ts';
import type { ChangeScope } from './change-scope.ts';

const MAX_ROUNDS = 50;
const MAX_QUANTITIES = 9;

/** The keys of the choices that are not items. The first two are `no` and `yes`, so any word for those picks them. */
const [NO_MORE, MORE, EVERYTHING, OTHER_KIND, REVISED] = [
  'no',
  'yes',
  '(everything)',
  '(other kind)',
  '(revised)',
];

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

/** Replaces the picks. An item that stays keeps its variant, and its quantity unless it is given another. */
function setPicked(scope: ChangeScope, items: WantedItem[]): void {
  const latest = new Map(items.map((wanted) => [wanted.item, wanted]));
  scope.request.items = [...latest.values()].map((wanted) => {
    const before = picked(scope).find(({ item }) => item === wanted.item);
    return { ...before, ...wanted, quantity: wanted.quantity ?? before?.quantity };
  });
}

function takeTicked(scope: ChangeScope, { items }: ItemsForm): void {
  const all = pickablesOf(scope.order);
  setPicked(
    scope,
    items.flatMap(({ label, quantity }) => {
      const item = all.find((one) => one.label === label)?.key;
      return item && quantity > 0 ? { item, quantity } : [];
    }),
  );
  scope.hasAll = true;
}

/** Adds the items that a typed answer means and drops those that it turns down. "Only the lamp" drops all others. */
function takeTyped(scope: ChangeScope, key: string, { text, typed, voice }: Turn): void {
  const { only, adding, noMore } = voice.words;
  const all = pickablesOf(scope.order);
  const button = all.find(({ label }) => label === text);
  const { wanted, kept, named, isRemark } = readItems(text, all, voice);

  // An item may be picked by its place, or by words that other items share.
  const isByKey = key === button?.key || (named.length === 0 && all.some((one) => one.key === key));
  const isAddition = mentionsAny(typed, adding);
  // After "Anything else?", "the lamp is fine" adds nothing.
  const meant = isRemark && !isAddition && picked(scope).length > 0 ? [] : wanted;
  const added = isByKey ? [{ item: key }] : meant;
  const isOnly = typed !== button?.label && added.length > 0 && !isAddition && mentionsAny(typed, only);
  const staying = isOnly ? [] : picked(scope).filter(({ item }) => isByKey || !kept.includes(item));

  scope.request.kind = (isByKey ? undefined : returnOrExchangeIn(text, voice)) ?? scope.request.kind;
  setPicked(scope, [...staying, ...added]);
  scope.hasAll = picked(scope).length > 0 && (isOnly || mentionsAny(text, noMore));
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
    const { everything, returning, exchanging, noMore } = voice.words;
    const hasSome = picked(scope).length > 0;
    return [
      ...unpicked(scope).map(({ key, label, keywords }) => ({ key, label, text: label, keywords })),
      {
        ...hiddenChoice(
          REVISED,
          pickablesOf(scope.order).flatMap(({ keywords }) => keywords),
        ),
        mayBeDenied: true,
      },
      ...(hasSome
        ? [
            { key: NO_MORE, ...choice('chooseNoMore')(voice), keywords: noMore, mayBeDenied: true },
            hiddenChoice(MORE, []),
          ]
        : []),
      ...(hasSome ? [] : [{ key: EVERYTHING, ...choice('chooseEverything')(voice), keywords: everything }]),
      hiddenChoice(OTHER_KIND, scope.request.kind === 'return_items' ? exchanging : returning),
    ];
  },
  form: (scope, { turn }) => itemsForm(pickablesOf(scope.order), picked(scope), turn.voice),
  save(scope, key, { turn }) {
    const form = key === FILLED ? filledForm(turn) : undefined;
    if (form?.kind === 'items') takeTicked(scope, form);
    else if (key === NO_MORE) scope.hasAll = true;
    else takeTyped(scope, key, turn);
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
      const { wanted, kept } = readItems(scope.said, all, turn.voice);
      const isTheOnlyOne = all.length === 1 && wanted.length + kept.length === 0;
      setPicked(scope, isTheOnlyOne ? all.map(({ key }) => ({ item: key })) : wanted);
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
