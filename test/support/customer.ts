import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export const IDENTITY_SECRET = 'a-secret-for-tests-of-32-characters';

export const MEI = { sub: 'c_17', email: 'mei@example.com', name: 'Mei Lin' };
export const SAM = { sub: 'c_23', email: 'sam@example.com', name: 'Sam Okafor' };

export function identityOf(claims, secret = IDENTITY_SECRET) {
  return new SignJWT({ exp: Math.floor(Date.now() / 1_000) + 3_600, ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new TextEncoder().encode(secret));
}

/** Keeps everything that a socket hears. */
export function listenTo(socket) {
  const events = [];
  const waiting = new Set();
  socket.onAny((name, payload) => {
    events.push({ name, payload });
    for (const check of waiting) check();
  });

  const received = (name) => events.filter((event) => event.name === name).map(({ payload }) => payload);

  /** The first such event, whether it has come already or is still to come. */
  const until = (name, matches = () => true) =>
    new Promise((resolve) => {
      const check = () => {
        const found = events.findLast((event) => event.name === name && matches(event.payload));
        if (found && waiting.delete(check)) resolve(found.payload);
      };
      waiting.add(check);
      check();
    });

  const refused = new Promise((_resolve, reject) => socket.once('connect_error', reject));
  return { events, received, until, refused };
}

/** A customer on a real socket. Rejects with the server's `connect_error`. */
export async function connect(url, auth = {}, options = {}) {
  const socket = io(`${url}/chat`, {
    auth,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => {
    socket.close();
  });

  const { events, received, until, refused } = listenTo(socket);
  const opened = await Promise.race([until('conversation:opened'), refused]);

  const send = (text, clientId = randomUUID()) => socket.emitWithAck('message:send', { clientId, text });
  const replyTo = (id) => until('message:created', (message) => message.replyTo === id);

  async function ask(text) {
    const ack = await send(text);
    if (!ack.ok) throw new Error(ack.error.message);
    return replyTo(ack.id);
  }

  /** Resolves once everything that the server had sent before the call has arrived. */
  const caughtUp = () => socket.emitWithAck('messages:list', { before: '' });

  return { ...opened, socket, events, received, until, send, replyTo, ask, caughtUp };
}
