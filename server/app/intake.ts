import { ORDER_TERMS } from '../../tools/orders/store.ts';
import type { FileStore } from '../conversations/attachments/file-store.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { Intake } from '../conversations/intake.ts';
import { type Limit, limitWrite } from '../conversations/limits.ts';
import type { TurnCapacity } from '../conversations/turn-capacity.ts';
import { SecretScreen } from '../language/secret-screen.ts';
import type { Bot } from './bot.ts';
import type { Changes } from './changes.ts';
import type { DeskParts } from './desk.ts';

interface Parts {
  conversations: Conversations;
  capacity: TurnCapacity;
  limit: Limit;
  files: FileStore;
  bot: Bot;
  changes: Changes;
  desk: DeskParts;
  checkFiles(): void;
}

/** Builds intake, with each step wired to the part that does it. */
export function createIntake(parts: Parts) {
  const { conversations, capacity, limit, files, bot, changes, desk, checkFiles } = parts;
  const secrets = new SecretScreen({
    conversations,
    understanding: bot.understanding,
    localOrders: (query) =>
      bot.orders.backups.orders.copy.find(ORDER_TERMS.ofQuery(query)).map(({ record }) => record),
  });

  const intake = new Intake(conversations, {
    async limit(incoming) {
      await capacity.enter(incoming.sender.network);
      await limitWrite(limit, incoming, incoming.text);
    },
    attachments: (conversationId, ids) => files.attachments(conversationId, ids),
    maskSecrets: (conversationId, text, attached) => secrets.mask(conversationId, text, attached),
    maskCodes: (conversationId, text) => changes.guests.mask(conversationId, text),
    typedConsent: (received, state) => changes.consent.typed(received, state),
    contactAddress: (received, state) => desk.contactAddress.typed(received, state),
    rating: (received, state) => desk.waitingRoom.typedRating(received, state),
    checkDurable: checkFiles,
  });
  return { intake, secrets };
}
