import { join } from 'node:path';
import express, { type Express, type Router } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { packagePath } from '../config/package-path.ts';
import { handleErrors, notFound } from './errors.ts';

const WIDGET_FOLDER = packagePath('dist/web/widget');
const CONSOLE_FOLDER = packagePath('dist/web/console');

/** The widget is loaded by other sites, which helmet's default would forbid. */
const FOR_ANY_SITE = { 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' };

interface SiteParts {
  api: Router;
  /** Throws while messages cannot be accepted. */
  checkReady: () => void;
  pages?: Router;
  log: Logger;
}

/** Every HTTP route. */
export function createSite({ api, checkReady, pages, log }: SiteParts): Express {
  const site = express();
  // TLS ends at a proxy, if anywhere, and an upgrade would break a page served over plain HTTP.
  site.use(helmet({ contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } }));

  site.get(['/healthz', '/readyz'], (_request, response) => {
    checkReady();
    response.json({ ok: true });
  });

  site.get('/widget.js', (_request, response) => {
    response.set(FOR_ANY_SITE).sendFile('widget.js', { root: WIDGET_FOLDER });
  });
  site.use(
    '/widget',
    express.static(WIDGET_FOLDER, { setHeaders: (response) => response.set(FOR_ANY_SITE) }),
  );

  // The assets' names change with their content. Every other path is a screen, which the page draws itself.
  const forGood = { immutable: true, maxAge: '1y' };
  site.use('/console/assets', express.static(join(CONSOLE_FOLDER, 'assets'), forGood), notFound);
  site.get('/console{/*screen}', (_request, response) => {
    response.sendFile('index.html', { root: CONSOLE_FOLDER });
  });

  site.use('/api/v1', api);
  if (pages) site.use(pages);
  return site.use(notFound, handleErrors(log));
}
