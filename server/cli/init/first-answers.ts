/** Has the new shop's bot answer from one of its own orders, and from one of its own articles. */
import type { Logger } from 'pino';
import { namesOf } from '../../../tools/knowledge/passage.ts';
import type { Bot } from '../../app/bot.ts';
import { privateChat } from '../../app/private-chat.ts';
import { packsOf } from '../../language/packs/packs.ts';
import { hasQuestion } from '../../language/words.ts';
import type { DataFolder } from '../../settings/data-folder.ts';
import type { Settings } from '../../settings/settings.ts';
import { openBot } from '../ask.ts';
import { check } from '../doctor/check.ts';
import { trySource } from '../doctor/source.ts';
import { tell } from './interview.ts';

/** The most headings that are put to the bot. With a model, each costs a turn. */
const MOST_TRIES = 5;
const MOST_PASSAGES = 200;

/** How well a passage's heading serves as a question: a real question is best, and a page's bare title worst. */
const rankOf = ([heading = '', ...above]: string[]) => (hasQuestion(heading) ? 0 : above.length > 0 ? 1 : 2);

function show(asker: string, question: string, answer: string): void {
  console.log(`\n${asker} asks: ${question}`);
  tell(answer);
}

async function answerOfOrder(bot: Bot, settings: Settings, log: Logger): Promise<void> {
  let owned: Awaited<ReturnType<typeof trySource>>['order'];
  await check('Orders', 'orders', async (signal) => {
    const { sample = [] } = await trySource(bot.orders.primary, undefined, signal);
    owned = sample.findLast(({ email, customerId }) => email || customerId);
    return undefined;
  });
  if (!owned) {
    console.log('\nThere is no order with a customer yet. To add some, run: npx holdline import FILE');
    return;
  }

  const { id, email, customerId } = owned;
  const [whereIsIt = ''] = packsOf(settings.shop()).main.language.router.examples.order_status ?? [];
  const question = `${whereIsIt} ${id}`.trim();
  const { reply } = await privateChat(bot.assistant, log, { id: customerId, email })(question);
  show(email ?? 'A customer', question, reply.text);
}

async function answerOfArticle(
  { assistant, knowledge }: Bot,
  settings: Settings,
  log: Logger,
): Promise<void> {
  const headings = knowledge
    .firstPassages(MOST_PASSAGES)
    .map(namesOf)
    .sort((one, other) => rankOf(one) - rankOf(other))
    .flatMap((names) => names.slice(0, 1));
  if (headings.length === 0) {
    console.log(
      `\nThere is no help article yet. Put some in the folder ${settings.knowledgeDir}, or write them in the console.`,
    );
    return;
  }

  const questions = [...new Set(headings)].slice(0, MOST_TRIES);
  for (const question of questions) {
    const { reply } = await privateChat(assistant, log)(question);
    // A heading such as "Order status" starts a workflow, which shows no article.
    if (reply.citations?.length || question === questions.at(-1))
      return show('A visitor', question, reply.text);
  }
}

export async function showFirstAnswers(settings: Settings, folder: DataFolder, log: Logger): Promise<void> {
  const bot = await openBot(settings, folder, log);
  try {
    await answerOfOrder(bot, settings, log);
    await answerOfArticle(bot, settings, log);
  } finally {
    await bot.close();
  }
}
