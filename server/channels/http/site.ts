import { join } from 'node:path';
import compression from 'compression';
import express, { type Express, type Router } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { FILES_PATH } from '../../protocol/files.ts';
import { packagePath } from '../../settings/package-path.ts';
import { handleErrors, notFound } from './errors.ts';

const CONSOLE_FOLDER = packagePath('dist/web/console');

interface SiteParts {
  api: Router;
  metrics: Router;
  widget: Router;
  files: Router;
  confirmation: Router;
  /** Throws while messages cannot be accepted. */
  checkReady: () => void;
  pages?: Router;
  log: Logger;
}

/** Builds the Express app with every HTTP route. */
export function createSite({
  api,
  metrics,
  widget,
  files,
  confirmation,
  checkReady,
  pages,
  log,
}: SiteParts): Express {
  const site = express();
  // TLS ends at a proxy, if anywhere, and an upgrade would break a page served over plain HTTP.
  site.use(helmet({ contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } }));

  site.get(['/healthz', '/readyz'], (_request, response) => {
    checkReady();
    response.json({ ok: true });
  });

  site.use(metrics);
  site.use(widget);
  site.use(confirmation);
  site.use(FILES_PATH, files);

  // The assets' names change with their content. Every other path is a screen, which the page draws itself.
  const cacheForever = { immutable: true, maxAge: '1y' };
  site.use(
    '/console/assets',
    compression(),
    express.static(join(CONSOLE_FOLDER, 'assets'), cacheForever),
    notFound,
  );
  site.get('/console{/*screen}', (_request, response) => {
    response.sendFile('index.html', { root: CONSOLE_FOLDER });
  });

  site.use('/api/v1', api);
  if (pages) site.use(pages);
  return site.use(notFound, handleErrors(log));
}
