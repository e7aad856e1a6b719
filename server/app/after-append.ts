import type { Webhooks } from '../channels/webhooks/webhooks.ts';
import { reopenIfUndelivered } from '../desk/undelivered.ts';
import type { startSweeper } from '../operations/privacy/sweeper.ts';
import type { openCluster } from './cluster.ts';
import type { Core } from './core.ts';
import type { createHttpServer } from './http-server.ts';
import type { createMail } from './mail.ts';

interface Parts extends Core {
  webhooks: Webhooks;
  mail: ReturnType<typeof createMail>;
  cluster: ReturnType<typeof openCluster>;
  httpServer: ReturnType<typeof createHttpServer>;
  sweeper: ReturnType<typeof startSweeper>;
}

/** Everything that follows an append to a conversation's log, in order. Nothing else in the service listens to it. */
export function afterAppend(parts: Parts): void {
  const { conversations, folderWatch, files, changes, webhooks, mail, cluster, bot } = parts;
  const { desk, turns, capacity, broadcaster, httpServer, sweeper } = parts;

  conversations.journal.beforeWrite = folderWatch.checkFiles;

  // First, for each event that this node writes, inside its transaction. A throw here undoes the append.
  conversations.journal.alongside = (event, state) => {
    files.keepAttached(event);
    changes.applier.queueCleared(event);
    changes.recheck.queueIfFromBackup(event);
    webhooks.queueEvent(event, state);
    mail?.mailer.queue(event);
    return [
      ...(mail?.replies.forwardIfUnseen(event, state) ?? []),
      ...reopenIfUndelivered(event, state, conversations.journal),
    ];
  };

  // Then, once the events are on disk, whichever node wrote them.
  conversations.on('appended', (conversationId, events) => {
    // Ahead of the sockets and the acknowledgement, so that nobody is told of what would die with this process.
    cluster?.shareEvents(events, bot.models);
    // Ahead of the broadcaster, so that the sign of typing goes before the message shows.
    desk.typing.noteEvents(conversationId, events);
    // Also ahead of the broadcaster, which shows places in the live queue.
    desk.liveChats.noteEvents(conversationId, events);
    // Schedules a turn if a customer awaits the bot. It runs after this whole list, in `turns/turn-queue.ts`.
    turns.noteEvents(conversationId, events);
    // After the turn queue, since it counts the turn that has just been scheduled.
    capacity.noteEvents(conversationId, events);
    // Every message reaches the customer's sockets here, whoever wrote it: `channels/widget/broadcaster.ts`.
    broadcaster.deliver(conversationId, events);
    httpServer.consoles.noteChange(conversationId, events);
    cluster?.endShownTurn(conversationId, events);
    httpServer.metrics.countOwn(events);
    desk.insights.followSoon();
    sweeper.noteEvents(conversationId, events);
  });

  // A conversation has been read back from the archive.
  conversations.on('restored', (conversationId) => {
    changes.applier.queueRestored(conversationId);
    desk.liveChats.refresh(conversationId);
    turns.noteEvents(conversationId, []);
    httpServer.consoles.noteChange(conversationId);
    sweeper.noteRestored(conversationId);
  });

  // The customer's sockets connect again, and get a new conversation.
  conversations.on('erased', (conversationId) => {
    desk.liveChats.refresh(conversationId);
    broadcaster.reconnect(conversationId);
  });
}
