import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { openShop } from './shop.ts';

/** The message that starts the flow under test. */
export const START = 'reserve a kayak lesson';

const TRIGGER = {
  intent: 'lesson',
  event: 'go',
  examples: [START, 'book kayak lessons', 'a kayak lesson please'],
};

/** Files for one flow, `main`, that `START` or the event `go` begins. `steps` is YAML. */
export const flowFiles = (steps, others = {}) => ({
  'main.yaml': `${stringify({ trigger: TRIGGER })}steps:\n${steps}`,
  ...others,
});

/** A shop with that flow, and Mei signed in. */
export async function shopWithFlow(steps, { others, env, ...options } = {}) {
  const shop = await openShop({
    flows: flowFiles(steps, others),
    env: { HOLDLINE_ROUTING: 'auto', ...env },
    ...options,
  });
  const mei = await shop.signIn();
  const emit = (name, data = {}, id?) =>
    shop.api('/events', { name, data, id, conversationId: mei.conversationId });
  const hears = (pattern) => mei.until('message:created', (message) => pattern.test(message.text));
  return { shop, mei, emit, hears };
}

/** A shop's own server on loopback. `answer` gives the JSON to send, or writes the response itself. */
export async function startEndpoint(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      method: request.method,
      headers: request.headers,
      body: await text(request),
    });
    const json = await answer(request, response);
    if (!response.headersSent)
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
