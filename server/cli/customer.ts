import { mkdirSync, readdirSync } from 'node:fs';
import { z } from 'zod';
import { openHoldings } from '../app/personal-data-stores.ts';
import type { Action } from '../conversations/actions.ts';
import { Inquiry } from '../operations/privacy/customer-data.ts';
import { emailAddress } from '../protocol/inputs.ts';
import { parsePayload } from '../protocol/refusal.ts';
import { DataFolder } from '../settings/data-folder.ts';
import { commandContext } from './context.ts';

interface Options {
  email?: string;
  id?: string;
  conversation?: string;
  dryRun?: boolean;
  force?: boolean;
  json?: boolean;
}

const subjectSchema = z.object({
  '--email': emailAddress.optional(),
  '--id': z.string().trim().min(1).optional(),
  '--conversation': z.uuid("expected the id from the conversation's address in the console").optional(),
});

const UNTOUCHED =
  "The shop's own systems are untouched, and so are earlier backup files: erase the customer there yourself.";

const UNDER_WAY = ['pending', 'processing', 'on_hold', 'return_requested', 'exchange_requested'];

/** Why a change is still open. One that has been made is open for its money or its goods. */
function leftToDo({ stage, change }: Action): string {
  if (stage === 'awaiting_approval') return 'approve or reject it';
  if (stage === 'with_staff') return 'make the change by hand';
  if (stage === 'queued') return 'wait for the order system to take it';
  if (stage === 'rejected') return 'contact the customer, since it could not be made';
  if (change.kind === 'call') return 'follow it up';

  const { refundOwed, paymentDue, isRefundUnknown, currency } = change;
  const sum = (amount: string | undefined) => Number(amount) > 0 && [amount, currency].join(' ').trim();
  const tasks = [
    sum(refundOwed) && `pay the refund of ${sum(refundOwed)}`,
    isRefundUnknown && 'work out any refund',
    sum(paymentDue) && `collect the payment of ${sum(paymentDue)}`,
  ];
  return tasks.filter(Boolean).join(' and ') || 'see that what is shipped or returned follows the change';
}

/** What the operator should look at before an erasure, or after it. */
async function cautionsOf(inquiry: Inquiry): Promise<(string | false)[]> {
  const underWay = inquiry.orders.filter(({ status }) => UNDER_WAY.includes(status)).map(({ id }) => id);
  const uploads = await inquiry.namingUploads();
  return [
    underWay.length > 0 && `Among the orders are some that are still under way: ${underWay.join(', ')}.`,
    inquiry.mentionedIn.length > 0 &&
      `Other people's conversations lose only the customer's email address, full name, street line and orders: ${inquiry.mentionedIn.join(', ')}. If one is the customer's after all, erase it with --conversation.`,
    uploads.length > 0 &&
      `These files of the analyst's name the customer, and stay until an admin deletes them: ${uploads.join(', ')}.`,
    UNTOUCHED,
  ];
}

async function inquire(options: Options, work: (inquiry: Inquiry) => Promise<void>): Promise<void> {
  const given = { '--email': options.email, '--id': options.id, '--conversation': options.conversation };
  const {
    '--email': email,
    '--id': id,
    '--conversation': conversationId,
  } = parsePayload(subjectSchema, given);
  if (!email && !id && !conversationId)
    throw new Error('Name the customer with --email, --id or --conversation.');

  const { settings, log } = commandContext();
  const holdings = openHoldings(settings, new DataFolder(settings.dataDir), log);
  const archive = settings.mongoUri ? { ...settings.mongodb, uri: settings.mongoUri } : undefined;
  const inquiry = await Inquiry.into({ email, id, conversationId }, holdings, archive);
  await work(inquiry).finally(() => inquiry.close());
}

function print(
  inquiry: Inquiry,
  { json }: Options,
  headline: string,
  notes: (string | false | undefined)[],
): void {
  const [conversations, orders] = [inquiry.conversationIds, inquiry.orders.map(({ id }) => id)];
  const lines = notes.filter(Boolean);
  const isComplete = !inquiry.archiveTrouble && !inquiry.storeTrouble && !inquiry.isLingering;
  console.log(
    json
      ? JSON.stringify({ conversations, mentionedIn: inquiry.mentionedIn, orders, isComplete, notes: lines })
      : [`${headline} conversations: ${conversations.length}; orders: ${orders.length}`, ...lines].join('\n'),
  );
}

export function exportCustomer(folder: string, options: Options): Promise<void> {
  return inquire(options, async (inquiry) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new folder.`);

    const missing = await inquiry.exportTo(folder);
    print(inquiry, options, `Exported to ${folder}:`, [
      inquiry.archiveTrouble &&
        `The archive did not answer (${inquiry.archiveTrouble}), so a conversation that only it holds is missing. Export again when it is back.`,
      inquiry.storeTrouble &&
        `A store of orders did not answer (${inquiry.storeTrouble}), so some may be missing. Export again when it is back.`,
      inquiry.mentionedIn.length > 0 &&
        `Other people's conversations that name the customer were left out: ${inquiry.mentionedIn.join(', ')}.`,
      missing.length > 0 && `These attachments could not be read: ${missing.join(', ')}`,
      "It includes staff's notes, so read it before you pass it on. The shop's own systems and earlier backup files were not read.",
    ]);
  });
}

export function eraseCustomer(options: Options): Promise<void> {
  return inquire(options, async (inquiry) => {
    const open = inquiry
      .openChanges()
      .map(({ action }) => `${action.summary.split('\n')[0]}: ${leftToDo(action)}`);
    const unfinished = open.length > 0 && `The shop still has work to do. ${open.join('; ')}.`;
    if (options.dryRun)
      return print(inquiry, options, 'Would erase', [unfinished, ...(await cautionsOf(inquiry))]);
    if (unfinished && !options.force)
      throw new Error(
        `${unfinished} Deal with that under Changes in the console, or add --force to forget it.`,
      );

    await inquiry.erase();
    print(inquiry, options, 'Erased', [
      unfinished,
      inquiry.archiveTrouble &&
        `The archive did not answer (${inquiry.archiveTrouble}). The service erases the customer there when it is back.`,
      inquiry.storeTrouble &&
        `A store of orders did not answer (${inquiry.storeTrouble}). The service erases the orders there when it is back.`,
      inquiry.isLingering &&
        'Something is reading the data folder, such as a backup or an analysis. The service overwrites the erased rows when that has ended.',
      ...(await cautionsOf(inquiry)),
    ]);
  });
}
