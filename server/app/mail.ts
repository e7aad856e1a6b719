import type { Logger } from 'pino';
import type { Smtp } from '../../fallbacks/clients/smtp.ts';
import type { Outbox } from '../../fallbacks/outbox.ts';
import { codeMail, HELD_CODE_MAIL, heldCodeMail } from '../channels/email/code-mail.ts';
import { createMailer } from '../channels/email/mailer.ts';
import { replyMail } from '../channels/email/reply-mail.ts';
import { shopMail } from '../channels/email/shop-mail.ts';
import type { Nodes } from '../conversations/nodes.ts';
import type { Settings } from '../settings/settings.ts';
import type { Core } from './core.ts';

interface Parts extends Pick<Core, 'conversations' | 'bot' | 'desk' | 'changes' | 'files'> {
  nodes: Nodes;
  outbox: Outbox;
  smtp?: Smtp;
  secret: string;
}

/** The mailer with its three kinds of email; undefined without a mail server. */
export function createMail(settings: Settings, log: Logger, { bot, desk, changes, smtp, ...given }: Parts) {
  const { email, shop, notifyOfChanges: to } = settings;
  const { outbox } = given;
  if (!smtp || !email) {
    if (to) log.warn('changes.notify is set, but no email is sent without SMTP_URL');
    return undefined;
  }

  const parts = { ...given, ...desk, understanding: bot.understanding, email, shop, log };
  const replies = replyMail(parts);
  const mailings = [
    replies,
    codeMail({ ...parts, lookup: bot.orders.lookup }),
    ...(to ? [shopMail({ ...parts, review: changes.review, to })] : []),
  ];
  const mailer = createMailer({ outbox, smtp, from: email.from, mailings });

  return {
    mailer,
    replies,
    start(): void {
      outbox.route(HELD_CODE_MAIL, heldCodeMail(outbox, bot.orders.breakers.primary));
      mailer.start();
    },
  };
}
