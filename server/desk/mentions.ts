import type { Conversations } from '../conversations/conversations.ts';
import { plainTextOf } from '../conversations/message.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';
import type { Mention, Person } from '../protocol/desk.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Inbox } from './inbox.ts';
import type { Accounts } from './staff/accounts.ts';
import { personOf } from './staff/roster.ts';

export type Mentions = ReturnType<typeof createMentions>;

/** Mentions of colleagues in notes. A mention and its reading are both events, so they follow their conversation. */
export function createMentions(conversations: Conversations, accounts: Accounts, inbox: Inbox) {
  const index = conversations.journal.mentions;

  return {
    /** The members of staff with these ids, for a note; undefined for none. Throws if an id is nobody's. */
    named(staffIds: string[] = []): Person[] | undefined {
      const staff = accounts.all();
      const named = [...new Set(staffIds)].map((id) => {
        const account = staff.find((one) => one.id === id);
        if (!account) throw new Refused('invalid_payload', `mentions: ${id} is not a member of staff.`);
        return personOf(account);
      });
      return named.length > 0 ? named : undefined;
    },

    page(staffId: string, after?: string) {
      const found = index.page(staffId, PAGE_SIZE + 1, after);
      const mentions = found.slice(0, PAGE_SIZE).map(
        ({ note, isRead }): Mention => ({
          id: note.id,
          at: note.at,
          by: note.by,
          text: plainTextOf(note),
          isRead,
          conversation: inbox.entry(note.conversationId, staffId),
        }),
      );
      return { mentions, next: (found.length > PAGE_SIZE ? mentions.at(-1)?.id : undefined) ?? null };
    },

    /** Marks a mention as read. Safe to call twice, and for a note that does not mention the reader. */
    markRead(noteId: string, by: Person): void {
      const conversationId = index.conversationOfUnread(by.id, noteId);
      if (conversationId) conversations.append(conversationId, () => [{ type: 'mention_read', noteId, by }]);
    },
  };
}
