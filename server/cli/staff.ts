import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { Accounts } from '../desk/staff/accounts.ts';
import { type Account, roleSchema } from '../protocol/desk.ts';
import { emailAddress, password } from '../protocol/inputs.ts';
import { parsePayload } from '../protocol/refusal.ts';
import { newAccountSchema } from '../protocol/routes/staff.ts';
import { DESK_FILE } from '../settings/data-folder.ts';
import { folderContext } from './context.ts';

interface Options {
  json?: boolean;
  passwordStdin?: boolean;
}

/** Opens the staff accounts. A running service sees each edit at once. */
function openAccounts(): Accounts {
  return new Accounts(openDatabase(folderContext().folder.file(DESK_FILE)));
}

/** Reads the password from standard input, if asked to. An argument would show in the history and in `ps`. */
async function chosenPassword({ passwordStdin }: Options): Promise<string | undefined> {
  if (!passwordStdin) return undefined;
  const given = { password: (await text(process.stdin)).replace(/\r?\n$/, '') };
  return parsePayload(z.object({ password }), given).password;
}

function print(done: string, made: { account: Account; password: string }, options: Options): void {
  const shown = options.passwordStdin ? { account: made.account } : made;
  const secret = options.passwordStdin ? '' : `\nPassword: ${made.password}\nIt is shown only this once.`;
  console.log(options.json ? JSON.stringify(shown) : `${done}${secret}`);
}

export async function add(
  email: string,
  options: Options & { name?: string; admin?: boolean },
): Promise<void> {
  const { name = email.split('@')[0], admin } = options;
  const details = parsePayload(newAccountSchema, { email, name, role: admin ? 'admin' : 'staff' });
  const made = await openAccounts().add(details, await chosenPassword(options));
  print(
    `Added ${details.name} <${details.email}> as ${details.role}. They sign in at /console.`,
    made,
    options,
  );
}

export async function reset(email: string, options: Options): Promise<void> {
  const accounts = openAccounts();
  const account = accounts.get(parsePayload(emailAddress, email));
  const made = await accounts.setPassword(account, await chosenPassword(options));
  print(`${account.name} has a new password, and is signed out everywhere.`, made, options);
}

export function setRole(email: string, given: string, { json }: Options): void {
  const { role } = parsePayload(z.object({ role: roleSchema }), { role: given });
  const accounts = openAccounts();
  const account = { ...accounts.get(parsePayload(emailAddress, email)), role };
  accounts.setRole(account.id, role);
  console.log(json ? JSON.stringify({ account }) : `${account.name} now has the role ${role}.`);
}

export function remove(email: string, { json }: Options): void {
  const accounts = openAccounts();
  const account = accounts.get(parsePayload(emailAddress, email));
  accounts.remove(account.id);
  console.log(
    json ? JSON.stringify({ account }) : `Removed ${account.name}. Their conversations go to the queue.`,
  );
}

export function list({ json }: Options): void {
  const staff = openAccounts().all();
  const width = Math.max(...staff.map(({ email }) => email.length));
  const lines = staff.map(({ role, email, name }) => `${role}  ${email.padEnd(width)}  ${name}`);
  console.log(
    json
      ? JSON.stringify({ staff })
      : lines.join('\n') || 'Nobody yet. Run: holdline staff add EMAIL --admin',
  );
}
