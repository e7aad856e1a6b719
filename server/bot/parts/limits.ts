/** The parts that say what the bot does not know, and what it cannot do. Each is followed by a next step. */
import { z } from 'zod';
import { optional } from '../../../tools/tool.ts';
import { standardChoices } from '../../language/choices.ts';
import { unfounded } from './evidence.ts';
import { customersWords } from './fields.ts';
import { definePart } from './part.ts';

export const unknownPart = definePart({
  schema: z
    .object({ type: z.literal('unknown'), about: customersWords, isProduct: optional(z.boolean()) })
    .describe('That no article or record covers a topic or, with isProduct, that get_product found no such product.'),

  say({ about, isProduct }, { evidence, voice, turn }) {
    const topic = turn.ownWords.find(about);
    if (!isProduct) {
      const wasSearched = evidence.find(({ passages }) => passages) !== undefined;
      return [{ text: voice.say('noInformation', { topic }), needsPerson: true, isUnanswered: wasSearched }];
    }

    const outcome = evidence.find(({ isProductSearch, output }) => isProductSearch && output.outcome);
    if (!outcome) unfounded('Call get_product first.');
    const isSure = outcome === 'no_product' || outcome === 'found';
    return [{ text: voice.say(isSure ? 'noSuchProduct' : 'productUnconfirmed', { topic }), needsPerson: true }];
  },
});

const CANNOT = {
  refund: 'cannotRefund',
  replace: 'cannotReplace',
  discount: 'cannotDiscount',
  add_items: 'cannotAddItems',
  remove_items: 'cannotRemoveItems',
  change_delivery: 'cannotChangeDelivery',
  contact_carrier: 'cannotContactCarrier',
  change_payment: 'cannotChangePayment',
  change_account: 'cannotChangeAccount',
  place_order: 'cannotPlaceOrder',
  send_document: 'cannotSendDocument',
  stock_alert: 'cannotAlert',
  undo: 'cannotUndo',
  other: 'cannotDo',
  others_data: 'cannotShowOthers',
  off_topic: 'outOfScope',
} as const;

export const cannotPart = definePart({
  schema: z
    .object({ type: z.literal('cannot'), what: z.enum(Object.keys(CANNOT) as (keyof typeof CANNOT)[]) })
    .describe('That you cannot do this yourself. It offers a person.'),

  say({ what }, { voice }) {
    const text = voice.say(CANNOT[what]);
    if (what === 'off_topic') return [{ text, choices: standardChoices(voice) }];
    return [{ text, needsPerson: what !== 'others_data' && what !== 'place_order' }];
  },
});
