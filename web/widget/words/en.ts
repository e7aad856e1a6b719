/** Everything that the widget says for itself. Messages are worded by the server. */
import type { ActionCard, Activity, Author, Order, Owner } from '../../../server/protocol/chat.ts';
import { MAX_FILE_MEGABYTES, MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import type { WidgetLanguage } from '../../../server/protocol/widget.ts';
import type { Problem } from '../chat/state.ts';

export type Words = typeof words;

export const words = {
  language: 'en' as WidgetLanguage,
  title: 'Support',
  greeting: 'Hello! Ask me about an order, shipping or returns, or ask for a person at any time.',
  /** These and `person` are sent as they stand, so each must be one that the service answers with no model. */
  suggestions: ['Where is my order?', 'My recent orders', 'Refund status'],
  person: 'Talk to a person',

  close: 'Close chat',
  transcript: 'Conversation',
  loadEarlier: 'Load earlier messages',
  suggested: 'Suggested questions',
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
  discard: 'Delete',
  connecting: 'Connecting… Your messages will be sent as soon as we are back.',

  attach: 'Attach a photo or PDF',
  dropHere: 'Drop a photo or PDF here',
  remove: (name: string) => `Remove ${name}`,
  download: (name: string) => `Download ${name}`,

  problems: {
    unanswered: 'That did not reach us. Please try again in a moment.',
    unavailable: 'Something went wrong on our side. Please try again in a moment.',
    invalid_payload: 'We could not accept that.',
    not_now: 'That is no longer possible.',
    wrong_code: 'That code is no longer valid. Please ask for a new one.',
    rate_limited: 'That was a lot at once. Please wait a minute.',
    text_too_long: 'That is too long.',
    too_old: 'You wrote this more than a day ago.',
    invalid_identity: 'We could not confirm your sign-in. Please reload the page or sign in again.',
    origin_not_allowed: 'The chat is not available on this site.',
    file_too_large: `A file can be up to ${MAX_FILE_MEGABYTES} MB.`,
    file_type_not_allowed: 'Please choose a photo (JPEG, PNG, WebP or GIF) or a PDF.',
    too_many_files: `A message can have up to ${MAX_FILES_PER_MESSAGE} files.`,
    no_room_for_files: 'We cannot take more files at the moment.',
    file_lost: 'Its file is no longer here. Please attach it again.',
  } satisfies Record<Problem, string>,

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
  place: (place: number): string =>
    place === 1 ? 'You are next in the queue.' : `You are number ${place} in the queue.`,
  placeKept: (place: number) =>
    `Your place in the queue is kept: you are ${place === 1 ? 'next' : `number ${place}`}.`,
  resumeBot: 'Ask the assistant for now',

  email: 'Email address for our reply',
  badEmail: 'Please enter an email address, such as name@example.com.',
  leaveEmail: 'Save',

  forms: { address: 'New address', items: 'Items' },
  formFollows: 'There is a form above the message box.',
  optional: '(optional)',
  quantity: (item: string, most: number) => `${item}: how many of ${most}`,
  submitForm: 'Continue',

  confirm: 'Confirm',
  /** The decline button. Never "Cancel", which on a card that cancels an order could mean either. */
  decline: 'No, leave it',
  validUntil: (time: string) => `Valid until ${time}`,
  actionState: {
    proposed: 'Waiting for you to confirm',
    declined: 'You declined this',
    awaiting_approval: 'Waiting for our team',
    queued: 'Received, not done yet',
    done: 'Done',
    rejected: 'Not done',
    expired: 'Expired',
  } satisfies Record<ActionCard['state'], string>,

  code: 'Six-digit code from the email',
  badCode: 'The code has six digits.',
  submitCode: 'Verify',
  newCode: 'Send a new code',
  tooManyCodes: 'We cannot send another code yet. Please try again later.',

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
  expected: (date: string) => `Expected by ${date}`,
  progress: 'Progress',
  unnamedItem: 'Item',
  shippingCost: 'Shipping',
  tax: 'Tax',
  discount: 'Discount',
  total: 'Total',
  tracking: 'Tracking',
  track: 'Track parcel',
  refund: 'Refund',

  partlyShipped: 'Partly shipped',
  parcel: {
    in_transit: 'On its way',
    delayed: 'Delayed',
    attempted: 'Delivery attempted',
    failed: 'Not delivered',
    ready_for_pickup: 'Ready to collect',
    collected: 'Collected',
    delivered: 'Delivered',
  },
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
