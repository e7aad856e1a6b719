/** Runs once before the tests. A request to `sharedMongod` starts the run's `mongod` if need be, and gives its URI. */
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Mongod } from '../../server/cli/demo/mongod.ts';

export default async function offerMongod(project) {
  const { mongod: binary, runFolder } = project.getProvidedContext();
  let mongod: Mongod;
  let started: Promise<string>;

  async function start() {
    mongod = await Mongod.create({ binary, folder: mkdtempSync(join(runFolder, 'mongod-')) });
    await mongod.start();
    return mongod.uri;
  }

  const server = createServer(async (_request, response) => {
    started ??= start().catch((error) => {
      console.error(error);
      return 'the shared mongod did not start';
    });
    response.end(await started);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  project.provide('sharedMongod', `http://127.0.0.1:${server.address().port}`);

  return async () => {
    server.close().closeAllConnections();
    await mongod?.kill();
  };
}
