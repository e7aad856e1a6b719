/** Finds the conversation that a mail answers. */

import { mayContinue } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { NewEvent } from '../../conversations/events.ts';
import { emailKeyOf } from './addressing.ts';
import { readLetterId } from './message-ids.ts';

/** How many unknown conversations one mail may have looked up in the archive. */
const MAX_LOADED = 3;

/** The letters that these ids name, if their conversations exist. With the archive down, only local ones do. */
async function lettersIn(ids: string[], conversations: Conversations) {
  const letters = ids.flatMap((id) => readLetterId(id) ?? []);
  const named = [...new Set(letters.map(({ conversationId }) => conversationId))];
  await Promise.allSettled(named.slice(0, MAX_LOADED).map((id) => conversations.load(id)));
  return letters.filter(({ conversationId }) => conversations.journal.state(conversationId));
}

/** The conversation that a mail `continues`, or else the one that it `refersTo` from an address that we did not write to. */
export async function threadOf(
  from: string,
  answers: string[],
  conversations: Conversations,
): Promise<{ continues?: string; refersTo?: string }> {
  const referred = [
    ...(await lettersIn(answers, conversations)).map(({ conversationId }) => conversationId),
    ...answers.flatMap((id) => conversations.journal.mail.conversationOf(id, from) ?? []),
  ];
  const writtenTo = (id: string) => conversations.journal.events(id, ['email']).map(({ to }) => to);
  const continues = [...new Set(referred)].find(
    (id) => from && mayContinue(from, conversations.state(id), writtenTo(id)),
  );
  return continues ? { continues } : { refersTo: referred[0] };
}

/** Records a bounce on the letter that these ids name. Resolves to false if they name none. */
export async function noteBounce(
  ids: string[],
  cause: string,
  conversations: Conversations,
): Promise<boolean> {
  const { journal } = conversations;
  for (const { conversationId, messageId } of await lettersIn(ids, conversations)) {
    // A mail service may have replaced the letter's id, which leaves only the thread's.
    const letter = journal
      .events(conversationId, ['letter'])
      .findLast(({ messageIds }) => !messageId || messageIds.includes(messageId));
    const bounced = journal
      .events(conversationId, ['email'])
      .filter((one) => one.state === 'queued' && letter?.messageIds.includes(one.messageId));
    if (bounced.length === 0) continue;

    conversations.append(conversationId, () =>
      bounced.map(
        ({ messageId: id, to }): NewEvent => ({
          type: 'email',
          key: emailKeyOf(id, 'bounced'),
          messageId: id,
          to,
          state: 'bounced',
          cause,
        }),
      ),
    );
    return true;
  }
  return false;
}
