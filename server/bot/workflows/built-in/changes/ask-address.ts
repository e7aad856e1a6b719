import { regionFor } from '../../../../../tools/changes/regions.ts';
import { choice } from '../../../../language/choices.ts';
import { readAddress } from '../../../../language/extract/address.ts';
import { addressForm, addressOf, typedAddress } from '../../../forms/address-form.ts';
import { FILLED, filledForm, shownForm } from '../../../forms/shown.ts';
import { branch } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { ask } from '../../engine/waits.ts';
import type { ChangeScope } from './change-scope.ts';

const QUESTIONS = { city: 'askForCity', region: 'askForRegion', postalCode: 'askForPostalCode' } as const;

const lacks =
  (part: string) =>
  ({ gap }: ChangeScope) =>
    gap?.code === 'needs_address' && gap.missing[0] === part;

/** Asks for one part of the address, with its old value as a button. */
const askPart = (part: keyof typeof QUESTIONS): Node<ChangeScope> =>
  ask({
    text: ({ request }, { turn: { voice } }) =>
      voice.join(request.address?.[part] && voice.say('noSuchRegion'), voice.say(QUESTIONS[part])),
    expects: part === 'postalCode' ? 'postal_code' : 'place',
    choices({ order }, { turn }) {
      const old = order?.shippingAddress?.[part];
      return old ? [{ key: old, label: old, text: old, keywords: turn.voice.words.same }] : [];
    },
    form: ({ order, request }, { turn }) => addressForm(order, request.address ?? {}, turn.voice),
    save({ request }, answer, { turn }) {
      request.address = answer === FILLED ? addressOf(filledForm(turn)) : { ...request.address, [part]: answer };

      // An address typed without commas leaves its town at the end of the street.
      const { line1 = '' } = request.address ?? {};
      if (part === 'city' && line1.toLowerCase().endsWith(` ${answer.toLowerCase()}`))
        request.address = { ...request.address, line1: line1.slice(0, -answer.length).trim() };
    },
  });

/** Asks for the address. If the customer has typed one that was not read for sure, it shows that reading to check. */
const askWhole: Node<ChangeScope> = ask({
  text({ request, order }, { turn }) {
    const { voice } = turn;
    const draft = typedAddress(turn);
    if (!draft) return voice.say('askForAddress', { order: request.orderId });

    const region = regionFor(draft.region, order?.shippingAddress);
    const address = voice.addressLines({ ...draft, region }).join(', ');
    return voice.say('askIfAddress', { order: request.orderId, address });
  },
  expects: 'address',
  choices: (_, { turn }) => (typedAddress(turn) ? [{ key: 'yes', ...choice('chooseCorrect')(turn.voice) }] : []),
  form: ({ order }, { turn }) => addressForm(order, typedAddress(turn) ?? {}, turn.voice),
  save({ request }, answer, { turn }) {
    const read = readAddress(answer, turn.voice.words);
    if (answer === FILLED) request.address = addressOf(filledForm(turn));
    else if (answer === 'yes') request.address = addressOf(shownForm(turn));
    else request.address = read?.isSure ? read.address : undefined;
  },
});

/** Asks for the whole address, and in later rounds for each part that it lacked. */
export const askAddress: Node<ChangeScope> = branch(
  lacks('line1'),
  askWhole,
  branch(lacks('city'), askPart('city'), branch(lacks('region'), askPart('region'), askPart('postalCode'))),
);
