/** Identifies a client's network by its IP address, for rate limits. */
import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6, SocketAddress } from 'node:net';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import { THIS_HOST } from '../../../fallbacks/share.ts';

const isLoopback = proxyAddress.compile('loopback');
const isPrivate = proxyAddress.compile(['loopback', 'uniquelocal']);

/** Gives a keyed hash of a client's network. Limits and the journal use it, and never hold the address itself. */
type NetworkOf = (request: IncomingMessage) => string;

/** Builds a `NetworkOf`. With `trustedProxies` unset, only a proxy on this host is trusted. */
export function networkReader(trustedProxies: number | undefined, secret: string, log: Logger): NetworkOf {
  const isTrusted =
    trustedProxies === undefined ? isLoopback : (_address: string, hop: number) => hop < trustedProxies;
  let hasWarned = false;

  function warnOfProxy({ headers, socket: { remoteAddress: peer = '' } }: IncomingMessage): void {
    if (hasWarned || trustedProxies !== undefined || !headers['x-forwarded-for']) return;
    if (!isPrivate(peer, 0) || isLoopback(peer, 0)) return;
    hasWarned = true;
    log.warn('a proxy on another host is not trusted, so its clients are one network. Set trustedProxies');
  }

  return (request) => {
    warnOfProxy(request);
    const network = prefixOf(proxyAddress(request, isTrusted) ?? '');
    if (network === THIS_HOST) return network;
    return createHmac('sha256', secret).update(`network:${network}`).digest('base64url').slice(0, 16);
  };
}

/** The IPv4 address or IPv6 /64 in an address as a proxy wrote it. All invalid addresses share the empty prefix. */
function prefixOf(written: string): string {
  // Some proxies add the client's port, which changes with every connection.
  const bare = written.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  const canonical = isIPv6(bare) ? new SocketAddress({ address: bare, family: 'ipv6' }).address : bare;
  const address = canonical.replace(/^::ffff:(?=\d+\.)/, '');

  if (address === '127.0.0.1' || address === '::1') return THIS_HOST;
  if (isIPv4(address)) return address;
  return isIPv6(address) ? ipv6Prefix(address) : '';
}

/** The /64 of an IPv6 address, since one subscriber can use any address in it. */
function ipv6Prefix(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
