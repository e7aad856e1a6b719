import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Accounts } from '../../desk/staff/accounts.ts';
import { newAccountSchema } from '../../protocol/routes/staff.ts';
import { type DataFolder, DESK_FILE } from '../../settings/data-folder.ts';
import type { Interview } from './interview.ts';
import { unquoted } from './typed.ts';

type Admin = Parameters<Accounts['add']>[0];

export function askAdmin(interview: Interview): Promise<Admin> {
  interview.introduce('admin', 'The first admin signs in to the staff console with an email address.');
  return interview.ask({ flag: 'admin', text: 'Your email', usual: 'admin@example.com' }, (answer) => {
    const email = unquoted(answer);
    const { data } = newAccountSchema.safeParse({ email, name: email.split('@')[0], role: 'admin' });
    if (!data) throw new Error(`${email} is not an email address.`);
    return data;
  });
}

/** Makes the account, unless it is there already, and gives the sentence that says how to sign in. */
export async function addAdmin(admin: Admin, folder: DataFolder): Promise<string> {
  const database = openDatabase(folder.file(DESK_FILE));
  try {
    const accounts = new Accounts(database);
    if (accounts.all().some(({ email }) => email === admin.email))
      return `${admin.email} has an account already. For a new password, run: npx holdline staff reset ${admin.email}`;

    const { password } = await accounts.add(admin);
    return `Sign in as ${admin.email} with the password ${password}\nIt is shown only this once.`;
  } finally {
    database.close();
  }
}
