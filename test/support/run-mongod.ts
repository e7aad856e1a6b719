/**
 * Runs once before the tests. A request to `sharedMongod` starts the run's `mongod` if need be, and gives its URI.
 * The path `/replica-set` does the same for a second one, which is a replica set of one member.
 */
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Mongod } from '../../server/cli/demo/mongod.ts';

export default async function offerMongod(project) {
  const { mongod: binary, runFolder } = project.getProvidedContext();
  const mongods: Mongod[] = [];
  const started: Record<string, Promise<string>> = {};

  async function start(replicaSet: boolean) {
    const folder = mkdtempSync(join(runFolder, 'mongod-'));
    const mongod = await Mongod.create({ binary, folder, replicaSet });
    mongods.push(mongod);
    await mongod.start();
    return mongod.uri;
  }

  const server = createServer(async ({ url }, response) => {
    started[url] ??= start(url === '/replica-set').catch((error) => {
      console.error(error);
      return 'the shared mongod did not start';
    });
    response.end(await started[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  project.provide('sharedMongod', `http://127.0.0.1:${server.address().port}`);

  return async () => {
    server.close().closeAllConnections();
    await Promise.all(mongods.map((mongod) => mongod.kill()));
  };
}
