import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { identityOf } from '../support/customer.ts';
import { openShop } from '../support/shop.ts';

/**
 * Opens a shop's own page, on another origin than the service. It has a bare script tag, a strict
 * Content-Security-Policy, and styles that would hide an unshielded widget.
 */
export async function visitShopSite(page: Page, { listed = true, ...options } = {}) {
  const site = createServer();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());

  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const shop = await openShop({ ...options, settings: { allowedOrigins: listed ? [origin] : [] } });
  const policy = [
    "default-src 'none'",
    "style-src 'nonce-shop'",
    `script-src ${shop.url}`,
    `connect-src ${shop.url} ${shop.url.replace('http', 'ws')}`,
  ];

  site.on('request', (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy.join('; ') });
    response.end(`<!doctype html>
      <style nonce="shop">button, holdline-chat { display: none !important; }</style>
      <script src="${shop.url}/widget.js"></script>
      <h1>A shop</h1>`);
  });
  await page.goto(origin);
  return shop;
}

/** Boots the widget with a callback, which is asked for the claims of each token. */
export async function signIn(page: Page, claims: () => object): Promise<void> {
  await page.exposeFunction('fetchToken', () => identityOf(claims()));
  await page.evaluate("Holdline('boot', { identity: fetchToken })");
}
