import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { openShop } from './shop.ts';
import { startSmtp } from './smtp.ts';

export const EMAIL = {
  from: 'Fernway <help@shop.example>',
  publicUrl: 'https://support.shop.example',
  gatherMs: 1,
};

const bare = (id) => id.slice(1, -1);

/** A person's mail from Mei, as the mailbox hands it in. */
export function arrival(text, { from = 'mei@example.com', name = '', ...rest } = {}) {
  const id = randomBytes(16).toString('hex');
  return {
    kind: 'person',
    id,
    isOld: false,
    from: from ? { address: from, name } : undefined,
    dmarc: 'unknown',
    subject: 'Hello',
    messageId: `${id}@mail.example`,
    answers: [],
    text,
    cutText: '',
    files: [],
    ...rest,
  };
}

/** The fields of a mail that answers a letter. */
export const answering = ({ messageId, references, subject }) => ({
  subject: `Re: ${subject.replace(/^Re: /, '')}`,
  answers: [messageId, ...[references].flat().reverse()].map(bare),
});

/** A shop with a real SMTP server, which is handed its mail directly. */
export async function openMailShop({ email = {}, settings = {}, smtp: given = undefined, ...options } = {}) {
  const smtp = given ?? (await startSmtp());
  const shop = await openShop({
    ...options,
    env: { SMTP_URL: smtp.url, ...options.env },
    settings: { ...settings, email: { ...EMAIL, ...email } },
  });
  const { journal } = shop.conversations;

  /** Waits until the bot has nothing to answer and no letter is on its way. */
  const settled = () =>
    expect
      .poll(async () => journal.summaries.awaitingBot().length + (await shop.status()).outbox.pending, {
        interval: 5,
        timeout: 10_000,
      })
      .toBe(0);

  /** Hands a mail in, and gives its conversation with the letters that went out for it. */
  async function mail(text, fields = {}) {
    const [sent, before] = [arrival(text, fields), smtp.mails.length];
    await shop.take(sent);
    await settled();
    const conversationId = journal.mail.conversationOf(sent.messageId, sent.from?.address ?? '');
    const letters = smtp.mails.slice(before);
    return { sent, conversationId, letters, letter: letters[0], state: journal.state(conversationId ?? '') };
  }

  const timeline = async ({ conversationId }) =>
    (await shop.api(`/conversations/${conversationId}/timeline`)).items;
  return { ...shop, smtp, mail, settled, timeline };
}
