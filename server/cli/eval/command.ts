import { createBot, openKnowledge } from '../../app/bot.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import { readYamlFile } from '../../settings/yaml-file.ts';
import { savedContext } from '../context.ts';
import { type Played, playScript, summarise } from './conversations.ts';
import type { Grade } from './grade.ts';
import { evalIntents } from './intents.ts';
import { evalKnowledge } from './knowledge.ts';
import { scriptSchema } from './script.ts';

interface Options {
  json?: boolean;
}

/** Scores the router that the service would use, with the shop's own intents. */
export async function intents(file: string, options: Options): Promise<void> {
  const { settings, log } = savedContext({ MONGODB_URI: undefined });
  const bot = createBot(settings, new DataFolder(settings.dataDir), log);
  evalIntents(bot.understanding, (routing) => bot.catalogue.isSureOf(routing), file, options);
  await bot.close();
}

export async function knowledge(file: string, options: Options): Promise<void> {
  const { settings, log } = savedContext();
  if (!settings.knowledgeDir)
    throw new Error('There is no ./knowledge folder. Set HOLDLINE_KNOWLEDGE_DIR to your articles.');

  const articles = openKnowledge(settings, new DataFolder(settings.dataDir), log);
  await evalKnowledge(articles, file, options).finally(() => articles.close());
}

export async function conversations(file: string, { json }: Options): Promise<void> {
  const { settings, log } = savedContext();
  const script = readYamlFile(file, scriptSchema);
  if (settings.models.length === 0)
    console.error('No model is configured, so only the workflows are being tried.');

  const played: Played[] = [];
  for await (const conversation of playScript(settings, script, log)) {
    played.push(conversation);
    if (!json) console.log(describe(conversation));
  }

  const summary = summarise(played);
  const { total, passed, turns, byModel, modelCalls, sentBack, reminders, heldBack, tokens, durationMs } =
    summary;
  const lines = [
    `\nPassed: ${passed} of ${total} conversations`,
    `Turns: ${turns}, of which the model chose the reply in ${byModel}`,
    `Graded: ${graded(summary.grades)}`,
    ...(settings.models.length > 0 ? [`Of the turns that workflows kept: ${graded(summary.kept)}`] : []),
    `Model calls: ${modelCalls}; replies sent back for a faulty part: ${sentBack}; reminders to call reply: ${reminders}`,
    ...(heldBack > 0 ? [`Worded texts held back by the fact check: ${heldBack}`] : []),
    `Tokens: ${tokens.input} in, ${tokens.output} out`,
    `Time: ${(durationMs / 1_000).toFixed(1)} s`,
  ];
  console.log(json ? JSON.stringify({ ...summary, conversations: played }) : lines.join('\n'));
  if (passed < total)
    throw new Error(`${total - passed} of ${total} conversations did not go as ${file} expects.`);
}

const graded = ({ right, miss, wrong }: Record<Grade, number>) =>
  `${right} right, ${miss} honestly missed, ${wrong} wrong`;

function describe({ name, passed, turns }: Played): string {
  const failed = turns.filter(({ faults }) => faults.length > 0);
  const details = failed.flatMap(({ say, reply, faults, grade }) => [
    `> ${say}`,
    `< ${reply.text.replace(/\n+/g, ' ')}`,
    ...faults,
    grade === 'miss' ? 'an honest miss' : 'wrong',
  ]);
  return [`${passed ? 'pass' : 'FAIL'}  ${name}`, ...details].join('\n        ');
}
