import type { Status } from '../../../server/protocol/status.ts';

export type Source = Status['sources'][number];

export const ROLES: Record<Source['role'], { title: string; whileDown: string }> = {
  primary: {
    title: 'Order store',
    whileDown: 'Orders are read from the backup, and customers are told its age.',
  },
  backup: { title: 'Order backup', whileDown: 'It cannot stand in if the order store fails.' },
  products: { title: 'Products', whileDown: 'Products and stock are read from the backup.' },
  archive: { title: 'Chat archive', whileDown: 'Chats are kept here, and copied over when it returns.' },
  model: { title: 'Model', whileDown: 'Another model answers if there is one; otherwise workflows do.' },
  embeddings: { title: 'Search by meaning', whileDown: 'Help articles are found by their words alone.' },
  tool: {
    title: 'Tool',
    whileDown: 'Its backup answers, if it names one. A confirmed request waits for it.',
  },
  relay: {
    title: 'Link between nodes',
    whileDown: 'Messages cross through MongoDB, a little later. Typing does not.',
  },
  record: {
    title: 'Record shared by nodes',
    whileDown: 'Messages cross through Valkey. Files stay on their node, and API writes wait.',
  },
  email: { title: 'Outgoing email', whileDown: 'Replies wait in the outbox, and go out when it returns.' },
  mailbox: {
    title: 'Incoming email',
    whileDown: 'New mail waits on the mail server, and is read when it returns.',
  },
};
