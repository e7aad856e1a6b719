import { mkdirSync, readdirSync } from 'node:fs';
import { z } from 'zod';
import { openPersonalDataStores } from '../app/personal-data-stores.ts';
import type { Action } from '../conversations/actions.ts';
import { CustomerData } from '../operations/privacy/customer-data.ts';
import { emailAddress } from '../protocol/inputs.ts';
import { folderContext } from './context.ts';
import { parseFlags } from './flags.ts';

interface Options {
  email?: string;
  id?: string;
  conversation?: string;
  dryRun?: boolean;
  force?: boolean;
  json?: boolean;
}

const subjectSchema = z.object({
  email: emailAddress.optional(),
  id: z.string().trim().min(1).optional(),
  conversation: z.uuid("expected the id from the conversation's address in the console").optional(),
});

const UNTOUCHED =
  "The shop's own systems are untouched, and so are earlier backup files: erase the customer there yourself.";

const UNDER_WAY = ['pending', 'processing', 'on_hold', 'return_requested', 'exchange_requested'];

/** What staff still have to do for an open change. One that has been made is open for its money or its goods. */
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
async function cautionsOf(customerData: CustomerData): Promise<(string | false)[]> {
  const underWay = customerData.orders.filter(({ status }) => UNDER_WAY.includes(status)).map(({ id }) => id);
  const uploads = await customerData.namingUploads();
  return [
    underWay.length > 0 && `Among the orders are some that are still under way: ${underWay.join(', ')}.`,
    customerData.mentionedIn.length > 0 &&
      `Other people's conversations lose only the customer's email address, full name, street line and orders: ${customerData.mentionedIn.join(', ')}. If one is the customer's after all, erase it with --conversation.`,
    uploads.length > 0 &&
      `These files of the analyst's name the customer, and stay until an admin deletes them: ${uploads.join(', ')}.`,
    UNTOUCHED,
  ];
}

async function withCustomerData(
  options: Options,
  work: (customerData: CustomerData) => Promise<void>,
): Promise<void> {
  const { email, id, conversation: conversationId } = parseFlags(subjectSchema, options);
  if (!email && !id && !conversationId)
    throw new Error('Name the customer with --email, --id or --conversation.');

  const { settings, log, folder } = folderContext();
  const stores = openPersonalDataStores(settings, folder, log);
  const customerData = await CustomerData.find({ email, id, conversationId }, stores, settings.mongo);
  await work(customerData).finally(() => customerData.close());
}

function print(
  customerData: CustomerData,
  { json }: Options,
  headline: string,
  notes: (string | false | undefined)[],
): void {
  const { conversationIds: conversations, mentionedIn } = customerData;
  const orders = customerData.orders.map(({ id }) => id);
  const lines = notes.filter(Boolean);
  const isComplete = !customerData.archiveTrouble && !customerData.storeTrouble && !customerData.isLingering;
  const counts = `${headline} conversations: ${conversations.length}; orders: ${orders.length}`;
  const result = { conversations, mentionedIn, orders, isComplete, notes: lines };
  console.log(json ? JSON.stringify(result) : [counts, ...lines].join('\n'));
}

export function exportCustomer(folder: string, options: Options): Promise<void> {
  return withCustomerData(options, async (customerData) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new folder.`);

    const missing = await customerData.exportTo(folder);
    print(customerData, options, `Exported to ${folder}:`, [
      customerData.archiveTrouble &&
        `The archive did not answer (${customerData.archiveTrouble}), so a conversation that only it holds is missing. Export again when it is back.`,
      customerData.storeTrouble &&
        `A store of orders did not answer (${customerData.storeTrouble}), so some may be missing. Export again when it is back.`,
      customerData.mentionedIn.length > 0 &&
        `Other people's conversations that name the customer were left out: ${customerData.mentionedIn.join(', ')}.`,
      missing.length > 0 && `These attachments could not be read: ${missing.join(', ')}`,
      "It includes staff's notes, so read it before you pass it on. The shop's own systems and earlier backup files were not read.",
    ]);
  });
}

export function eraseCustomer(options: Options): Promise<void> {
  return withCustomerData(options, async (customerData) => {
    const open = customerData
      .openChanges()
      .map(({ action }) => `${action.summary.split('\n')[0]}: ${leftToDo(action)}`);
    const unfinished = open.length > 0 && `The shop still has work to do. ${open.join('; ')}.`;
    if (options.dryRun)
      return print(customerData, options, 'Would erase', [unfinished, ...(await cautionsOf(customerData))]);
    if (unfinished && !options.force)
      throw new Error(
        `${unfinished} Deal with that under Changes in the console, or add --force to forget it.`,
      );

    await customerData.erase();
    print(customerData, options, 'Erased', [
      unfinished,
      customerData.archiveTrouble &&
        `The archive did not answer (${customerData.archiveTrouble}). The service erases the customer there when it is back.`,
      customerData.storeTrouble &&
        `A store of orders did not answer (${customerData.storeTrouble}). The service erases the orders there when it is back.`,
      customerData.isLingering &&
        'Something is reading the data folder, such as a backup or an analysis. The service overwrites the erased rows when that has ended.',
      ...(await cautionsOf(customerData)),
    ]);
  });
}
