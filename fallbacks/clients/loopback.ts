/** Whether a URL's host name means this machine, so that what is sent there crosses no network. */
export const isLoopback = (hostname: string) => ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

/** Whether secrets may be sent to a web address: it is HTTPS, or plain HTTP on this machine. */
export function isSafeForSecrets(url: string): boolean {
  const { protocol, hostname = '', username } = URL.parse(url) ?? {};
  return !username && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}
