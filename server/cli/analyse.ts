import { once } from 'node:events';
import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { createAnalyst } from '../app/analyst.ts';
import { openModels } from '../app/models.ts';
import { openBackup, primaryNameOf } from '../app/stores.ts';
import type { Analysis } from '../desk/analyst/analysis.ts';
import type { Habits } from '../protocol/analysis.ts';
import { messageText } from '../protocol/inputs.ts';
import { parsePayload } from '../protocol/refusal.ts';
import { UPLOADS } from '../settings/data-folder.ts';
import { describeStep } from './analyse-report.ts';
import { folderContext } from './context.ts';

interface Options extends Habits {
  files?: string;
  plan?: boolean;
  yes?: boolean;
  json?: boolean;
}

const NO_REPLY = 'Nobody is here to reply. Make a sensible assumption, and state it.';

/** Shows each step as it ends, and puts the analyst's questions and plans to whoever is at the terminal. */
function attend(analysis: Analysis, { yes, json }: Options): void {
  const shown = new Set<object>();
  let lines: AsyncIterator<string> | undefined;

  async function prompt(text: string): Promise<string | undefined> {
    process.stderr.write(text);
    lines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    return (await lines.next()).value?.trim();
  }

  analysis.on('changed', async () => {
    const { steps, state } = analysis.view();
    for (const step of steps.filter((one) => !shown.has(one))) {
      shown.add(step);
      const needsAdmin = !yes && (step.kind === 'question' || step.kind === 'plan');
      const text = (!json || needsAdmin) && describeStep(step);
      if (text) console.error(`${text}\n`);
    }

    if (state === 'asking') {
      const reply = yes ? undefined : await prompt('Your reply: ');
      if (analysis.isOpen) analysis.reply(reply || NO_REPLY);
    } else if (state === 'proposed') {
      const isApproved = yes || /^y(es)?$/i.test((await prompt('Run this plan? [y/N] ')) ?? '');
      if (isApproved && analysis.isOpen) analysis.approve();
      else analysis.stop('The plan was not approved. Add --yes to run it without being asked.');
    }
  });
}

export async function analyse(given: string, options: Options): Promise<void> {
  const { question } = parsePayload(z.object({ question: messageText }), { question: given });
  if (options.files !== undefined && !statSync(options.files, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${options.files} is not a folder. Give --files the folder that holds your files.`);

  const { settings, log, folder } = folderContext();
  const backup = openBackup({ name: primaryNameOf(settings) }, folder, log);
  const {
    dateOrder = settings.analyst.dateOrder,
    decimal = settings.analyst.decimal,
    sums = settings.analyst.sums,
  } = options;
  const flagged = { ...settings, analyst: { ...settings.analyst, dateOrder, decimal, sums } };
  const analyst = createAnalyst(flagged, folder, {
    models: openModels(settings, log).models,
    backup,
    files: resolve(options.files ?? folder.file(UPLOADS)),
    scratch: tmpdir(),
  });

  const analysis = analyst.start(question, options.plan ? 'plan' : 'react');
  if (options.files === undefined && backup.summary().count === 0)
    console.error('There is no table of orders, as the backup store is empty. holdline serve fills it.\n');
  attend(analysis, options);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => analysis.stop());
  await once(analysis.signal, 'abort');
  await analyst.forgetAll();

  const { state, answer, steps, ordersAsOf, tokens } = analysis.view();
  if (options.json) console.log(JSON.stringify({ answer, steps, state, ordersAsOf, tokens }));
  if (state === 'failed' || state === 'stopped') throw new Error(answer ?? state);
  if (!options.json)
    console.log(ordersAsOf ? `${answer}\n\nOrders are from the backup store, as of ${ordersAsOf}.` : answer);
}
