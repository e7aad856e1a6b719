import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** What a scripted model can do with one request. Each is a function of the response being written. */
export const chunks =
  (...list) =>
  (response) => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const chunk of list) response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  };

export const delta = (fields, finish_reason = null) => ({
  choices: [{ index: 0, delta: fields, finish_reason }],
});

export const finish = (reason) => (response) => {
  chunks(delta({}, reason), { choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } })(response);
  response.end('data: [DONE]\n\n');
};

export const inTurn =
  (...steps) =>
  async (response, request) => {
    for (const step of steps) await step(response, request);
  };

/** Streams text a word at a time, and leaves the stream open. */
export const begins = (text) => chunks(...text.split(/(?<= )/).map((content) => delta({ content })));

export const says = (text) => inTurn(begins(text), finish('stop'));

let callCount = 0;

/** `calls(['get_order', { orderId }], ...)`. Arguments given as a string are sent as they are. */
export const calls = (...list) =>
  inTurn((response) => {
    for (const [index, [name, input = {}]] of list.entries()) {
      const text = typeof input === 'string' ? input : JSON.stringify(input);
      const head = {
        index,
        id: `call_${++callCount}`,
        type: 'function',
        function: { name, arguments: text.slice(0, 5) },
      };
      chunks(
        delta({ tool_calls: [head] }),
        delta({ tool_calls: [{ index, function: { arguments: text.slice(5) } }] }),
      )(response);
    }
  }, finish('tool_calls'));

/**
 * `replies({ type: 'order', orderId, fields }, ...)` calls `reply`. A part may be a function of the request, as `quote`
 * gives. Use `calls([...], replyCall(...parts))` for a reply in the same step as other calls.
 */
export const replies =
  (...parts) =>
  (response, request) =>
    calls(replyCall(...parts.map((part) => (typeof part === 'function' ? part(request) : part))))(
      response,
      request,
    );

export const replyCall = (...parts) => ['reply', { parts }];

/** A part for `replies` that quotes the newest search's first passage whose title or text holds `words`. */
export const quote =
  (words = '', run = {}) =>
  (request) => {
    const passages = observations(request)
      .reverse()
      .flatMap(({ passages = [] }) => passages);
    const passage = passages.find(({ title, text }) => `${title}\n${text}`.includes(words));
    return { type: 'quote', passage: passage?.id ?? `no passage holds "${words}"`, ...run };
  };

/** Shorthands for the commonest parts. */
export const orderPart = (orderId, ...fields) => ({
  type: 'order',
  orderId,
  fields: fields.length > 0 ? fields : ['status'],
});
export const courtesy = (kind) => ({ type: 'courtesy', kind });
export const ask = (question, more = {}) => ({ type: 'ask', question, ...more });

export const fails =
  (status, error = { message: 'scripted failure' }, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify({ error }));

export const stalls = () => {};

/** A step that waits for the test: `reached` resolves when the model gets there, and `open` lets it go on. */
export function gate() {
  const signals = {};
  const reached = new Promise((resolve) => Object.assign(signals, { arrive: resolve }));
  const opened = new Promise((resolve) => Object.assign(signals, { open: resolve }));
  const step = () => {
    signals.arrive();
    return opened;
  };
  return Object.assign(step, { reached, open: signals.open });
}

/** The tool results in a request, parsed. */
export const observations = (request) =>
  request.messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.parse(content));

const isProbe = ({ messages }) => messages.some(({ content }) => content?.includes?.('PROBE-1'));

/** A Chat Completions server on loopback. It plays its script in order, then repeats the last step. */
export async function startModel(...steps) {
  const model = {
    url: '',
    requests: [],
    /** What the breaker's probe gets. */
    probe: says('OK'),
    script(...next) {
      steps = next;
    },
  };

  const server = createServer(async (incoming, response) => {
    const request = Object.assign(await json(incoming), { headers: incoming.headers });
    if (isProbe(request)) return model.probe(response, request);

    model.requests.push(request);
    await (steps.length > 1 ? steps.shift() : steps[0])(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });

  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}
