/** The flows that read no order. */

import { titleOf } from '../../../changes/wording.ts';
import { isCard } from '../../../conversations/actions.ts';
import { CHANGE_CHOICES, choice, person, standardChoices } from '../../../language/choices.ts';
import { packsOf } from '../../../language/packs/packs.ts';
import { mentionsAny } from '../../../language/words.ts';
import type { Choice } from '../../../protocol/chat.ts';
import type { Handoff } from '../../../protocol/desk.ts';
import { lastReply } from '../../forms/shown.ts';
import type { Catalogue } from '../catalogue.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node, Run } from '../engine/node.ts';
import { handOff, reply, say, set } from '../engine/steps.ts';
import { ask } from '../engine/waits.ts';
import { personOnly, sentence } from './inputs.ts';
import {
  articleChoices,
  fromReference,
  isGuestsPolicyQuestion,
  quoteArticle,
  type ReferenceTools,
} from './policy.ts';

const MAX_MENUS_IN_A_ROW = 2;
const MAX_CHOICES = 5;

const flow = (name: string, root: Node<object>): Flow => ({
  name: `built-in/${name}`,
  begin: () => ({}),
  root,
});

const standard = (_: object, { turn }: Run) => standardChoices(turn.voice);

export const greeting = flow(
  'greeting',
  branch(
    (_, { turn }) =>
      mentionsAny(turn.text, turn.voice.language.replies.thanks) ||
      (turn.understood.asked.concepts.has('thanks') && !turn.understood.asked.concepts.has('greeting')),
    say(sentence('welcome')),
    say(
      (_, { turn }) => turn.voice.say('greeting', { name: turn.asker.customer?.name, shop: turn.shop.name }),
      standard,
    ),
  ),
);

export const automated = flow(
  'automated',
  reply((_, { turn }) => [
    { type: 'courtesy', kind: 'automated' },
    ...(turn.asked.cues.has('abilities') ? [{ type: 'courtesy', kind: 'can_do' } as const] : []),
  ]),
);

export const outOfScope = flow('out_of_scope', say(sentence('outOfScope'), standard));

export const stopped = flow('stopped', say(sentence('stopped'), standard));

export const toPerson = (name: string, { kind, reason }: Handoff) =>
  flow(
    name,
    handOff(() => reason, kind),
  );

export const signInAgain = flow('sign_in_again', say(sentence('signInExpired')));

/** Tells the customer to use the open card. If only one is open, the reply names it, and a typed yes then confirms it. */
export const pointToCard = flow(
  'point_to_card',
  say((_, { turn }) => {
    const { voice, request } = turn;
    turn.hasPointedToCard = true;
    const [card, ...others] = request.state.actions.filter(isCard);
    const title = card && others.length === 0 ? titleOf(card.change, voice) : undefined;
    return voice.say('useTheCard', { request: title });
  }),
);

export const whatCanChange = flow(
  'what_can_change',
  say(sentence('whatCanChange'), (_, { turn }) =>
    [...Object.values(CHANGE_CHOICES), person].map((make) => make(turn.voice)),
  ),
);

/** The flow for a change that is spoken of and not plainly asked for. A guest's question goes to the articles first. */
export const someChange = (tools: ReferenceTools) =>
  flow(
    'what_can_change',
    sequence(
      branch((_, { turn }) => isGuestsPolicyQuestion(turn), quoteArticle(tools.searchKnowledge)),
      whatCanChange.root,
    ),
  );

export const fileReceived = flow('file_received', say(sentence('fileReceived'), personOnly));

/** Acknowledges a file sent during a question, and repeats its buttons and form, since only the newest message shows any. */
export const fileKept = flow(
  'file_kept',
  sequence(
    say(sentence('fileKept')),
    set((_, run) => {
      const { choices, form } = lastReply(run.turn.request) ?? {};
      Object.assign(run, { choices, form });
    }),
  ),
);

/** Runs a node that can only offer choices. The third such turn in a row hands off instead. */
function countedAsMenu(node: Node<object>): Node<object> {
  return branch(
    (_, { turn }) => turn.request.state.questionsInARow < MAX_MENUS_IN_A_ROW,
    sequence(
      set((_, run) => {
        run.isMenu = true;
      }),
      node,
    ),
    handOff(() => 'The bot could not help, three times in a row.', 'repeated_failures'),
  );
}

/** Asks whether the customer wants a person. A handoff silences the bot, so it is not made on a guess. */
function offerPerson(
  question: (scope: object, run: Run) => string,
  reason: string,
  others: (run: Run) => Choice[] = () => [],
): Node<object> {
  return sequence(
    countedAsMenu(
      ask({
        text: question,
        expects: 'choice',
        isOptional: true,
        choices: (_, run) => [
          { key: 'yes', ...person(run.turn.voice) },
          { key: 'no', ...choice('chooseNo')(run.turn.voice) },
          ...others(run).map((one) => ({ key: one.text, ...one })),
        ],
      }),
    ),
    branch(
      (_, { answer }) => answer === 'yes',
      handOff(() => reason, 'asked'),
      stopped.root,
    ),
  );
}

/** Offers a person for an unclear message with a file: the words of "It came like this" are not enough to guess from. */
export const fileForPerson = flow(
  'file_for_person',
  offerPerson(sentence('fileForPerson'), 'The customer sent a file for a person to look at.'),
);

/** Names the languages that the shop speaks, each in its own words, and offers a person. */
export const otherLanguage = flow(
  'other_language',
  offerPerson((_, { turn: { voice, shop } }) => {
    const names = packsOf(shop).on.map(
      ({ tag }) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag,
    );
    return voice.say('otherLanguage', { languages: voice.list(names, 'or') });
  }, 'The customer writes in a language that the bot does not speak.'),
);

export const withdrawal = flow(
  'withdrawal',
  offerPerson(
    sentence('withdrawWithStaff'),
    'The customer wants to take back a change that they had confirmed.',
  ),
);

/** The menu's choices: an order that was named, related articles, the router's guesses, then the standard ones, and always a person last. */
function menuChoices(catalogue: Catalogue, run: Run): Choice[] {
  const { voice, understood } = run.turn;
  const intents = [understood.routing.intent, ...understood.routing.alternatives];
  const orders = understood.orderNumbers
    .slice(0, 1)
    .map((text) => ({ label: voice.say('seeOrder', { order: text }), text }));
  const guessed = intents.flatMap((intent) => catalogue.forIntent(intent)?.choice?.(voice) ?? []);
  const last = person(voice);
  const distinct = new Map(
    [...orders, ...articleChoices(run), ...guessed, ...standardChoices(voice)].map((choice) => [
      choice.text,
      choice,
    ]),
  );
  distinct.delete(last.text);
  return [...[...distinct.values()].slice(0, MAX_CHOICES - 1), last];
}

/** The flow for an unclear message. It tries products and articles, which the router does not know, before a menu. */
export const menu = (catalogue: Catalogue, tools: ReferenceTools) =>
  fromReference(
    'menu',
    tools,
    countedAsMenu(say(sentence('unclear'), (_, run) => menuChoices(catalogue, run))),
  );

export const policy = (tools: ReferenceTools) =>
  fromReference(
    'policy_question',
    tools,
    offerPerson(sentence('noArticle'), 'No help article answers the question.', articleChoices),
  );
