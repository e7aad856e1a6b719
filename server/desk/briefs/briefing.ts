import { causeOf } from '../../../fallbacks/cause.ts';
import { orderKey } from '../../../tools/orders/order.ts';
import type { Assignment, StaffDrafts } from '../../bot/staff-drafts.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { EventOf } from '../../conversations/events.ts';
import { firstWithinLength, readable } from '../../conversations/reading.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Brief } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';
import { summaryOf, triedIn } from './brief-wording.ts';

const EVENTS_READ = 60;
const MAX_ORDERS = 10;

/** How many of the customer's latest characters are searched for order numbers. */
const LENGTH_READ = 8_000;

/** Writes briefs and drafts for staff. A model is called only on request, so a handoff never waits for one. */
export class Briefing {
  readonly #conversations: Conversations;
  readonly #understanding: Understanding;
  readonly #staffDrafts: StaffDrafts | undefined;
  readonly #summarising = new Map<string, Promise<unknown>>();

  constructor(
    conversations: Conversations,
    understanding: Understanding,
    staffDrafts: StaffDrafts | undefined,
  ) {
    this.#conversations = conversations;
    this.#understanding = understanding;
    this.#staffDrafts = staffDrafts;
  }

  brief(conversationId: string): Brief {
    const { messages, turns } = this.#recent(conversationId);
    const written = this.#conversations.journal.byKey(conversationId, this.#summaryKey(conversationId));
    const byModel = written?.type === 'summary' ? written.text : undefined;

    return {
      summary: byModel
        ? { text: byModel, writtenBy: 'model' }
        : { text: summaryOf(this.#conversations.state(conversationId), messages, turns), writtenBy: 'code' },
      orderIds: this.#orderIdsIn(messages),
      tried: triedIn(turns),
    };
  }

  /** The brief with a model's summary, which is written once for each case. Falls back to the plain brief. */
  async summarise(conversationId: string): Promise<Brief> {
    const brief = this.brief(conversationId);
    if (
      !this.#staffDrafts ||
      brief.summary.writtenBy === 'model' ||
      !this.#conversations.state(conversationId).case
    )
      return brief;

    const key = this.#summaryKey(conversationId);
    const summarising =
      this.#summarising.get(key) ??
      this.#staffDrafts
        .summarise(this.#assignment(conversationId))
        .then((summary) =>
          this.#conversations.append(conversationId, () => [{ type: 'summary', key, text: summary }]),
        )
        .finally(() => this.#summarising.delete(key));
    this.#summarising.set(key, summarising);

    await Promise.allSettled([summarising]);
    return this.brief(conversationId);
  }

  async draft(conversationId: string) {
    if (!this.#staffDrafts)
      throw new Refused('conflict', 'No model is configured, so there is none to write a draft.');

    const assignment = this.#assignment(conversationId);
    return this.#staffDrafts.draft(assignment, this.#orderIdsIn(assignment.history)).catch((error) => {
      throw new Refused('unavailable', `Cannot write a draft: ${causeOf(error)}.`);
    });
  }

  #summaryKey(conversationId: string): string {
    return `summary:${this.#conversations.state(conversationId).case?.id}`;
  }

  #assignment(conversationId: string): Assignment {
    return {
      conversationId,
      state: this.#conversations.state(conversationId),
      history: this.#recent(conversationId).messages,
      spend: (trace) => this.#conversations.append(conversationId, () => [{ type: 'assist', trace }]),
    };
  }

  /** The messages and turns of the current request only, since a signed-in customer's conversation never ends. */
  #recent(conversationId: string) {
    const { journal } = this.#conversations;
    const events = journal.events(conversationId, ['message', 'turn', 'owner'], { limit: EVENTS_READ });
    const lastRequest = events.findLastIndex(
      (event) => event.type === 'turn' && event.occasion === undefined,
    );
    const resolved = events.findLastIndex(
      (event, index) => index < lastRequest && event.type === 'owner' && event.move === 'resolved',
    );

    const since = events.slice(resolved + 1);
    return {
      messages: since.filter((event) => event.type === 'message').map((event) => readable(journal, event)),
      turns: since.filter((event) => event.type === 'turn'),
    };
  }

  /** The orders shown or only named, newest first, since "cancel A-1042" can reach staff with no look-up. */
  #orderIdsIn(messages: EventOf<'message'>[]): string[] {
    const newestFirst = messages.toReversed();
    const written = newestFirst.filter(({ sender }) => sender);
    const read = firstWithinLength(written, LENGTH_READ);
    const named = newestFirst.flatMap((event) =>
      read.includes(event)
        ? this.#understanding.orderNumbersIn(event.message.text)
        : (event.message.orders ?? []).map(({ id }) => id),
    );
    const keys = named.map(orderKey);
    return named.filter((_id, index) => keys.indexOf(keys[index] ?? '') === index).slice(0, MAX_ORDERS);
  }
}
