import { once } from 'node:events';
import { z } from 'zod';
import { openDatabase } from '../../fallbacks/sqlite.ts';
import { createBot } from '../app/bot.ts';
import { messageText, parsePayload } from '../chat/payloads.ts';
import { DataFolder } from '../config/data-folder.ts';
import { Conversations } from '../conversations/conversations.ts';
import { type ConversationEvent, messageOf } from '../conversations/events.ts';
import { Journal } from '../conversations/journal.ts';
import { TurnQueue } from '../conversations/turn-queue.ts';
import type { Step, Trace } from '../protocol/trace.ts';
import { commandContext } from './context.ts';

const askSchema = z.object({ text: messageText, '--as': z.email('expected an email address').optional() });

/** A command that has only just connected would otherwise lose the race to the backup. */
const CONNECT_WAIT_MS = 1_500;

/** The service's own turn, over the shop's real sources and a journal that lives in memory. */
export async function ask(question: string, options: { as?: string; json?: boolean }): Promise<void> {
  const { text, '--as': email } = parsePayload(askSchema, { text: question, '--as': options.as });
  const { settings, log } = commandContext();
  const orders = { ...settings.orders, hedgeMs: CONNECT_WAIT_MS, deadlineMs: CONNECT_WAIT_MS * 2 };
  const bot = createBot({ ...settings, orders }, new DataFolder(settings.dataDir), log);
  const conversations = new Conversations(new Journal(openDatabase(':memory:')), undefined, log);
  const turns = new TurnQueue(conversations, bot.assistant, log);

  const customer = email ? { id: '', email, expiresAtMs: Number.MAX_SAFE_INTEGER } : undefined;
  conversations.receive('terminal', { clientId: 'terminal', text }, { customer, network: 'terminal' });
  const [, events] = (await once(conversations, 'appended')) as [string, ConversationEvent[]];
  await turns.stop();
  bot.close();

  const [reply] = events.filter((event) => event.type === 'message').map(messageOf);
  const trace = events.find((event) => event.type === 'turn')?.trace;
  console.log(
    options.json ? JSON.stringify({ reply, turn: trace }) : `${reply?.text}\n\n${trace && describe(trace)}`,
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
