import { connect } from './customer.ts';
import { call } from './staff.ts';

/** Someone at this address, as a proxy on the shop's own host presents them. */
export function visitorAt(shop, address) {
  const headers = { 'x-forwarded-for': typeof address === 'number' ? `192.0.2.${address}` : address };
  return {
    headers,
    connect: (auth = {}) => connect(shop.url, auth, { extraHeaders: headers }),
    signInAsStaff: (email, password) => call(shop.url, 'POST /session', { email, password }, headers),
  };
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
