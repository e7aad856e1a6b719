import { MAX_FILE_MB } from '../../../../tools/analysis/contents.ts';
import { csvOf } from '../../../../tools/tables/write-csv.ts';
import type { Analyst } from '../../../desk/analyst/analyst.ts';
import type { analystRoutes } from '../../../protocol/routes/analyst.ts';
import { readUpload } from '../../http/read-upload.ts';
import type { Handlers } from '../routes.ts';

export function analystHandlers(analyst: Analyst): Handlers<typeof analystRoutes> {
  const { uploads } = analyst;

  return {
    'GET /uploads': async () => ({ uploads: await uploads.list() }),
    'PUT /uploads/:name': async ({ params, query, request, response }) => {
      const gone = new AbortController();
      response.on('close', () => gone.abort());
      const content = await readUpload(request, response, MAX_FILE_MB * 2 ** 20);
      return uploads.put(params.name, content, query, gone.signal);
    },
    'DELETE /uploads/:name': ({ params }) => uploads.remove(params.name),

    'GET /analyses': () => ({ analyses: analyst.list() }),
    'POST /analyses': ({ body }) => analyst.start(body.question, body.mode, body.follows).view(),
    'GET /analyses/:id': ({ params }) => analyst.get(params.id).view(),
    'POST /analyses/:id/reply': ({ params, body }) => analyst.get(params.id).reply(body.text),
    'POST /analyses/:id/approve': ({ params }) => analyst.get(params.id).approve(),
    'POST /analyses/:id/stop': ({ params }) => analyst.get(params.id).stop(),
    'GET /analyses/:id/csv': ({ params, query, response }) => {
      const csv = csvOf(analyst.get(params.id).result(query.result));
      response.attachment(`result-${query.result}.csv`).send(csv);
    },
  };
}
