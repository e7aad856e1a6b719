import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/** The most unanswered requests on one connection. Browsers and proxies send one at a time. */
const MAX_PIPELINED = 16;

/**
 * Closes a connection that sends requests without waiting for the answers, since Node would start thousands of
 * them in one pass of the event loop. Call it after everything that listens for requests has been attached.
 */
export function limitPipelining(http: Server): void {
  const listeners = http.listeners('request');
  const unanswered = new WeakMap<Socket, number>();

  http.removeAllListeners('request').on('request', (request, response) => {
    const { socket } = request;
    const count = (change: number) => unanswered.set(socket, (unanswered.get(socket) ?? 0) + change);
    if (unanswered.get(socket) === MAX_PIPELINED) return void socket.destroy();

    count(1);
    response.once('close', () => count(-1));
    for (const listener of listeners) listener.call(http, request, response);
  });
}
