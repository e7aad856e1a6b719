import type { OrderStatus } from '../../../tools/orders/order.ts';

const statuses: Record<OrderStatus, (order: string) => string> = {
  pending: (order) => `Order ${order} has been received and is pending.`,
  processing: (order) => `Order ${order} is being processed.`,
  on_hold: (order) => `Order ${order} is on hold.`,
  shipped: (order) => `Order ${order} has shipped.`,
  delivered: (order) => `Order ${order} has been delivered.`,
  cancelled: (order) => `Order ${order} was cancelled.`,
  return_requested: (order) => `A return has been requested for order ${order}.`,
  exchange_requested: (order) => `An exchange has been requested for order ${order}.`,
  refunded: (order) => `Order ${order} was refunded.`,
  unknown: (order) => `I found order ${order}, but its status isn't recorded.`,
};

export const english = {
  tag: 'en',
  says: {
    statuses,
    tracking: (number: string, carrier?: string) =>
      carrier ? `The ${carrier} tracking number is ${number}.` : `The tracking number is ${number}.`,
    fromBackup: (moment: string, age: string) =>
      `Our main order system isn't answering, so I used our backup copy, as of ${moment} (${age}).`,
    backAfterMaintenance: (moment: string) => `It is under maintenance and should be back at ${moment}.`,
    notFound: (order: string) =>
      `I couldn't find order ${order} with your details. Please check them and try again.`,
    unconfirmed: (order: string) =>
      `I can't confirm order ${order} right now. Please try again shortly, or ask for a person.`,
    noOrders: "I don't see any orders on your account.",
    listUnconfirmed: "I can't confirm your orders right now. Please try again shortly, or ask for a person.",
    askForOrderAndEmail: "What's the order number, and the email address used for that order?",
    askForEmail: (order: string) => `Which email address was used for order ${order}?`,
    signInExpired: 'Your sign-in has expired. Please sign in again to see your orders.',
    tooManyAttempts:
      'There have been too many attempts. Please sign in, try again in 15 minutes, or ask for a person.',
    offerHelp: 'I can look up an order or get you a person. Which would you like?',
    trackMyOrder: 'Where is my order?',
    talkToPerson: 'Talk to a person',
    handedOff: 'A member of our team will take over and reply here.',
    handedOffInOutage:
      "We can't reach our order systems right now, so a member of our team will take over and reply here.",
  },
};

export type Language = typeof english;
