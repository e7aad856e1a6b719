/** Turns a mail that has arrived into a message of a conversation. */

import { isPureThanks } from '../../bot/mail/reading.ts';
import type { FileStore } from '../../conversations/attachments/file-store.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { derivedId } from '../../conversations/derived-id.ts';
import type { NewEvent } from '../../conversations/events.ts';
import type { Intake, Received } from '../../conversations/intake.ts';
import { moved } from '../../conversations/moves.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Understanding } from '../../language/understanding.ts';
import { MAX_TEXT_LENGTH } from '../../protocol/chat.ts';
import { CAPPED } from './addressing.ts';
import { withoutLinks } from './confirmation/links.ts';
import type { Arrival, Take } from './inbound/arrival.ts';
import { keepFiles } from './mail-files.ts';
import { noteBounce, threadOf } from './threads.ts';

const MAX_ANSWERED_IDS = 30;

/** The kinds of mail behind which a person may be waiting. */
const AWAITS_ANSWER: Arrival['kind'][] = ['person', 'relayed', 'unreadable'];

interface Parts {
  conversations: Conversations;
  intake: Intake;
  files: FileStore;
  understanding: Understanding;
  canSend: boolean;
}

/** The nearest ids that a mail answers, and the thread's first. */
const nearestOf = (ids: string[]) => ids.filter((_, at) => at < MAX_ANSWERED_IDS || at === ids.length - 1);

export function takeMail({ conversations, intake, files, understanding, canSend }: Parts): Take {
  const { journal } = conversations;

  /** Why a person's mail gets no automatic answer at all, if it does not. */
  function silenceOf(arrival: Arrival, { channel, address = '' }: ConversationState, refersTo?: string) {
    if (arrival.kind === 'unreadable') return 'The mail could not be read.';
    if (arrival.kind === 'relayed') return 'The mail was sent for someone else, as by a contact form.';
    if (channel !== 'email') return 'The customer answered by email.';
    if (!canSend) return 'No email can be sent without SMTP_URL.';
    if (arrival.isOld) return 'The mail is old, and may have been dealt with.';
    if (arrival.dmarc === 'fail') return 'The mail failed its domain’s check, and may be forged.';
    // A responder that changes its address with each mail would never meet the cap.
    if (refersTo) return 'The mail answers a letter that went to another address.';
    return journal.mail.isCapped(address, journal.clock.now()) ? CAPPED : undefined;
  }

  function acknowledgement({ id, message }: Received, state: ConversationState): NewEvent {
    const language = understanding.languageOf(message.text, [state.language]).tag;
    const text = understanding.voiceOf({ ...state, language }).say('mailReceived');
    return {
      type: 'message',
      key: `reply:${id}`,
      message: { author: 'system', text, replyTo: id },
      covers: state.unanswered,
    };
  }

  return async (arrival) => {
    const { kind, from, cc, replyTo, subject, dmarc, messageId } = arrival;
    const answers = nearestOf(arrival.answers);
    if (arrival.kind === 'bounce') {
      const ids = [arrival.bouncedId ?? '', ...answers];
      if (await noteBounce(ids, withoutLinks(arrival.cause), conversations)) return;
    }

    const email = from?.address ?? '';
    const outsideId = `mail:${arrival.id}`;
    const ownId = derivedId(outsideId);
    const thread = await threadOf(email, answers, conversations);
    // A try that was cut short has already chosen.
    const conversationId = journal.state(ownId) ? ownId : (thread.continues ?? ownId);
    const refersTo = thread.refersTo;
    if (conversationId === ownId) conversations.openByEmail(email, intake.maskSubject(email, subject), ownId);
    // The mail was taken before, and its conversation has been erased since.
    if (!journal.state(conversationId)) return;

    // Limits and quotas get no address, since an erasure does not reach them.
    const sender = { trust: 'anonymous', network: `mail:${derivedId(email)}` } as const;
    const { kept, refusals } = await keepFiles(files, conversationId, arrival.files, sender.network);
    const tooLong =
      arrival.text.length > MAX_TEXT_LENGTH
        ? ['The mail is too long for the bot. Its end is with the text that was cut.']
        : [];
    const problems = [...('cause' in arrival ? [withoutLinks(arrival.cause)] : []), ...refusals, ...tooLong];
    const cutText = withoutLinks(arrival.cutText);

    const mail = {
      email,
      name: from?.name ?? '',
      cc,
      replyTo,
      subject,
      kind,
      dmarc,
      cutText,
      problems,
      refersTo,
      messageId,
      answers,
    };
    const before = journal.state(conversationId);
    const isThanks =
      !!before?.isResolved &&
      arrival.files.length + problems.length === 0 &&
      !silenceOf(arrival, before, refersTo) &&
      isPureThanks({ message: { author: 'customer', text: arrival.text }, mail }, before, understanding);

    await intake.receiveMail({
      conversationId,
      outsideId,
      text: withoutLinks(arrival.text),
      files: kept,
      sender: AWAITS_ANSWER.includes(kind) ? sender : undefined,
      mail,
      isThanks,
      route(received, state, overLimit) {
        const silence = silenceOf(arrival, state, refersTo) ?? overLimit;
        const reason = silence ?? (refusals.length > 0 ? 'An attachment could not be kept.' : tooLong[0]);
        if (!reason || state.owner !== 'bot') return [];

        const handoff = {
          ...moved('handed_off', { handoff: { kind: 'email', reason } }),
          key: `handoff:${outsideId}`,
        };
        return silence ? [handoff] : [handoff, acknowledgement(received, state)];
      },
    });
  };
}
