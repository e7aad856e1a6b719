/** Which of the questions that no article answered still lack one. */
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { fingerprintOf } from '../../tools/knowledge/passage.ts';
import { findPassages } from '../../tools/knowledge/search-knowledge.ts';
import type { EventOf } from '../conversations/events.ts';
import type { Journal } from '../conversations/journal.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';

/** The most questions that are looked up for one page. */
export const MAX_CHECKED = 200;

export type Question = Pick<EventOf<'unanswered'>, 'question' | 'despite'>;

/** Whether a passage now fits a question, other than those that the bot had and could not use. */
async function isAnswered({ question, despite = [] }: Question, knowledge: Knowledge): Promise<boolean> {
  // By words alone, or each page would cost dozens of calls to the embeddings server.
  const found = await findPassages(knowledge, question, { byWordsAlone: true }).catch(() => undefined);
  return (
    found?.passages.some((passage) => passage.fits && !despite.includes(fingerprintOf(passage))) ?? false
  );
}

/** The first `limit` questions that are still open. If the articles cannot be searched, all count as open. */
export async function stillOpen<Asked extends Question>(
  questions: Asked[],
  knowledge: Knowledge,
  limit: number,
): Promise<Asked[]> {
  const open: Asked[] = [];
  for (const question of questions) {
    if (open.length === limit) break;
    if (!(await isAnswered(question, knowledge))) open.push(question);
    await nextTick();
  }
  return open;
}

/** A page of the open questions, newest first. It may be short although more follow. */
export async function openQuestions(journal: Journal, knowledge: Knowledge, before?: string) {
  const events = journal.activity.unanswered({ before, limit: MAX_CHECKED + 1 });
  const checked = events.slice(0, MAX_CHECKED);
  const open = await stillOpen(checked, knowledge, PAGE_SIZE);

  const last = (open.length === PAGE_SIZE ? open : checked).at(-1);
  const next = last && last !== events.at(-1) ? last.id : null;
  const questions = open.map(({ id, at, conversationId, question }) => ({
    id,
    at,
    conversationId,
    question,
  }));
  return { questions, hasMore: next !== null, next };
}
