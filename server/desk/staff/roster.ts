import type { Lists } from '../../conversations/lists.ts';
import type { Colleague, Person } from '../../protocol/desk.ts';
import { Presence } from '../presence.ts';
import type { Accounts } from './accounts.ts';

/** What of an account may go into a conversation's log. */
export const personOf = ({ id, name }: Person): Person => ({ id, name });

export const isOnShift = ({ isOnline, isAvailable }: Colleague) => isOnline && isAvailable;

/** The staff, with who is at their desk and how much each has. */
export class Roster {
  readonly presence = new Presence();
  readonly #accounts: Accounts;
  readonly #lists: Lists;

  constructor(accounts: Accounts, lists: Lists) {
    this.#accounts = accounts;
    this.#lists = lists;
  }

  all(): Colleague[] {
    const loads = this.#lists.loads();
    return this.#accounts.all().map((account) => ({
      ...account,
      isOnline: this.presence.has(account.id),
      conversations: loads.get(account.id) ?? 0,
    }));
  }

  /** A shop with no accounts answers through the API, and who is on shift there is not known. */
  isDeserted(): boolean {
    const staff = this.all();
    return staff.length > 0 && !staff.some(isOnShift);
  }
}
