import { createHash } from 'node:crypto';
import { type HttpRequest, send } from '../../../../fallbacks/clients/http.ts';
import { withDeadline } from '../../../../fallbacks/deadline.ts';
import type { StepCache } from './cache.ts';
import { handedOff, type Input, NEXT, type Node, type Save, step } from './node.ts';

const DEADLINE_MS = 10_000;
const MAX_REPLY_BYTES = 100_000;

interface HttpStep<Scope> {
  request: Input<Scope, HttpRequest>;
  cache: StepCache;
  keepMs?: number;
  save?: Save<Scope, unknown>;
}

/** A step that sends a request and saves the reply's JSON or text. Any status but 2xx fails, a redirect included. */
export function http<Scope>({ request: requestOf, cache, keepMs, save }: HttpStep<Scope>): Node<Scope> {
  return step('http', async (scope, { run, abort }) => {
    const request = requestOf(scope, run);
    const { recorder, request: turn } = run.turn;
    // Anyone can write a From header, so a mail must change nothing in the shop's other systems.
    if (turn.state.channel === 'email' && !run.isByShop && request.method !== 'GET')
      return handedOff('email', `The mail calls for a workflow that sends a ${request.method} request.`);
    if (turn.isTrial && request.method !== 'GET')
      throw new Error('a trial sends no request that could change something');

    // A turn runs again after a crash. This key is then the same, so the server can tell a repeat.
    const repeatKey = createHash('sha256')
      .update(JSON.stringify([turn.replyTo, run.stepsLeft, request.method, request.url, request.body]))
      .digest('hex');

    const output = await cache.through(run, request, keepMs, async () => {
      const end = recorder.begin();
      let outcome = 'error';
      try {
        const keyed = { ...request, headers: { 'idempotency-key': repeatKey, ...request.headers } };
        const reply = await withDeadline(
          (signal) => send(keyed, { maxBytes: MAX_REPLY_BYTES, signal }),
          DEADLINE_MS,
          abort,
        );
        outcome = 'ok';
        return reply.body;
      } finally {
        // Only the host: a path or a query may hold a key.
        end({
          kind: 'tool',
          name: 'http',
          input: `${request.method} ${new URL(request.url).host}`,
          outcome,
          attempts: [],
        });
      }
    });
    run.toolbox.documents.push(output);
    save?.(scope, output, run);
    return NEXT;
  });
}
