import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { identityOf } from '../support/customer.ts';
import { openShop } from '../support/shop.ts';

const HIDING_STYLES = 'button, holdline-chat { display: none !important; }';

/**
 * Opens a shop's own page, on another origin than the service. It has a bare script tag, a strict
 * Content-Security-Policy, and styles that would hide an unshielded widget.
 */
export async function visitShopSite(
  page: Page,
  { listed = true, lang = 'en', css = HIDING_STYLES, hasPolicy = true, settings = {}, ...options } = {},
) {
  const site = createServer();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());

  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const shop = await openShop({
    ...options,
    settings: { ...settings, allowedOrigins: listed ? [origin] : [] },
  });
  const policy = [
    "default-src 'none'",
    "style-src 'nonce-shop'",
    `script-src ${shop.url}`,
    `connect-src ${shop.url} ${shop.url.replace('http', 'ws')}`,
  ];

  site.on('request', (_request, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (hasPolicy) response.setHeader('content-security-policy', policy.join('; '));
    response.end(`<!doctype html>
      <html lang="${lang}">
      <meta name="viewport" content="width=device-width">
      <style nonce="shop">${css}</style>
      <script src="${shop.url}/widget.js"></script>
      <h1>A shop</h1>`);
  });
  await page.goto(origin);
  return shop;
}

/** Boots the widget with a callback, which is asked for the claims of each token. */
export async function signIn(page: Page, claims: () => object): Promise<void> {
  await page.exposeFunction('fetchToken', () => identityOf(claims()));
  await bootSignedIn(page);
}

/** What the shop's page does on each load, once `signIn` has given it a callback. */
export const bootSignedIn = (page: Page) => page.evaluate("Holdline('boot', { identity: fetchToken })");

/** The same page in another tab of the same browser. */
export async function openTab(page: Page, prepare?: (tab: Page) => Promise<unknown>): Promise<Page> {
  const tab = await page.context().newPage();
  await prepare?.(tab);
  await tab.goto(page.url());
  return tab;
}

/** All that the widget has left in the browser, as text. */
export const storedIn = (page: Page) =>
  page.evaluate(async () =>
    JSON.stringify([localStorage, sessionStorage, await caches.keys(), document.cookie]),
  );

/** Gives all that the page writes to storage from now on, however briefly. */
export async function watchStorage(page: Page) {
  const written = await page.evaluateHandle(() => {
    const values: string[] = [];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      values.push(value);
      setItem.call(this, key, value);
    };
    return values;
  });
  return async () => `${await written.jsonValue()} ${await storedIn(page)}`;
}
