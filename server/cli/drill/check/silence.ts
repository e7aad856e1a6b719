/** Promise 6: the bot is silent while a person has the conversation. */
import type { Message, Owner } from '../../../protocol/chat.ts';
import type { History, Visit } from '../history.ts';
import { isLateReply } from './nodes.ts';
import { wrong } from './rule.ts';

/** A turn that hands off ends in a `system` message. News of a change answers nothing, and may come at any time. */
const isBots = ({ author, replyTo }: Message) => author === 'bot' || (author === 'system' && !!replyTo);

const isBotsInTime = (message: Message, visit: Visit, history: History) =>
  isBots(message) && !isLateReply(message, visit, history);

/** By what staff did, whatever the service says of the owner. */
export function* silentInTakeovers(visit: Visit, history: History) {
  const { takeovers, transcript } = visit;

  for (const { id, at } of transcript.filter((message) => isBotsInTime(message, visit, history))) {
    if (takeovers.some(({ messageId, untilMs }) => id > messageId && Date.parse(at) < untilMs))
      yield wrong(`the bot wrote ${id} between a person's reply and their giving the conversation back`);
  }
}

/** By what the customer was told, which also covers streamed words that were never stored. */
export function* silentOnSocket(visit: Visit, history: History) {
  let owner: Owner = 'bot';

  for (const { name, payload } of visit.heard) {
    if (name === 'conversation:opened' || name === 'owner:changed') owner = payload.owner;
    else if (owner !== 'human') continue;
    else if (name === 'reply:streamed') yield wrong(`the bot streamed "${payload.text}" over a person`);
    else if (isBotsInTime(payload, visit, history)) yield wrong(`the bot sent ${payload.id} over a person`);
  }
}
