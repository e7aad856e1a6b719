import type { Locator, Page } from 'playwright-core';
import { LAUNCHER_WORDS } from '../../server/channels/widget/launcher-words.ts';
import type { ActionCard } from '../../server/protocol/chat.ts';
import type { WidgetLanguage } from '../../server/protocol/widget.ts';
import { WORDS } from '../support/widget-words.ts';

export type ChatWindow = ReturnType<typeof chatWindow>;

/** The widget, as a customer uses it. */
export function chatWindow(page: Page, language: WidgetLanguage = 'en') {
  const words = WORDS[language];
  const launcher = page.getByRole('button', { name: LAUNCHER_WORDS[language].label });
  const dialog = page.locator('holdline-chat').getByRole('dialog');
  const draft = dialog.getByRole('textbox', { name: words.draft });
  const person = dialog.locator('form').getByRole('button', { name: words.person });
  const suggestions = dialog.getByRole('group', { name: words.suggested }).getByRole('button');
  const transcript = dialog.getByRole('log');
  const questions = transcript.locator('article.customer .bubble');
  const replies = transcript.locator('article:not(.customer)');
  const heading = dialog.locator('.masthead').getByRole('status');
  const place = dialog.getByRole('status').filter({ hasText: 'in the queue' });
  const resumeBot = dialog.getByRole('button', { name: 'Ask the assistant for now' });
  const email = dialog.getByRole('textbox', { name: 'Email address' });
  const rating = dialog.getByRole('group', { name: 'Rate this conversation' });
  const commentBox = rating.getByRole('textbox', { name: 'Comment' });
  const code = dialog.getByRole('textbox', { name: words.code });
  const unsent = transcript.locator('article.unsent');
  /** What a screen reader is given to say. */
  const announcement = dialog.locator('[aria-live=polite]');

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

  async function attach(
    ...files: string[] | { name: string; mimeType: string; buffer: Buffer }[]
  ): Promise<void> {
    const choosing = page.waitForEvent('filechooser');
    await dialog.getByRole('button', { name: words.attach }).click();
    await (await choosing).setFiles(files);
  }

  /** The newest card with that title. */
  function card(title: string) {
    const whole = transcript.getByRole('group', { name: title, exact: true }).last();
    return Object.assign(whole, {
      confirm: whole.getByRole('button', { name: words.confirm }),
      decline: whole.getByRole('button', { name: words.decline }),
      reaches: (state: ActionCard['state']) =>
        whole.getByText(words.actionState[state], { exact: true }).waitFor(),
    });
  }

  async function askForPerson(): Promise<void> {
    await send('Talk to a person');
    await heading.getByText(/^Waiting for a person|^You are talking with/).waitFor();
  }

  async function leaveEmail(address: string): Promise<void> {
    await email.fill(address);
    await email.press('Enter');
  }

  /** Resolves once the service has the score, and the comment if there is one. */
  async function rate(score: number, comment?: string): Promise<void> {
    const name = `${score} out of 5`;
    await rating.getByRole('button', { name }).click();
    await rating.getByRole('button', { name, pressed: true }).waitFor();
    if (!comment) return;

    await commentBox.fill(comment);
    await commentBox.press('Enter');
    await commentBox.waitFor({ state: 'detached' });
  }

  return {
    launcher,
    dialog,
    draft,
    person,
    suggestions,
    transcript,
    questions,
    replies,
    unsent,
    heading,
    place,
    resumeBot,
    email,
    rating,
    commentBox,
    code,
    announcement,
    card,
    send,
    ask,
    attach,
    askForPerson,
    leaveEmail,
    rate,
  };
}
