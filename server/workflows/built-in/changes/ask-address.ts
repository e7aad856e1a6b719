import { readAddress } from '../../../assistant/extract/address.ts';
import type { Node } from '../../engine/node.ts';
import { ask } from '../../engine/waits.ts';
import type { Making } from './making.ts';

const MAX_PART_LENGTH = 200;

const QUESTIONS = {
  line1: 'askForAddress',
  city: 'askForCity',
  region: 'askForRegion',
  postalCode: 'askForPostalCode',
} as const;

const partOf = ({ gap }: Making) => (gap?.code === 'needs_address' && gap.missing[0]) || 'line1';

/** The whole address first, then each part that it lacked, with the old one as a button. */
export const askAddress: Node<Making> = ask({
  text: (scope, { turn }) => turn.voice.say(QUESTIONS[partOf(scope)], { order: scope.request.orderId }),
  expects: 'text',
  choices(scope) {
    const old = partOf(scope) === 'line1' ? undefined : scope.order?.shippingAddress?.[partOf(scope)];
    return old ? [{ key: old, label: old, text: old }] : [];
  },
  save(scope, typed) {
    const { request } = scope;
    const answer = typed.trim().slice(0, MAX_PART_LENGTH);
    const part = partOf(scope);
    request.address = part === 'line1' ? readAddress(answer) : { ...request.address, [part]: answer };

    // An address typed without commas leaves its town at the end of the street.
    const { line1 = '' } = request.address;
    if (part === 'city' && line1.toLowerCase().endsWith(` ${answer.toLowerCase()}`))
      request.address.line1 = line1.slice(0, -answer.length).trim();
  },
});
