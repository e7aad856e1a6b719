/** What the problem flow asks once the order is settled: the item, and then a photo or leave to pass it on. */
import type { Item } from '../../../../../tools/orders/order.ts';
import { choice, hiddenChoice } from '../../../../language/choices.ts';
import { isOneOf } from '../../../../language/words.ts';
import { itemsNamed, keywordsOf } from '../../../items/items-named.ts';
import type { Turn } from '../../../turn.ts';
import { branch, loop, sequence } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { say, set } from '../../engine/steps.ts';
import { ask } from '../../engine/waits.ts';
import { sentence } from '../inputs.ts';
import { filesOf } from './case.ts';
import type { ProblemScope } from './problem-scope.ts';

const MAX_ITEM_BUTTONS = 6;
const MAX_REMARKS = 3;

/** The keys of hidden choices: the customer says more about the problem, or sends a file. */
export const [REMARK, FILE] = ['(remark)', '(file)'];
const [SKIP, EVERYTHING] = ['(skip)', '(everything)'];

/** Whether the parcel came, so that there is an item to name and something to take a photo of. */
export const isOfContents = ({ kind }: ProblemScope) =>
  kind === 'missing' || kind === 'wrong' || kind === 'damaged';

const namesOf = (items: Item[]) => [...new Set(items.flatMap(({ name }) => name ?? []))];
const itemsOf = ({ order }: ProblemScope) => order?.items ?? [];

/** Whether the message only agrees, thanks or greets. */
const isIdle = ({ text, voice, occasion, understood }: Turn) =>
  isOneOf(text, voice.language.replies.yes) ||
  (occasion !== undefined && understood.asked.unplaced.length === 0 && !understood.asked.isTroubled);

/** Keeps what the customer has just written for the case. */
export function note(scope: ProblemScope, turn: Turn): void {
  const { typed, understood } = turn;
  if (typed && !isIdle(turn) && !scope.words.includes(typed)) scope.words.push(typed);
  scope.mood = understood.trouble.mood ?? scope.mood;
}

/** Takes the item that the report names, or the order's only one. */
export const takeItem: Node<ProblemScope> = set((scope) => {
  const all = itemsOf(scope);
  const meant = namesOf(all.length === 1 ? all : itemsNamed(all, scope.about));
  scope.items = meant.length === 1 ? meant : [];
});

const askWhich: Node<ProblemScope> = ask({
  text: ({ order }, { turn }) => turn.voice.say('problemItem', { order: order?.id }),
  expects: 'several',
  choices: (scope, { turn: { voice } }) => [
    ...namesOf(itemsOf(scope)).map((name, at) => ({
      key: name,
      label: name,
      text: name,
      keywords: keywordsOf({ items: [{ name }] }),
      isHidden: at >= MAX_ITEM_BUTTONS,
    })),
    { key: EVERYTHING, ...choice('chooseEverything')(voice), keywords: voice.words.everything },
    { key: SKIP, ...choice('chooseSkip')(voice), keywords: voice.language.problems.skip },
    hiddenChoice(REMARK, []),
  ],
  save(scope, key, { turn }) {
    const all = namesOf(itemsOf(scope));
    if (key === EVERYTHING) scope.items = all;
    if (key === EVERYTHING || key === SKIP) return;

    const isPressed = all.includes(turn.typed);
    const named = isPressed ? [] : namesOf(itemsNamed(itemsOf(scope), turn.text));
    scope.items = named.length > 0 ? named : all.filter((name) => name === key);
    if (!isPressed) note(scope, turn);
  },
});

export const askItem: Node<ProblemScope> = branch(
  (scope) => isOfContents(scope) && scope.items.length === 0 && namesOf(itemsOf(scope)).length > 1,
  askWhich,
);

/** A photo, or word that there is none, sends the case. "Yes" only promises one, so the question stays open. */
const askPhoto: Node<ProblemScope> = ask({
  text: ({ kind, items }, { turn: { voice } }) =>
    voice.say('problemPhoto', {
      item: kind === 'damaged' && items.length > 0 ? voice.list(items) : undefined,
    }),
  expects: 'choice',
  choices: (_, { turn: { voice } }) => [
    { key: 'no', ...choice('chooseNoPhoto')(voice), keywords: voice.language.problems.skip },
    hiddenChoice(FILE, []),
    hiddenChoice(REMARK, []),
  ],
  save(scope, key, { turn }) {
    if (key !== 'no') note(scope, turn);
    if (key !== REMARK) scope.wantsCase = true;
  },
});

const askToPassOn: Node<ProblemScope> = ask({
  text: ({ kind }, { turn }) =>
    turn.voice.say('askForPerson', { purpose: kind === 'late' ? 'chase' : 'put_right' }),
  expects: 'choice',
  choices: (_, { turn }) => [
    { key: 'yes', ...choice('chooseSendReport')(turn.voice), keywords: turn.voice.language.problems.send },
    { key: 'no', ...choice('chooseNo')(turn.voice) },
    hiddenChoice(REMARK, []),
  ],
  save(scope, key, { turn }) {
    if (key === REMARK) note(scope, turn);
    else scope.wantsCase = key === 'yes';
  },
});

/** Asks until the customer has sent the case or turned it down. One who keeps adding to it gets a person. */
export const askToSend: Node<ProblemScope> = loop(
  { max: MAX_REMARKS, next: ({ wantsCase }) => wantsCase === undefined },
  sequence(
    branch(
      (scope, { turn }) => isOfContents(scope) && !scope.mood && filesOf(scope, turn).length === 0,
      askPhoto,
      askToPassOn,
    ),
    branch((_, { answer, turn }) => answer === REMARK && !isIdle(turn), say(sentence('problemNoted'))),
  ),
);
