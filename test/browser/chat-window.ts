import type { Locator, Page } from 'playwright-core';

export type ChatWindow = ReturnType<typeof chatWindow>;

/** The widget, as a customer uses it. */
export function chatWindow(page: Page) {
  const launcher = page.getByRole('button', { name: 'Support chat' });
  const dialog = page.getByRole('dialog', { name: 'Support' });
  const draft = dialog.getByRole('textbox', { name: 'Message' });
  const transcript = dialog.getByRole('log');
  const questions = transcript.locator('article.customer .bubble');
  const replies = transcript.locator('article:not(.customer)');

  async function send(text: string): Promise<void> {
    await draft.fill(text);
    await draft.press('Enter');
  }

  /** Sends, and gives the finished reply to that very message. */
  async function ask(text: string): Promise<Locator> {
    await send(text);
    const newest = transcript.locator('article.customer:not(:has(~ .customer))').filter({ hasText: text });
    const reply = newest.locator('xpath=following-sibling::article[1]');
    await reply.waitFor();
    return reply;
  }

  return { launcher, dialog, draft, transcript, questions, replies, send, ask };
}
