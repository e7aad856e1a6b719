import type { Broadcaster } from '../channels/widget/broadcaster.ts';
import type { FileStore } from '../conversations/attachments/file-store.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Limit } from '../conversations/limits.ts';
import type { Nodes } from '../conversations/nodes.ts';
import type { TurnCapacity } from '../conversations/turns/turn-capacity.ts';
import type { TurnQueue } from '../conversations/turns/turn-queue.ts';
import type { Bot } from './bot.ts';
import type { Changes } from './changes.ts';
import type { DeskParts } from './desk.ts';
import type { FolderWatch } from './folder-watch.ts';

/** The parts that a message passes through. Intake, the HTTP server and what follows an append are wired to them. */
export interface Core {
  conversations: Conversations;
  nodes: Nodes;
  files: FileStore;
  folderWatch: FolderWatch;
  limit: Limit;
  capacity: TurnCapacity;
  turns: TurnQueue;
  bot: Bot;
  changes: Changes;
  desk: DeskParts;
  broadcaster: Broadcaster;
}
