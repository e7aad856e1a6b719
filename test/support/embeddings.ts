import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Answers with one dimension for each pattern, so texts that match the same pattern mean the same. */
export const embeds =
  (...meanings) =>
  (response, { input }) => {
    const vectorOf = (text) => [...meanings.map((meaning) => (meaning.test(text) ? 1 : 0)), 0.1];
    // Reversed, because only `index` promises an order.
    const data = input.map((text, index) => ({ index, embedding: vectorOf(text) })).reverse();
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ data }));
  };

/** An `/embeddings` server on loopback. Set `answer` to change what it does; a model's `fails` and `stalls` fit. */
export async function startEmbeddings(answer) {
  const requests = [];
  const embeddings = { answer, requests, settings: { model: 'scripted', baseUrl: '' } };

  const server = createServer(async (incoming, response) => {
    const request = Object.assign(await json(incoming), { headers: incoming.headers });
    requests.push(request);
    await embeddings.answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });

  embeddings.settings.baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return embeddings;
}
