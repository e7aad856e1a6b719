import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Accounts } from '../../desk/staff/accounts.ts';
import { parsePayload } from '../../protocol/refusal.ts';
import { newAccountSchema } from '../../protocol/routes/staff.ts';
import { type DataFolder, DESK_FILE } from '../../settings/data-folder.ts';
import type { Interview } from './interview.ts';
import { unquoted } from './typed.ts';

type Admin = Parameters<Accounts['add']>[0];

export async function askAdmin(interview: Interview, shopName: string): Promise<Admin> {
  interview.introduce('admin', 'The first admin signs in to the staff console with an email address.');
  const email = await interview.ask(
    { flag: 'admin', text: 'Your email', usual: 'admin@example.com' },
    (answer) => {
      const { data } = newAccountSchema.shape.email.safeParse(unquoted(answer));
      if (!data) throw new Error(`${unquoted(answer)} is not an email address.`);
      return data;
    },
  );
  return interview.ask(
    { flag: 'admin-name', text: 'Your name, as customers will see it', usual: shopName },
    (name) => parsePayload(newAccountSchema, { email, name, role: 'admin' }),
  );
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
