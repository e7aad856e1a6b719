import { Intake } from '../conversations/intake.ts';
import { limitWrite } from '../conversations/limits.ts';
import { returnToOwner } from '../desk/return-to-owner.ts';
import { SecretScreen } from '../language/secret-screen.ts';
import type { Core } from './core.ts';

/** Builds intake, with each step wired to the part that does it. */
export function createIntake({
  conversations,
  capacity,
  limit,
  files,
  bot,
  changes,
  desk,
  folderWatch,
}: Core) {
  const secrets = new SecretScreen({
    conversations,
    understanding: bot.understanding,
    localOrders: bot.orders.localOrders,
  });

  const intake = new Intake(conversations, {
    async limit(incoming) {
      await capacity.enter(incoming.sender.network);
      await limitWrite(limit, incoming, incoming.text);
    },
    attachments: (conversationId, ids) => files.attachments(conversationId, ids),
    maskSecrets: (conversationId, state, text, attached) =>
      secrets.mask(conversationId, state, text, attached),
    maskCodes: (state, text) => changes.guests.mask(state, text),
    typedConsent: (received, state) => changes.consent.typed(received, state),
    contactAddress: (received, state) => desk.contactAddress.typed(received, state),
    rating: (received, state) => desk.waitingRoom.typedRating(received, state),
    returnToOwner,
    answersByMail: (_received, state) => desk.contactAddress.tellOfAnswersByMail(state),
    checkDurable: folderWatch.checkFiles,
  });
  return { intake, secrets };
}
