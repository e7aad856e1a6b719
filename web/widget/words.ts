/** Everything that the widget says for itself. Messages and refusals are worded by the server. */
import type { Activity, Author, Order, Owner } from '../../server/protocol/chat.ts';

/** Apart from the rest, so that the loader carries only these. */
export const launcherWords = {
  label: 'Support chat',
  loadFailed: 'The chat could not load. Please try again.',
};

export const words = {
  title: 'Support',
  close: 'Close chat',
  transcript: 'Conversation',
  greeting: 'Hello! Ask me about an order, or ask for a person at any time.',
  loadEarlier: 'Load earlier messages',
  loadEarlierFailed: 'Earlier messages did not load. Try again',
  choices: 'Quick replies',
  citations: 'Sources',

  draft: 'Message',
  draftHint: 'Write a message…',
  send: 'Send',
  tooLong: (excess: number) => `Too long by ${excess} ${excess === 1 ? 'character' : 'characters'}.`,
  sending: 'Sending…',
  sent: 'Sent',
  notSent: 'Not sent.',
  retry: 'Try again',
  connecting: 'Connecting… Your messages will be sent as soon as we are back.',
  unanswered: 'That did not reach us. Please try again in a moment.',

  author: {
    customer: 'You',
    bot: 'Assistant',
    human: 'Support team',
    system: 'Update',
  } satisfies Record<Author, string>,

  owner: {
    bot: 'Automated assistant',
    queue: 'Waiting for a person',
    human: 'You are talking with a person',
  } satisfies Record<Owner, string>,

  talkingWith: (name: string) => `You are talking with ${name}`,
  resolved: 'Resolved. Write again at any time',
  place: (place: number) =>
    place === 1 ? 'You are next in the queue.' : `You are number ${place} in the queue.`,
  placeKept: (place: number) =>
    `Your place in the queue is kept: you are ${place === 1 ? 'next' : `number ${place}`}.`,
  resumeBot: 'Ask the assistant for now',

  email: 'Email address for our reply',
  leaveEmail: 'Save',

  rating: 'Rate this conversation',
  ratingScale: 'From 1 (poor) to 5 (excellent)',
  score: (score: number) => `${score} out of 5`,
  rated: (score: number, hasComment: boolean) =>
    `You gave ${score} out of 5${hasComment ? ' and a comment' : ''}. Thank you.`,
  comment: 'Comment (optional)',
  addComment: 'Add',

  staffTyping: (name: string) => `${name} is typing…`,
  activity: {
    thinking: 'Thinking…',
    checking_orders: 'Checking orders…',
    checking_backup: 'Checking the backup…',
    searching_articles: 'Searching the help articles…',
    typing: 'Typing…',
  } satisfies Record<Activity, string>,

  order: (id: string) => `Order ${id}`,
  placed: (date: string) => `Placed ${date}`,
  progress: 'Progress',
  unnamedItem: 'Item',
  total: 'Total',
  tracking: 'Tracking',
  refund: 'Refund',

  status: {
    pending: 'Received',
    processing: 'Processing',
    on_hold: 'On hold',
    shipped: 'Shipped',
    delivered: 'Delivered',
    cancelled: 'Cancelled',
    return_requested: 'Return requested',
    exchange_requested: 'Exchange requested',
    refunded: 'Refunded',
    unknown: 'Status unknown',
  } satisfies Record<Order['status'], string>,
};
