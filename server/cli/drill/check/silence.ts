/** Promise 6: the bot is silent while a person has the conversation. */
import type { Message, Owner } from '../../../protocol/chat.ts';
import type { History, Visit } from '../history.ts';
import { isLateReply } from './nodes.ts';
import { wrong } from './rule.ts';

/** Whether a turn wrote a message. A handoff ends in a `system` reply; news of a change is no reply, and is exempt. */
const isBots = ({ author, replyTo }: Message) => author === 'bot' || (author === 'system' && !!replyTo);

const isBotsInTime = (message: Message, visit: Visit, history: History) =>
  isBots(message) && !isLateReply(message, visit, history);

/** Checks the transcript against the takeovers that staff made, whatever owner the service reports. */
export function* silentInTakeovers(visit: Visit, history: History) {
  const { takeovers, transcript } = visit;

  for (const { id, at } of transcript.filter((message) => isBotsInTime(message, visit, history))) {
    if (takeovers.some(({ messageId, untilMs }) => id > messageId && Date.parse(at) < untilMs))
      yield wrong(`the bot wrote ${id} between a person's reply and their giving the conversation back`);
  }
}

/** Checks the socket against the owner that the customer was told. */
export function* silentOnSocket(visit: Visit, history: History) {
  let owner: Owner = 'bot';

  for (const { name, payload } of visit.heard) {
    if (name === 'conversation:opened' || name === 'owner:changed') owner = payload.owner;
    else if (owner === 'human' && isBotsInTime(payload, visit, history))
      yield wrong(`the bot sent ${payload.id} over a person`);
  }
}
