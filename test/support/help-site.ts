import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

export const page = (title, body, head = '') =>
  `<html><head><title>${title} | Fern</title>${head}</head><body>
   <header><a href="/">Fern</a> <a href="/products/pot">Pots</a></header>
   <h1>${title}</h1>${body}<footer>All rights reserved by Fern Limited.</footer></body></html>`;

export const links = (...paths) =>
  page('Help', paths.map((path) => `<a href="${path}">Read this</a>`).join(' '));

export const urlset = (...urls) =>
  `<?xml version="1.0"?><urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;

export const RETURNS = page('Return policy', '<p>You can return an item within 30 days.</p>');
export const SHIPPING = page('Shipping', '<p>Parcels leave our greenhouse within two working days.</p>');

/** A site on loopback. A page is HTML or `{ status, headers, body }`, and `otherwise` answers for any other path. */
export async function startSite(pages = {}) {
  const site = { pages, asked: [], otherwise: () => ({ status: 404 }) };
  const server = createServer(({ url }, response) => {
    site.asked.push(url);
    const given = site.pages[url] ?? site.otherwise(url);
    const { status = 200, headers, body, isFrozen } = typeof given === 'string' ? { body: given } : given;
    if (!isFrozen) response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}`, stop });
}
