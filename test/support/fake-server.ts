import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * Another system on loopback. `handle` gives `{ status, headers, body }`, and an object as the body goes as JSON.
 * A test puts a fault in front of it with `intercept((request, proceed) => …)`; giving nothing drops the connection.
 */
export async function startFake(handle) {
  let around = (_request, proceed) => proceed();
  const requests = [];

  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams } = new URL(incoming.url, 'http://fake');
    const { method, headers, url } = incoming;
    const raw = await text(incoming);
    const body = /json/.test(headers['content-type'] ?? '') ? JSON.parse(raw) : raw;
    const request = { method, url, path, query: Object.fromEntries(searchParams), headers, raw, body };
    requests.push(request);

    const reply = await around(request, () => handle(request));
    if (!reply) return response.destroy();
    const isJson = typeof reply.body === 'object';
    response
      .writeHead(reply.status ?? 200, {
        'content-type': isJson ? 'application/json' : 'text/html',
        ...reply.headers,
      })
      .end(isJson ? JSON.stringify(reply.body) : reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const intercept = (fault) => {
    around = fault;
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    intercept,
    cut: () => intercept(() => undefined),
    freeze: () => intercept(() => new Promise(() => {})),
    restore: () => intercept((_request, proceed) => proceed()),
  };
}
