import type { Edit } from '../../orders/edit.ts';
import type { Address } from '../../orders/order.ts';
import { answerTo, nameParts } from '../api.ts';
import { type ShopifyClient, ShopifyError } from './client.ts';
import { CANCEL, READDRESS } from './operations.ts';
import type { ShopifyOrder } from './order.ts';

const MAX_NOTE_LENGTH = 255;

/** An address in Shopify's form. It replaces the old one whole, so fields that Holdline lacks are sent again. */
function mailingAddress(address: Address, old: ShopifyOrder['shippingAddress']) {
  const { name, line1, line2 = '', city, region, postalCode, country } = address;
  const [firstName, lastName] =
    name && name !== old?.name ? nameParts(name) : [old?.firstName, old?.lastName];
  return {
    firstName,
    lastName,
    company: old?.company,
    phone: old?.phone,
    address1: line1,
    address2: line2,
    city,
    ...(region && (region.length <= 3 ? { provinceCode: region.toUpperCase() } : { province: region })),
    zip: postalCode,
    countryCode: country?.toUpperCase(),
  };
}

export async function sendToShopify(
  client: ShopifyClient,
  { id, shippingAddress }: ShopifyOrder,
  { address, mark }: Edit,
  signal: AbortSignal,
): Promise<{ refusal?: string }> {
  const note = ['Cancelled by the customer in the chat.', mark?.reason]
    .join(' ')
    .trim()
    .slice(0, MAX_NOTE_LENGTH);
  const writing = client.run(
    address
      ? { ...READDRESS, variables: { id, address: mailingAddress(address, shippingAddress) } }
      : { ...CANCEL, variables: { id, note } },
    signal,
  );

  try {
    const answer = await answerTo(writing);
    return answer.refusal ? answer : { refusal: (await writing)[0]?.message };
  } catch (error) {
    if (error instanceof ShopifyError && error.code === 'ACCESS_DENIED') return { refusal: error.message };
    throw error;
  }
}
