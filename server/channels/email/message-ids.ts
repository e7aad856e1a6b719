/** The Message-IDs of Holdline's letters, without their angle brackets. */

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
const OURS = new RegExp(`^holdline\\.(${UUID})(?:\\.([\\da-z]+))?@|^(${UUID})@holdline$`);

/** The domain of a mailbox such as `Support <help@shop.example>`. */
export const domainOf = (mailbox: string) => mailbox.slice(mailbox.lastIndexOf('@') + 1).replace('>', '');

/** The start of a letter's id, or without `messageId` of the id that every letter of the conversation refers to. */
export const letterName = (conversationId: string, messageId?: string) =>
  ['holdline', conversationId, messageId].filter(Boolean).join('.');

/** What an id says, if it has the form of ours. Release 1 wrote `conversationId@holdline`. Anyone can write either. */
export function readLetterId(id: string): { conversationId: string; messageId?: string } | undefined {
  const [, named, messageId, conversationId = named] = OURS.exec(id) ?? [];
  return conversationId ? { conversationId, messageId } : undefined;
}
