/** The flows that look nothing up. */
import type { Turn } from '../../assistant/turn.ts';
import { mentions } from '../../assistant/words.ts';
import type { Choice } from '../../protocol/chat.ts';
import type { Catalogue } from '../catalogue.ts';
import { branch, sequence } from '../engine/control.ts';
import type { Flow, Node } from '../engine/node.ts';
import { handOff, say, set } from '../engine/steps.ts';
import { person, standardChoices } from './choices.ts';

const MAX_MENUS_IN_A_ROW = 2;
const MAX_CHOICES = 5;

const flow = (name: string, root: Node<object>): Flow => ({ name, begin: () => ({}), root });

export const greeting = (shop: string | undefined) =>
  flow(
    'greeting',
    branch(
      (_, { turn }) => turn.voice.language.replies.thanks.some((word) => mentions(turn.text, word)),
      say((_, { turn }) => turn.voice.say('welcome')),
      say(
        (_, { turn }) => turn.voice.say('greeting', { name: turn.asker.customer?.name, shop }),
        (_, { turn }) => standardChoices(turn.voice),
      ),
    ),
  );

export const outOfScope = flow(
  'out_of_scope',
  say(
    (_, { turn }) => turn.voice.say('outOfScope'),
    (_, { turn }) => standardChoices(turn.voice),
  ),
);

export const stopped = flow(
  'stopped',
  say(
    (_, { turn }) => turn.voice.say('stopped'),
    (_, { turn }) => standardChoices(turn.voice),
  ),
);

export const toPerson = (name: string, reason: string) =>
  flow(
    name,
    handOff(() => reason),
  );

/** Says something that only offers choices. The third time in a row, it hands off instead. */
function offer(text: (turn: Turn) => string, choices: (turn: Turn) => Choice[]): Node<object> {
  return branch(
    (_, { turn }) => turn.request.state.questionsInARow < MAX_MENUS_IN_A_ROW,
    sequence(
      say(
        (_, { turn }) => text(turn),
        (_, { turn }) => choices(turn),
      ),
      set((_, run) => {
        run.isMenu = true;
      }),
    ),
    handOff(() => 'The bot could not tell what the customer needs.'),
  );
}

/** For a guess at something that only staff can do: a handoff silences the bot, so it asks first. */
export const personOffer = flow(
  'person_offer',
  offer(
    ({ voice }) => voice.say('needsPerson'),
    ({ voice }) => standardChoices(voice).reverse(),
  ),
);

/** The router's guesses first, and always a person last. */
function likeliest(catalogue: Catalogue, intents: string[], { voice }: Turn): Choice[] {
  const guessed = intents.flatMap((intent) => catalogue.forIntent(intent)?.choice?.(voice) ?? []);
  const last = person(voice);
  const distinct = new Map([...guessed, ...standardChoices(voice)].map((choice) => [choice.text, choice]));
  distinct.delete(last.text);
  return [...[...distinct.values()].slice(0, MAX_CHOICES - 1), last];
}

export const menu = (catalogue: Catalogue) =>
  flow(
    'menu',
    offer(
      ({ voice }) => voice.say('unclear'),
      (turn) =>
        likeliest(catalogue, [turn.understood.routing.intent, ...turn.understood.routing.alternatives], turn),
    ),
  );

/** Follows a flow that answered one of several requests, unless that flow has offered choices of its own. */
export const withOtherRequests = (catalogue: Catalogue) =>
  flow(
    'other_requests',
    branch(
      (_, run) => run.choices === undefined,
      say(
        (_, { turn }) => turn.voice.say('anythingElse'),
        (_, { turn }) => likeliest(catalogue, turn.understood.routing.alternatives, turn),
      ),
    ),
  );
