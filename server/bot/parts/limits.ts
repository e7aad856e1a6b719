/** The parts that say what the bot does not know, and what it cannot do. Each is followed by a next step. */
import { z } from 'zod';
import type { Product } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import { person, standardChoices } from '../../language/choices.ts';
import { mentions } from '../../language/words.ts';
import { unfounded } from './evidence.ts';
import { customersWords } from './fields.ts';
import { definePart, type Speaking } from './part.ts';
import { hasEveryWord } from './sentences.ts';
import { variantLabel } from './stock.ts';

/** How the search for a product that the customer asked for ended. Throws if none was made, or if it found the product. */
function outcomeOfSearch(topic: string | undefined, { evidence, turn }: Speaking): string {
  const hasAllWords = (text: string) => hasEveryWord(text, topic ?? '');
  const isIt = (product: Product) =>
    hasAllWords(
      [
        product.name,
        product.description,
        ...product.variants.map((one) => `${one.sku} ${variantLabel(one)}`),
      ].join(' '),
    );
  const found = evidence.results.flatMap(({ products = [] }) => products).find(isIt);
  if (found)
    unfounded(
      `get_product found ${found.name}. Tell of it, or copy into "about" the words for what is missing.`,
    );

  const isForIt = (query: string) =>
    topic ? mentions(query, topic) || hasAllWords(query) : turn.ownWords.find(query);
  return (
    evidence.find(
      ({ productQuery, output }) => productQuery !== undefined && !!isForIt(productQuery) && output.outcome,
    ) ?? unfounded("Call get_product with the customer's own words for it first.")
  );
}

/** What orders and products never record. */
const NEVER_RECORDED = {
  restock_date: 'noRestockDate',
  cancel_reason: 'noCancelReason',
  delay_reason: 'noDelayReason',
  return_received: 'noReturnProgress',
  parcel_location: 'noParcelDetail',
  ship_date: 'noShipDate',
  outage_end: 'noOutageEnd',
  offers: 'noFutureOffers',
  bank_statement: 'noBankDetail',
} as const;

export const unknownPart = definePart({
  schema: z
    .object({
      type: z.literal('unknown'),
      what: optional(z.enum(Object.keys(NEVER_RECORDED) as (keyof typeof NEVER_RECORDED)[])),
      about: customersWords,
      isProduct: optional(z.boolean()),
    })
    .describe(
      '"I couldn\'t find anything about <about>", and the offer of a person. Use `what` if one fits. With isProduct: that the ' +
        'shop does not sell it.',
    ),

  say({ what, about, isProduct }, speaking) {
    const { evidence, voice, turn } = speaking;
    if (what)
      return [
        {
          text: voice.say(NEVER_RECORDED[what]),
          needsPerson: !['parcel_location', 'ship_date', 'outage_end'].includes(what) && 'to_find_out',
        },
      ];

    const topic = turn.ownWords.topic(about);
    if (!isProduct) {
      const wasSearched = evidence.find(({ passages }) => passages) !== undefined;
      return [
        {
          text: voice.say('noInformation', { topic }),
          needsPerson: 'to_find_out',
          isUnanswered: wasSearched,
        },
      ];
    }

    const outcome = outcomeOfSearch(topic, speaking);
    const isSure = outcome === 'no_product' || outcome === 'found';
    return [
      {
        text: voice.say(isSure ? 'noSuchProduct' : 'productUnconfirmed', { topic }),
        needsPerson: !isSure,
        choices: [person(voice)],
      },
    ];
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
  change_emails: 'cannotChangeEmails',
  send_label: 'cannotSendLabel',
  place_order: 'cannotPlaceOrder',
  send_document: 'cannotSendDocument',
  stock_alert: 'cannotAlert',
  compensate: 'cannotCompensate',
  make_exception: 'cannotMakeException',
  speed_up: 'cannotSpeedUp',
  delivery_instructions: 'cannotInstruct',
  reinstate_order: 'cannotReinstate',
  withdraw_return: 'cannotWithdraw',
  delete_account: 'cannotDeleteAccount',
  call_text_or_email: 'cannotMessage',
  reserve: 'cannotReserve',
  gift_wrap: 'cannotGiftWrap',
  combine_orders: 'cannotCombine',
  swap_for_other_product: 'cannotSwapProduct',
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
    return [
      {
        text,
        needsPerson: ![
          'others_data',
          'place_order',
          'reinstate_order',
          'reserve',
          'swap_for_other_product',
        ].includes(what),
      },
    ];
  },
});
