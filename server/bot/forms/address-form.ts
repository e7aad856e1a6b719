/** Makes the form for a new address, and takes the address from it. */
import { neededParts } from '../../../tools/changes/address.ts';
import { countryCode, regionChoices, regionFor } from '../../../tools/changes/regions.ts';
import type { Address, Order } from '../../../tools/orders/order.ts';
import { addressIn, readAddress } from '../../language/extract/address.ts';
import { corrected } from '../../language/extract/address-correction.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { AddressForm, Form } from '../../protocol/message.ts';
import type { Turn } from '../turn.ts';
import { lastReply } from './shown.ts';

/** How many of the customer's latest messages may hold the address. */
const MESSAGES_READ = 3;

const LABELS = {
  line1: 'labelStreet',
  line2: 'labelUnit',
  city: 'labelCity',
  region: 'labelRegion',
  postalCode: 'labelPostalCode',
  country: 'labelCountry',
  name: 'labelRecipient',
} as const satisfies Record<keyof Address, unknown>;

const PARTS = Object.keys(LABELS) as (keyof typeof LABELS)[];

/** As much of an address as the customer has typed since the last card; undefined if they have typed none. */
export function typedAddress({ request, voice: { words } }: Turn): Address | undefined {
  const { history } = request;
  const since = history.slice(history.findLastIndex(({ message }) => message.action) + 1);
  // An answer to the form needs no "to" before it, unless the reply shows that it was about something else.
  const isAnswer = (at: number) =>
    !!since[at - 1]?.message.form && !!(since[at + 1] ?? since[at - 1])?.message.form;
  const own = since.flatMap(({ message }, at) =>
    message.author === 'customer' ? { text: message.text, isAnswer: isAnswer(at) } : [],
  );

  for (const { text, isAnswer } of own.slice(-MESSAGES_READ).reverse()) {
    const read = addressIn(text, words, 'street') ?? (isAnswer ? readAddress(text, words) : undefined);
    if (read) return read.address;
  }
  return undefined;
}

/** The address that the bot's last reply asked the customer to check, with the correction that their message makes. */
export function correctedDraft({ request, text, voice }: Turn): Address | undefined {
  const shown = addressOf(lastReply(request)?.form);
  return shown?.line1 && shown.city ? corrected(shown, text, voice.language) : undefined;
}

function countryName(country: string | undefined, { language }: Voice): string | undefined {
  const code = countryCode(country);
  return code ? new Intl.DisplayNames(language.tag, { type: 'region' }).of(code) : country;
}

/** The form for an order's new address. The old address decides which fields it has, and gives it only its country. */
export function addressForm(order: Order | undefined, draft: Address, voice: Voice): AddressForm {
  const old = order?.shippingAddress;
  const needed: string[] = neededParts(old);
  const region = regionFor(draft.region, old);
  const listed = regionChoices(old);
  const isUnlisted = region !== undefined && !listed.some(({ value }) => value === region);
  const options = isUnlisted ? [] : listed;
  const values = {
    ...draft,
    region,
    country: countryName(draft.country ?? old?.country, voice),
  };
  const isLeftOut = (name: keyof Address) =>
    old && ['region', 'country'].includes(name) && !old[name] && !draft[name];

  return {
    kind: 'address',
    orderId: order?.id,
    fields: PARTS.filter((name) => !isLeftOut(name)).map((name) => ({
      name,
      label: voice.say(LABELS[name]),
      value: values[name] ?? '',
      isRequired: needed.includes(name),
      ...(name === 'region' && options.length > 0 && { options }),
    })),
  };
}

/** The address in a form; undefined for any other form. */
export function addressOf(form: Form | undefined): Address | undefined {
  if (form?.kind !== 'address') return undefined;
  return Object.fromEntries(form.fields.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
}
