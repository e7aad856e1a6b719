import type { Order } from '../../../server/protocol/chat.ts';

export type Shipment = NonNullable<Order['shipments']>[number];

const TRACKING_PAGES: [carrier: RegExp, page: string][] = [
  [/^ups\b/i, 'https://www.ups.com/track?tracknum='],
  [/^usps\b/i, 'https://tools.usps.com/go/TrackConfirmAction?tLabels='],
  [/^fedex\b/i, 'https://www.fedex.com/fedextrack/?trknbr='],
  [/^dhl\b/i, 'https://www.dhl.com/global-en/home/tracking.html?tracking-id='],
];

/** A parcel's tracking URL: the shop's own, or else its carrier's. */
export function trackingAddress({ trackingUrl, carrier = '', trackingNumber }: Shipment): string | undefined {
  if (trackingUrl || !trackingNumber) return trackingUrl;

  const [, page] = TRACKING_PAGES.find(([name]) => name.test(carrier)) ?? [];
  return page && page + trackingNumber.replace(/[^\w-]/g, '');
}
