import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import express, { type RequestHandler, type Router } from 'express';
import { type ServedSettings, WIDGET_LANGUAGES, wordsFile } from '../../protocol/widget.ts';
import { packagePath } from '../../settings/package-path.ts';
import type { Settings } from '../../settings/settings.ts';
import { LAUNCHER_WORDS } from './launcher-words.ts';
import { rewordedWords } from './reworded-words.ts';

const FOLDER = packagePath('dist/web/widget');

/** Browsers keep such a file, but ask each time whether it has changed, so that a saved setting shows at once. */
const CHECKED_CACHE = 'public, max-age=0';

const BRIEF_CACHE = 'public, max-age=300';

/** Lets other sites load the widget, which helmet's default would forbid. */
const forAnySite: RequestHandler = (_request, response, next) => {
  response.set({ 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' });
  next();
};

const built = (name: string) => readFile(join(FOLDER, name), 'utf8');

const languageOf = (asked: unknown) => WIDGET_LANGUAGES.find((one) => one === asked) ?? 'en';

/** Sends the words of the request's `language`, or else the English ones, and then the code that uses them. */
const afterWords =
  (code: () => Promise<string> | string): RequestHandler =>
  async ({ query }, response) => {
    const parts = await Promise.all([built(wordsFile(languageOf(query.language))), code()]);
    response.type('js').set('Cache-Control', CHECKED_CACHE).send(parts.join('\n'));
  };

/** Serves the widget. Its loader carries the shop's settings, so that drawing the launcher takes one request. */
export function widgetRoutes(
  { shop, allowedOrigins }: Pick<Settings, 'shop' | 'allowedOrigins'>,
  onSeen: (origin: string) => void,
): Router {
  const routes = express.Router();

  // A page that sends no referrer still names its origin when it imports the chat. The console's preview does not count.
  routes.get(
    ['/widget.js', '/widget/chat.js'],
    ({ headers: { referer = '', origin = '', host } }, _response, next) => {
      const page = URL.canParse(referer) ? new URL(referer) : undefined;
      const isOwn = page?.host === host && !page?.pathname.startsWith('/console');
      const site = page?.origin ?? origin;
      if (isOwn || allowedOrigins.includes(site)) onSeen(site);
      next();
    },
  );

  routes.get('/widget.js', forAnySite, compression(), async (_request, response) => {
    const current = shop();
    const { files, ...shown } = current.widget;
    const settings: ServedSettings = {
      ...shown,
      title: shown.title ?? current.name,
      takesFiles: files,
      reworded: rewordedWords(current),
    };
    const loader = await built('widget.js');
    response
      .type('js')
      .set('Cache-Control', CHECKED_CACHE)
      .send(`(HOLDLINE_SETTINGS=>{${loader}\n})(${JSON.stringify(settings)});`);
  });
  return routes
    .use('/widget', forAnySite, compression())
    .get('/widget/launcher.js', ({ query }, response) => {
      const words = JSON.stringify(LAUNCHER_WORDS[languageOf(query.language)]);
      response.type('js').set('Cache-Control', BRIEF_CACHE).send(`export default ${words};`);
    })
    .get(
      '/widget/chat.js',
      afterWords(() => built('chat.js')),
    )
    .get(
      '/widget/words.js',
      afterWords(() => 'export default HOLDLINE_WORDS.words;'),
    );
}
