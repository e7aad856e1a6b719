import type { Knowledge } from '../../../../tools/knowledge/knowledge.ts';
import { findPassages } from '../../../../tools/knowledge/search-knowledge.ts';
import type { Journal } from '../../../conversations/journal.ts';
import { Articles } from '../../../desk/articles.ts';
import { openQuestions } from '../../../desk/open-questions.ts';
import type { Trials } from '../../../desk/trials.ts';
import type { knowledgeRoutes } from '../../../protocol/routes/knowledge.ts';
import type { Handlers } from '../routes.ts';

export function knowledgeHandlers(
  knowledge: Knowledge,
  journal: Journal,
  trials: Trials,
): Handlers<typeof knowledgeRoutes> {
  const articles = new Articles(knowledge);

  return {
    'GET /articles': ({ query }) => articles.page(query),
    'GET /articles/:file': ({ params }) => articles.open(params.file),
    'PUT /articles/:file': ({ params, body }) => articles.save(params.file, body.text, body.version),
    'DELETE /articles/:file': ({ params }) => articles.withdraw(params.file),
    'POST /articles/:file/restore': ({ params }) => articles.restore(params.file),
    'GET /passages': ({ query }) => findPassages(knowledge, query.q),

    'POST /trials': ({ body }) => trials.say(body.text, body.continues),
    'GET /unanswered': ({ query }) => openQuestions(journal, knowledge, query.before),
  };
}
