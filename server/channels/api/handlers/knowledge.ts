import type { Knowledge } from '../../../../tools/knowledge/knowledge.ts';
import { findPassages } from '../../../../tools/knowledge/search-knowledge.ts';
import type { MeteredModels } from '../../../bot/models/metered-models.ts';
import type { Journal } from '../../../conversations/journal.ts';
import { ArticleSites } from '../../../desk/article-sites.ts';
import { ArticleTranslations } from '../../../desk/article-translations.ts';
import { MAX_UPLOAD_BYTES, readUploaded } from '../../../desk/article-upload.ts';
import { Articles } from '../../../desk/articles.ts';
import { openQuestions } from '../../../desk/open-questions.ts';
import type { Trials } from '../../../desk/trials.ts';
import type { knowledgeRoutes } from '../../../protocol/routes/knowledge.ts';
import type { ReadShop } from '../../../settings/settings.ts';
import { readUpload } from '../../http/read-upload.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  knowledge: Knowledge;
  models: MeteredModels | undefined;
  journal: Journal;
  trials: Trials;
  shop: ReadShop;
}

export function knowledgeHandlers({
  knowledge,
  models,
  journal,
  trials,
  shop,
}: Parts): Handlers<typeof knowledgeRoutes> {
  const articles = new Articles(knowledge);
  const sites = new ArticleSites(knowledge);
  const translations = new ArticleTranslations(articles, models, shop);

  return {
    'GET /articles': ({ query }) => articles.page(query),
    'GET /articles/:file': ({ params }) => articles.open(params.file),
    'PUT /articles/:file': ({ params, body }) => articles.save(params.file, body.text, body.version),
    'DELETE /articles/:file': ({ params }) => articles.withdraw(params.file),
    'POST /articles/:file/restore': ({ params }) => articles.restore(params.file),

    'POST /articles/:file/preview': async ({ params: { file }, request, response }) => {
      const { found } = await readUploaded(file, await readUpload(request, response, MAX_UPLOAD_BYTES));
      const replaced = (await articles.find(file)) && (await articles.open(file));
      return { ...found, replaces: replaced?.origin, version: replaced?.version };
    },
    'PUT /articles/:file/upload': async ({ params: { file }, query: { version }, request, response }) => {
      const { json } = await readUploaded(file, await readUpload(request, response, MAX_UPLOAD_BYTES));
      return articles.saveUpload(file, json, version === '' ? null : version);
    },

    'GET /articles/:file/translations': ({ params }) => translations.open(params.file),
    'POST /articles/:file/translations/:language': ({ params }) =>
      translations.draft(params.file, params.language),
    'PUT /articles/:file/translations/:language': ({ params, body }) =>
      translations.publish(params.file, params.language, body.text, body.version),

    'GET /sites': () => ({ sites: knowledge.sites.statuses() }),
    'POST /sites': ({ body }) => sites.add(body.address),
    'POST /sites/:address/read': ({ params }) => sites.read(params.address),
    'DELETE /sites/:address': ({ params }) => sites.remove(params.address),

    'GET /passages': ({ query }) => findPassages(knowledge, query.q),

    'POST /trials': ({ body }) => trials.say(body.text, body.continues),
    'GET /unanswered': ({ query }) => openQuestions(journal, knowledge, query.before),
  };
}
