import { z } from 'zod';
import { isAvailable } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import { choice, person, standardChoices } from '../../language/choices.ts';
import { addressForm, typedAddress } from '../forms/address-form.ts';
import { itemsForm } from '../forms/items-form.ts';
import { pickablesOf } from '../items/items-meant.ts';
import { readItems } from '../items/read-items.ts';
import { itemsIn, unfounded } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { listLine } from './order.ts';
import { contentsOf, itemName } from './order-names.ts';
import { definePart, type Speaking } from './part.ts';
import { PURPOSES, type Said } from './said.ts';
import { variantLabel } from './stock.ts';

const MAX_CHOICES = 8;

/** The questions that need nothing looked up, each with its sentence. */
const PLAIN = {
  order_number: 'askForOrder',
  order_and_email: 'askForOrderAndEmail',
  email: 'askForOrderEmail',
  which_product: 'askForProduct',
  city: 'askForCity',
  region: 'askForRegion',
  postal_code: 'askForPostalCode',
  sign_in: 'askToSignIn',
  photo: 'askForPhoto',
  details: 'askForDetails',
  anything_else: 'askAnythingElse',
} as const;

const WITH_CHOICES = [
  'which_order',
  'which_items',
  'new_address',
  'which_variant',
  'reason',
  'return_or_exchange',
  'what_help',
  'person',
] as const;

/** The questions that close a reply, and ask for nothing that the bot lacks. */
export const CLOSING_QUESTIONS: string[] = ['person', 'anything_else'];

const YES_OR_NO = [...CLOSING_QUESTIONS, 'sign_in', 'photo', 'details'];

const schema = z
  .object({
    type: z.literal('ask'),
    question: z.enum([...WITH_CHOICES, ...(Object.keys(PLAIN) as (keyof typeof PLAIN)[])]),
    orderIds: optional(few(pointer)).describe('For which_order, which_items and new_address'),
    product: optional(pointer).describe('For which_variant'),
    to: optional(z.enum(PURPOSES)).describe('For person: what staff would be asked'),
  })
  .describe(
    'A question, with buttons. person: offers a member of staff. reason: for cancelling. which_order with one order: "Could you mean…?"',
  );

const buttons = (labels: string[]) =>
  [...new Set(labels)].slice(0, MAX_CHOICES).map((label) => ({ label, text: label }));

/** The orders for which a change of this turn lacked an address. */
const beingReaddressed = ({ evidence }: Speaking) =>
  evidence.results.flatMap(({ output, orders = [] }) =>
    Object(output).problem?.code === 'needs_address' ? orders : [],
  );

function asked(
  { question, orderIds = [], product: named, to }: z.output<typeof schema>,
  speaking: Speaking,
): Said[] {
  const { evidence, voice, turn } = speaking;
  const orders = () => [...new Set(orderIds.map((id) => evidence.order(id)))].slice(0, MAX_CHOICES);

  switch (question) {
    case 'which_order': {
      const choices = orders().map(({ id, items = [] }) => ({
        label: [id, contentsOf(items, voice)].filter(Boolean).join(' · '),
        text: id,
      }));
      const [only, another] = orders();
      if (only && !another)
        return [{ text: voice.say('askIfOrder', { order: speaking.names.full(only) }), choices }];
      const lines = orders().map((order) => listLine(order, speaking));
      return [{ text: [voice.say('whichOrder'), ...lines].join('\n'), choices }];
    }
    case 'which_items': {
      const [order = unfounded('which_items needs the order in orderIds.')] = orders();
      const items = itemsIn(order).map((item) => itemName(item, voice));
      if (items.length === 0) unfounded(`Order ${order.id} has no items on record.`);
      const text = voice.say('askForItems', {
        order: order.id,
        items: voice.list(items, 'or'),
      });
      const choices = buttons([...items, ...(items.length > 1 ? [voice.say('chooseEverything')] : [])]);
      const all = pickablesOf(order);
      return [{ text, choices, form: itemsForm(all, readItems(turn.text, all, voice).wanted, voice) }];
    }
    case 'new_address': {
      const [order, another] = orderIds.length > 0 ? orders() : beingReaddressed(speaking);
      const form = addressForm(another ? undefined : order, typedAddress(turn) ?? {}, voice);
      return [{ text: voice.say('askForNewAddress'), form }];
    }
    case 'which_variant': {
      const product = evidence.product(named ?? '');
      const labels = product.variants.filter((one) => isAvailable(one)).map(variantLabel);
      if (product.variants.length === 0) unfounded(`${product.name} has no variants on record.`);
      if (labels.length === 0)
        return [{ text: voice.say('soldOut', { item: product.name }), needsPerson: true }];
      return [{ text: voice.say('askWhichVariant', { item: product.name }), choices: buttons(labels) }];
    }
    case 'reason':
      return [{ text: voice.say('askForReason'), choices: buttons(turn.shop.changes.cancel_order.reasons) }];
    case 'return_or_exchange':
      return [
        {
          text: voice.say('askReturnOrExchange'),
          choices: [choice('chooseReturn')(voice), choice('chooseExchange')(voice)],
        },
      ];
    case 'what_help':
      return [{ text: voice.say('askWhatHelp'), choices: standardChoices(voice) }];
    case 'person':
      return [{ text: voice.say('askForPerson', { purpose: to }), choices: [person(voice)] }];
    default:
      return [{ text: voice.say(PLAIN[question]) }];
  }
}

export const askPart = definePart({
  schema,
  say: (part, speaking) =>
    asked(part, speaking).map((said) => ({
      ...said,
      place: 'question',
      isOpenQuestion: !YES_OR_NO.includes(part.question),
    })),
});
