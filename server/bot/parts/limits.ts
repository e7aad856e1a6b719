/** The parts that say what the bot does not know, and what it cannot do. Each is followed by a next step. */
import { z } from 'zod';
import type { Product } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import { person, standardChoices } from '../../language/choices.ts';
import { mentions } from '../../language/words.ts';
import { showsOutage } from '../toolbox.ts';
import { unfounded } from './evidence.ts';
import { few } from './fields.ts';
import { definePart, type Speaking } from './part.ts';
import { hasEveryWord } from './sentences.ts';
import { variantLabel } from './stock.ts';

const MAX_TOPICS = 3;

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
  signature: 'noSignature',
  outage: 'noOutageEnd',
  offers: 'noFutureOffers',
  bank_statement: 'noBankDetail',
} as const;

export const unknownPart = definePart({
  schema: z
    .object({
      type: z.literal('unknown'),
      what: optional(z.enum(Object.keys(NEVER_RECORDED) as (keyof typeof NEVER_RECORDED)[])),
      about: optional(z.preprocess((given) => [given].flat(), few(z.string()))).describe(
        'Nouns from their message, copied exactly; leave out if none fits',
      ),
      isProduct: optional(z.boolean()),
    })
    .describe(
      '"I couldn\'t find any information on <about>", and the offer of a person. Use `what` if one fits. With isProduct: that the ' +
        'shop does not sell it.',
    ),

  say({ what, about = [], isProduct }, speaking) {
    const { evidence, voice, turn } = speaking;
    if (what === 'outage' && !evidence.find(showsOutage))
      unfounded('No look-up of this turn shows an outage.');
    if (what)
      return [
        {
          text: voice.say(NEVER_RECORDED[what]),
          needsPerson: !['parcel_location', 'ship_date', 'signature', 'outage'].includes(what) && 'find_out',
        },
      ];

    const topics = [...new Set(about.flatMap((one) => turn.ownWords.topic(one) ?? []))].slice(0, MAX_TOPICS);
    const topic = voice.list(topics, 'or') || undefined;
    if (!isProduct) {
      const wasSearched = evidence.find(({ passages }) => passages) !== undefined;
      return [
        {
          text: voice.say('noInformation', { topic }),
          needsPerson: 'find_out',
          isUnanswered: wasSearched,
        },
      ];
    }

    const outcomes = (topic ? topics : [undefined]).map((one) => outcomeOfSearch(one, speaking));
    const isSure = outcomes.every((outcome) => outcome === 'no_product' || outcome === 'found');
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

/** What staff would not do either, or the customer can do without them. */
const FINAL = ['others_data', 'place_order', 'reinstate_order', 'reserve', 'swap_for_other_product'];

/** What staff may do, but need not. */
const AT_DISCRETION = ['discount', 'compensate', 'make_exception'];

export const cannotPart = definePart({
  schema: z
    .object({ type: z.literal('cannot'), what: z.enum(Object.keys(CANNOT) as (keyof typeof CANNOT)[]) })
    .describe('That you cannot do this yourself. It offers a person, so needs no ask.'),

  say({ what }, { voice }) {
    const text = voice.say(CANNOT[what]);
    if (what === 'off_topic') return [{ text, choices: standardChoices(voice) }];
    if (FINAL.includes(what)) return [{ text }];
    return [{ text, needsPerson: AT_DISCRETION.includes(what) ? 'decide' : 'do_it' }];
  },
});
