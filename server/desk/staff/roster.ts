import type { Lists } from '../../conversations/lists.ts';
import type { Colleague, Person } from '../../protocol/desk.ts';
import { Presence } from '../presence.ts';
import type { Accounts } from './accounts.ts';

/** The fields of an account that may go into a conversation's log. */
export const personOf = ({ id, name }: Person): Person => ({ id, name });

type Member = Omit<Colleague, 'conversations'>;

export const isOnShift = ({ isOnline, isAvailable }: Member) => isOnline && isAvailable;

/** The staff, with who is online and how many conversations each has. */
export class Roster {
  readonly presence = new Presence();
  readonly #accounts: Accounts;
  readonly #lists: Lists;

  constructor(accounts: Accounts, lists: Lists) {
    this.#accounts = accounts;
    this.#lists = lists;
  }

  members(): Member[] {
    return this.#accounts.all().map((account) => ({ ...account, isOnline: this.presence.has(account.id) }));
  }

  all(): Colleague[] {
    const loads = this.#lists.loads();
    return this.members().map((member) => ({ ...member, conversations: loads.get(member.id) ?? 0 }));
  }

  /** Whether nobody is on shift. False for a shop with no accounts, which answers through the API at unknown hours. */
  isDeserted(): boolean {
    const staff = this.members();
    return staff.length > 0 && !staff.some(isOnShift);
  }
}
