import { createHash, timingSafeEqual } from 'node:crypto';
import express, { type RequestHandler, type Router } from 'express';
import { z } from 'zod';
import { causeOf } from '../../fallbacks/cause.ts';
import { parsePayload } from '../chat/payloads.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { messageOf } from '../conversations/events.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';
import { messageText } from '../protocol/inputs.ts';
import type { Status } from '../protocol/status.ts';
import { HttpError } from './errors.ts';

const replySchema = z.object({ text: messageText });

const pageSchema = z.object({ before: z.string().optional() });

const eventSchema = z
  .strictObject({
    name: z.string().min(1).max(100),
    id: z.string().min(1).max(200).optional(),
    data: z.looseObject({}).default({}),
    conversationId: z.string().optional(),
    customerId: z.union([z.string().min(1), z.int().transform(String)]).optional(),
  })
  .refine((event) => !event.conversationId !== !event.customerId, 'give either conversationId or customerId');

const digest = (text: string) => createHash('sha256').update(text).digest();

function requireKey(apiKey: string): RequestHandler {
  return (request, response, next) => {
    const given = /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(apiKey))) return next();

    response.set('WWW-Authenticate', 'Bearer');
    throw new HttpError(401, 'unauthorized', 'Send the API key in the header "Authorization: Bearer KEY".');
  };
}

/** The routes under `/api/v1`. */
export function apiV1(conversations: Conversations, status: () => Status, apiKey: string): Router {
  const router = express.Router().use(requireKey(apiKey), express.json({ limit: '100kb' }));

  async function stateOf(id: string) {
    const state = await conversations.load(id).catch((error) => {
      throw new HttpError(
        503,
        'unavailable',
        `Cannot read that conversation from the archive: ${causeOf(error)}.`,
      );
    });
    if (!state) throw new HttpError(404, 'not_found', 'There is no such conversation.');
    return state;
  }

  router.get('/status', (_request, response) => {
    response.json(status());
  });

  router.get('/unanswered', ({ query }, response) => {
    const { before } = parsePayload(pageSchema, query);
    const events = conversations.journal.unanswered({ before, limit: PAGE_SIZE + 1 });
    const questions = events
      .slice(0, PAGE_SIZE)
      .map(({ id, at, conversationId, question }) => ({ id, at, conversationId, question }));
    response.json({ questions, hasMore: events.length > PAGE_SIZE });
  });

  router.get('/conversations/:id', async ({ params: { id } }, response) => {
    const { owner } = await stateOf(id);
    const messages = conversations.journal.events(id, ['message']).map(messageOf);
    const turns = conversations.journal.events(id, ['turn']).map(({ trace }) => trace);
    response.json({ id, owner, messages, turns });
  });

  router.post('/conversations/:id/messages', async ({ params: { id }, body }, response) => {
    const { text } = parsePayload(replySchema, body);
    await stateOf(id);
    response.json({ ok: true, id: conversations.replyAsStaff(id, text)?.id });
  });

  router.post('/conversations/:id/release', async ({ params: { id } }, response) => {
    await stateOf(id);
    conversations.release(id);
    response.json({ ok: true });
  });

  router.post('/events', async ({ body }, response) => {
    const { name, id, data, customerId = '', ...event } = parsePayload(eventSchema, body);
    const conversationId = event.conversationId ?? (await conversations.ofCustomer(customerId));
    await stateOf(conversationId);

    const signal = { kind: 'event', name, data: JSON.stringify(data) } as const;
    const accepted = conversations.signal(conversationId, signal, id && `event:${id}`);
    response.json({ ok: true, conversationId, accepted });
  });

  return router;
}
