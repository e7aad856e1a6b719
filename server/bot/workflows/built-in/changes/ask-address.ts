import { readAddress } from '../../../../language/extract/address.ts';
import { branch } from '../../engine/control.ts';
import type { Node } from '../../engine/node.ts';
import { ask } from '../../engine/waits.ts';
import { sentence } from '../inputs.ts';
import type { ChangeScope } from './change-scope.ts';

const QUESTIONS = { city: 'askForCity', region: 'askForRegion', postalCode: 'askForPostalCode' } as const;

const lacks =
  (part: string) =>
  ({ gap }: ChangeScope) =>
    gap?.code === 'needs_address' && gap.missing[0] === part;

/** Asks for one part of the address, with its old value as a button. */
const askPart = (part: keyof typeof QUESTIONS): Node<ChangeScope> =>
  ask({
    text: sentence(QUESTIONS[part]),
    expects: part === 'postalCode' ? 'postal_code' : 'place',
    choices({ order }, { turn }) {
      const old = order?.shippingAddress?.[part];
      return old ? [{ key: old, label: old, text: old, keywords: turn.voice.words.same }] : [];
    },
    save({ request }, answer) {
      request.address = { ...request.address, [part]: answer };

      // An address typed without commas leaves its town at the end of the street.
      const { line1 = '' } = request.address;
      if (part === 'city' && line1.toLowerCase().endsWith(` ${answer.toLowerCase()}`))
        request.address.line1 = line1.slice(0, -answer.length).trim();
    },
  });

const askWhole: Node<ChangeScope> = ask({
  text: ({ request }, { turn }) => turn.voice.say('askForAddress', { order: request.orderId }),
  expects: 'address',
  save({ request }, typed, { turn }) {
    request.address = readAddress(typed, turn.voice.words);
  },
});

/** Asks for the whole address, and in later rounds for each part that it lacked. */
export const askAddress: Node<ChangeScope> = branch(
  lacks('line1'),
  askWhole,
  branch(lacks('city'), askPart('city'), branch(lacks('region'), askPart('region'), askPart('postalCode'))),
);
