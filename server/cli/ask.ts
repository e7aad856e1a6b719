import type { Logger } from 'pino';
import { z } from 'zod';
import { type Bot, createBot } from '../app/bot.ts';
import { privateChat } from '../app/private-chat.ts';
import { messageText } from '../protocol/inputs.ts';
import { parsePayload } from '../protocol/refusal.ts';
import type { Step, Trace } from '../protocol/trace.ts';
import type { DataFolder } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import { folderContext } from './context.ts';

const askSchema = z
  .object({
    text: messageText,
    '--as': z.email('expected an email address').optional(),
    '--id': z.string().min(1).optional(),
  })
  .refine((flags) => flags['--as'] || !flags['--id'], { path: ['--id'], error: 'expected --as with it' });

/** Extra time for the primary, which has only just been connected and would otherwise lose the race to the backup. */
const CONNECT_WAIT_MS = 1_500;

/** Builds the bot for a command, with its tools and articles ready for a first turn. */
export async function openBot(settings: Settings, folder: DataFolder, log: Logger): Promise<Bot> {
  const orders = {
    ...settings.orders,
    hedgeMs: settings.orders.hedgeMs + CONNECT_WAIT_MS,
    deadlineMs: settings.orders.deadlineMs + CONNECT_WAIT_MS * 2,
  };
  const bot = createBot({ ...settings, orders }, folder, log);
  await bot.custom.discover();
  await bot.knowledge.sites.readNew();
  await bot.knowledge.sync();
  await bot.knowledge.embed().catch((error) => log.warn(error.message));
  return bot;
}

/** `holdline ask`: runs one real turn over the shop's sources, with a journal in memory. */
export async function ask(
  question: string,
  options: { as?: string; id?: string; json?: boolean },
): Promise<void> {
  const flags = { text: question, '--as': options.as, '--id': options.id };
  const { text, '--as': email, '--id': id } = parsePayload(askSchema, flags);
  const { settings, log, folder } = folderContext();
  const bot = await openBot(settings, folder, log);

  const { reply, turn } = await privateChat(bot.assistant, log, email ? { id, email } : undefined)(text);
  await bot.close();
  console.log(
    options.json
      ? JSON.stringify({ reply, turn })
      : [reply.text, reply.action?.summary, describe(turn)].filter(Boolean).join('\n\n'),
  );
}

function describe({ route, intent, outcome, steps, tokens, durationMs }: Trace): string {
  const summary = [
    route,
    intent,
    outcome.replace('_', ' '),
    `${durationMs} ms`,
    `${tokens.input + tokens.output} tokens`,
  ];
  return [summary.filter(Boolean).join(' · '), ...steps.flatMap(describeStep)].join('\n');
}

function describeStep(step: Step): string[] {
  if (step.kind === 'fallback') return [`  fell back: ${step.reason}`];

  if (step.kind === 'check')
    return [
      `  fact check: ${step.problems.map(({ claim }) => `no support for "${claim}"`).join(', ') || 'passed'}`,
    ];
  if (step.kind === 'reply')
    return step.parts.map(
      ({ input, restsOn, article, problem }) =>
        `  part ${input}: ${problem ?? article ?? (restsOn.map(({ tool }) => tool).join(', ') || 'language pack')}`,
    );
  if (step.kind === 'flow')
    return [`  flow ${step.name}: ${step.outcome}${step.cause ? ` (${step.cause})` : ''}`];

  const title =
    step.kind === 'tool'
      ? `${step.name} ${step.input}: ${step.outcome}`
      : `model: ${step.calls.join(', ') || 'no calls'}`;
  const attempts = step.attempts.map(
    ({ source, outcome, durationMs, cause }) =>
      `    ${source}: ${outcome}, ${durationMs} ms${cause ? ` (${cause})` : ''}`,
  );
  return [`  ${title}`, ...attempts];
}
