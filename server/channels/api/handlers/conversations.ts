import { causeOf } from '../../../../fallbacks/cause.ts';
import type { OrderLookup } from '../../../../tools/orders/lookup.ts';
import { STAFF } from '../../../conversations/attachments/attached.ts';
import type { FileStore } from '../../../conversations/attachments/file-store.ts';
import type { Conversations } from '../../../conversations/conversations.ts';
import { messageOf } from '../../../conversations/message.ts';
import type { Briefing } from '../../../desk/briefs/briefing.ts';
import type { Desk } from '../../../desk/desk.ts';
import type { Inbox } from '../../../desk/inbox.ts';
import type { Insights } from '../../../desk/insights/insights.ts';
import type { Mentions } from '../../../desk/mentions.ts';
import type { Snoozes } from '../../../desk/queue/snoozes.ts';
import type { FillReply } from '../../../desk/saved-replies/fill-reply.ts';
import { anyOrder, ordersOf } from '../../../desk/staff-orders.ts';
import { timelineOf } from '../../../desk/timeline.ts';
import { MAX_FILE_BYTES } from '../../../protocol/files.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { conversationRoutes } from '../../../protocol/routes/conversations.ts';
import { readUpload } from '../../http/read-upload.ts';
import { sendFile } from '../../http/send-file.ts';
import type { Handlers } from '../routes.ts';

interface Parts {
  conversations: Conversations;
  desk: Desk;
  snoozes: Snoozes;
  inbox: Inbox;
  briefing: Briefing;
  insights: Insights;
  lookup: OrderLookup;
  files: FileStore;
  mentions: Mentions;
  fillReply: FillReply;
}

export function conversationHandlers(parts: Parts): Handlers<typeof conversationRoutes> {
  const { conversations, desk, snoozes, inbox, briefing, insights, lookup, files } = parts;
  const { journal } = conversations;

  async function load(id: string): Promise<void> {
    const state = await conversations.load(id).catch((error) => {
      throw new Refused('unavailable', `Cannot read that conversation from the archive: ${causeOf(error)}.`);
    });
    if (!state) throw new Refused('not_found', 'There is no such conversation.');
  }

  /** Wraps the handler of a route about one conversation, which may first have to be loaded from the archive. */
  function onOne<Call extends { params: { id: string } }, Result>(
    handle: (id: string, call: Call) => Result,
  ) {
    return async (call: Call): Promise<Awaited<Result>> => {
      await load(call.params.id);
      return await handle(call.params.id, call);
    };
  }

  /** A reply or note with its files in place of their ids. */
  async function withFiles<Body extends { files?: string[] }>(
    id: string,
    { files: ids = [], ...rest }: Body,
  ) {
    return {
      ...rest,
      files: ids.length > 0 ? await files.attachments(id, ids, { isStaff: true }) : undefined,
    };
  }

  return {
    'GET /conversations': ({ query, by }) => inbox.page(query, by?.id),
    'GET /counts': ({ by }) => inbox.counts(by?.id),
    'GET /search': async ({ query, by }) => {
      const { found, next } = await insights.search(query.q, query.after);
      const entries = found.map(({ conversationId, match }) => ({
        ...inbox.entry(conversationId, by?.id),
        match,
      }));
      return { conversations: entries, next };
    },

    'GET /conversations/:id': onOne((id, { by }) => ({
      ...inbox.entry(id, by?.id),
      messages: journal.events(id, ['message']).map(messageOf),
      turns: journal.events(id, ['turn']).map(({ trace }) => trace),
    })),
    'GET /conversations/:id/timeline': onOne((id, { query, by }) => ({
      conversation: inbox.entry(id, by?.id),
      ...timelineOf(journal, id, query.before),
    })),
    'GET /conversations/:id/brief': onOne((id) => briefing.brief(id)),
    'POST /conversations/:id/brief': onOne((id) => briefing.summarise(id)),
    'POST /conversations/:id/fill': onOne((id, { body, by }) => parts.fillReply(id, body, by)),
    'POST /conversations/:id/draft': onOne((id) => briefing.draft(id)),
    'GET /conversations/:id/orders': onOne((id) =>
      ordersOf(lookup, conversations.state(id), briefing.brief(id).orderIds),
    ),
    'GET /orders/:id': ({ params }) => anyOrder(lookup, params.id),
    'GET /files/:id': ({ params, response }) => sendFile(response, files, params.id),

    'POST /conversations/:id/files': onOne(async (id, { query, request, response }) => ({
      ok: true,
      file: await files.add(id, query.name, await readUpload(request, response, MAX_FILE_BYTES), STAFF),
    })),
    'POST /conversations/:id/messages': onOne(async (id, { body, by }) => ({
      ok: true,
      ...desk.reply(id, await withFiles(id, body), by),
    })),
    'POST /conversations/:id/notes': onOne(async (id, { body, by }) => ({
      ok: true,
      id: desk.note(
        id,
        { ...(await withFiles(id, body)), mentions: parts.mentions.named(body.mentions) },
        by,
      ),
    })),
    'POST /conversations/:id/read': onOne((id, { body, by }) => inbox.markRead(id, by.id, body.upTo)),
    'POST /conversations/:id/claim': onOne((id, { by }) => desk.claim(id, by)),
    'POST /conversations/:id/transfer': onOne((id, { body, by }) => desk.transfer(id, body.staffId, by)),
    'POST /conversations/:id/release': onOne((id, { by }) => conversations.release(id, by)),
    'POST /conversations/:id/resolve': onOne((id, { body, by }) => desk.resolve(id, by, body.upTo)),
    'POST /resolves/undo': ({ body, by }) => ({
      ok: true,
      undone: body.ids.filter((id) => desk.undoResolve(id, by)),
    }),
    'POST /conversations/:id/snooze': onOne((id, { body, by }) => snoozes.snooze(id, body, by)),
    'POST /conversations/:id/unsnooze': onOne((id, { by }) => snoozes.unsnooze(id, by)),
    'POST /conversations/:id/reopen': onOne((id, { by }) => desk.reopen(id, by)),
    'POST /conversations/:id/tags': onOne((id, { body, by }) => desk.tag(id, body, by)),
    'POST /conversations/:id/priority': onOne((id, { body, by }) => desk.prioritise(id, body.priority, by)),

    'POST /events': async ({ body: { name, id, data, customerId = '', ...event } }) => {
      const conversationId = event.conversationId ?? (await conversations.ofCustomer(customerId));
      await load(conversationId);

      const signal = { kind: 'event', name, data: JSON.stringify(data) } as const;
      return {
        ok: true,
        conversationId,
        accepted: conversations.signal(conversationId, signal, id && `event:${id}`),
      };
    },
  };
}
