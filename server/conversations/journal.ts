import { type Sql, sqlOn } from '../../fallbacks/clients/sql.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { migrate } from '../../fallbacks/clients/sqlite.ts';
import { type Clock, systemClock } from '../../fallbacks/clock.ts';
import type { Outbox } from '../../fallbacks/outbox.ts';
import { withAudience } from './audience.ts';
import { END, nextEventId } from './event-id.ts';
import {
  type ConversationEvent,
  EVENT_VERSION,
  type EventBody,
  type EventOf,
  isNewer,
  type NewEvent,
} from './events.ts';
import { ActionIndex } from './indexes/action-index.ts';
import { Activity } from './indexes/activity.ts';
import { AddressIndex } from './indexes/address-index.ts';
import { Cases } from './indexes/cases.ts';
import { Listings } from './indexes/listings.ts';
import { MailIndex } from './indexes/mail-index.ts';
import { MentionIndex } from './indexes/mention-index.ts';
import { Summaries } from './indexes/summaries.ts';
import { MIGRATIONS } from './journal-tables.ts';
import { Lists } from './lists.ts';
import { apply, type ConversationState, EMPTY_STATE, FOLD_VERSION, fold, followsOn } from './state.ts';

export const ARCHIVE = 'archive';

const WRITE_TRUSTED_MS = 250;

/** Gives the events to append, from the current state and the events that this transaction has stored so far. */
export type Decide = (state: ConversationState, stored: ConversationEvent[]) => NewEvent[];

const parse = (body: string): ConversationEvent => JSON.parse(body);

/** Every conversation's events on the local disk, each with a summary that saves folding them again. */
export class Journal {
  /** Whether the journal has refused an event of a newer format, and so lacks it until Holdline is upgraded. */
  isOutdated = false;
  /** Runs inside an append's transaction, before its first event is written. A throw refuses the append. */
  beforeWrite: () => void = () => {};
  /** Runs inside each new event's transaction. The outbox rows that it adds and the events that it gives commit too. */
  alongside: (event: ConversationEvent, state: ConversationState) => NewEvent[] = () => [];
  /** The clock that dates events. Whatever is compared with their times is read from it too. */
  readonly clock: Clock;
  readonly summaries: Summaries;
  readonly activity: Activity;
  readonly lists: Lists;
  readonly listings: Listings;
  readonly cases: Cases;
  readonly actions: ActionIndex;
  readonly mentions: MentionIndex;
  readonly mail: MailIndex;
  readonly addresses: AddressIndex;
  readonly #sql: Sql;
  readonly #outbox: Outbox | undefined;
  /** This node's id. It belongs to the data folder, so it survives a new host and tells apart two nodes on one. */
  readonly node: string;
  readonly #isErased: (conversationId: string) => boolean;
  /** The time of the latest write, unless that write failed. */
  #wroteAtMs = -Infinity;

  /** With an outbox, every event is also queued for the archive, including those from before there was one. */
  constructor(
    database: Database,
    outbox?: Outbox,
    isErased = (_conversationId: string) => false,
    clock = systemClock,
  ) {
    this.clock = clock;
    this.#isErased = isErased;
    migrate(database, 'journal', MIGRATIONS);
    this.#sql = sqlOn(database);
    this.summaries = new Summaries(database);
    this.activity = new Activity(database);
    this.lists = new Lists(database);
    this.cases = new Cases(database);
    this.listings = new Listings(database);
    this.actions = new ActionIndex(database);
    this.mentions = new MentionIndex(database);
    this.mail = new MailIndex(database);
    this.addresses = new AddressIndex(database);
    this.node = String(this.#sql.value`SELECT id FROM node`);
    this.#outbox = outbox;
    this.queueUnarchived();
  }

  /**
   * Appends what each step makes of the state that the one before it left. All of it is one transaction,
   * and the events are on disk when this returns. Throws if they could not be written.
   * A conversation with a tombstone takes none.
   */
  append(conversationId: string, ...steps: Decide[]): ConversationEvent[] {
    const write = this.#sql.transaction(() => {
      if (this.#isErased(conversationId)) {
        // The sweep may not have come to it yet, and a caller that still saw its state would try again without end.
        this.erase([conversationId]);
        return [];
      }

      let state = this.state(conversationId) ?? EMPTY_STATE;
      const events: ConversationEvent[] = [];

      for (const decide of steps) {
        const pending = decide(state, events);
        for (const next of pending) {
          if (next.key !== undefined && this.byKey(conversationId, next.key)) continue;
          if (events.length === 0) this.beforeWrite();

          const event = this.#write(conversationId, withAudience(next, state), state.latestEventId);
          state = apply(state, event);
          events.push(event);
          pending.push(...this.alongside(event, state));
        }
      }

      if (events.length > 0) this.#summarise(conversationId, state);
      return events;
    });

    this.#wroteAtMs = -Infinity;
    const events = write.immediate();
    if (events.length > 0) this.#wroteAtMs = performance.now();
    return events;
  }

  /** Throws while the journal cannot be written. It skips the probe just after a write, so asking often is cheap. */
  checkWritable(): void {
    if (performance.now() - this.#wroteAtMs < WRITE_TRUSTED_MS) return;
    // As large as a message with its indexes, since a nearly full disk may still take one page.
    this.#sql.run`REPLACE INTO probe VALUES (1, randomblob(96 * 1024))`;
    this.#wroteAtMs = performance.now();
  }

  /**
   * Adds events that were written elsewhere. It is a set union, so repeating it changes nothing. Gives each
   * conversation that has changed, with its new events, less those whose key was already used.
   * Throws, and adds none, if one is of a newer format.
   */
  merge(events: ConversationEvent[], { isArchived = true } = {}): Map<string, ConversationEvent[]> {
    if (events.some(isNewer)) {
      this.isOutdated = true;
      throw new Error('an event was written by a newer Holdline. Upgrade this node');
    }

    const changed = new Map<string, ConversationEvent[]>();
    const unknown = events.filter(({ conversationId, id }) => {
      const wasArchived = this.#sql.value<number>`
        SELECT archived FROM events WHERE conversation_id = ${conversationId} AND id = ${id}`;
      return wasArchived === undefined ? !this.#isErased(conversationId) : isArchived && !wasArchived;
    });
    if (unknown.length === 0) return changed;

    const byConversation = new Map<string, Map<string, ConversationEvent>>();
    for (const event of unknown.toSorted((left, right) => (left.id < right.id ? -1 : 1))) {
      const group = byConversation.get(event.conversationId) ?? new Map();
      byConversation.set(event.conversationId, group.set(event.id, event));
    }

    const write = this.#sql.transaction(() => {
      for (const [conversationId, group] of byConversation) {
        const added = this.#mergeOne(conversationId, [...group.values()], isArchived);
        if (added) changed.set(conversationId, added);
      }
    });
    write.immediate();
    return changed;
  }

  /** Sends the archive what it may lack: events from before there was one, and those of a node that is gone. */
  queueUnarchived(): void {
    const queueSome = this.#sql.transaction((outbox: Outbox) => {
      const rows = this.#sql.rows<{ arrival: number; lane: string; body: string }>`
        UPDATE events SET archived = 1
        WHERE arrival IN (SELECT arrival FROM events WHERE NOT archived ORDER BY arrival LIMIT 1000)
        RETURNING arrival, conversation_id AS lane, body`;
      rows.sort((left, right) => left.arrival - right.arrival);
      for (const { lane, body } of rows) outbox.add(ARCHIVE, lane, body);
      return rows.length;
    });
    while (this.#outbox && queueSome(this.#outbox) > 0);
  }

  state(conversationId: string): ConversationState | undefined {
    const summary = this.summaries.read(conversationId);
    if (!summary) return undefined;
    return summary.version === FOLD_VERSION ? JSON.parse(summary.state) : this.refold(conversationId);
  }

  /** The newest `limit` events of these types, oldest first. */
  events<Type extends EventBody['type']>(
    conversationId: string,
    types: Type[],
    { before = END, limit = -1 } = {},
  ): EventOf<Type>[] {
    // With a bare parameter for its limit, SQLite would compile the statement again at every run.
    const bodies = this.#sql.column`
      SELECT body FROM events WHERE conversation_id = ${conversationId} AND id < ${before} AND NOT shadowed
      AND type IN (SELECT value FROM json_each(${types})) ORDER BY id DESC LIMIT ${limit} + 0`;
    return bodies.reverse().map(parse) as EventOf<Type>[];
  }

  /** The messages of a conversation that carry a file. */
  carriersOf(conversationId: string, fileId: string): EventOf<'message'>[] {
    const bodies = this.#sql.column`
      SELECT body FROM events INDEXED BY events_with_files
      WHERE conversation_id = ${conversationId} AND type = 'message' AND body -> '$.message.files' IS NOT NULL
        AND NOT shadowed AND ${fileId} IN (SELECT value ->> 'id' FROM json_each(body, '$.message.files'))`;
    return bodies.map(parse) as EventOf<'message'>[];
  }

  hasCustomerWrittenAfter(conversationId: string, eventId: string): boolean {
    return (
      this.#sql.value`
        SELECT id FROM events WHERE conversation_id = ${conversationId} AND id > ${eventId} AND NOT shadowed
        AND type = 'message' AND body ->> '$.message.author' = 'customer'` !== undefined
    );
  }

  /** All of a conversation's events, in no order, including those shadowed by an earlier one with the same key. */
  all(conversationId: string): ConversationEvent[] {
    return this.#sql.column`SELECT body FROM events WHERE conversation_id = ${conversationId}`.map(parse);
  }

  /** Replaces a conversation's events that have the same ids as these. Only an erasure may call it. */
  rewrite(conversationId: string, events: ConversationEvent[]): void {
    for (const event of events)
      this.#sql.run`
        UPDATE events SET body = ${JSON.stringify(event)}
        WHERE conversation_id = ${conversationId} AND id = ${event.id}`;
    this.refold(conversationId);
  }

  erase(conversationIds: string[]): void {
    this.#sql
      .run`DELETE FROM events WHERE conversation_id IN (SELECT value FROM json_each(${conversationIds}))`;
    this.summaries.erase(conversationIds);
    this.actions.erase(conversationIds);
    this.mentions.erase(conversationIds);
  }

  byId(conversationId: string, id: string): ConversationEvent | undefined {
    const body = this.#sql
      .value`SELECT body FROM events WHERE conversation_id = ${conversationId} AND id = ${id}`;
    return body === undefined ? undefined : parse(body);
  }

  byKey(conversationId: string, key: string): ConversationEvent | undefined {
    const body = this.#sql.value`
      SELECT body FROM events WHERE conversation_id = ${conversationId} AND key = ${key} ORDER BY id`;
    return body === undefined ? undefined : parse(body);
  }

  /** Builds a conversation's summary afresh from its events. */
  refold(conversationId: string): ConversationState {
    const { state, shadowed } = fold(this.all(conversationId));
    this.#sql.run`
      UPDATE events SET shadowed = id IN (SELECT value FROM json_each(${shadowed}))
      WHERE conversation_id = ${conversationId}`;
    for (const event of this.events(conversationId, ['action'])) this.actions.record(event);
    this.#summarise(conversationId, state);
    return state;
  }

  #write(conversationId: string, next: NewEvent, afterId: string): ConversationEvent {
    const now = new Date(this.clock.now());
    const id = nextEventId(afterId, now.getTime());
    const at = now.toISOString();
    const event = { id, conversationId, version: EVENT_VERSION, node: this.node, at, ...next };

    const body = this.#insert(event, this.#outbox !== undefined);
    this.#outbox?.add(ARCHIVE, conversationId, body);
    return event;
  }

  #mergeOne(conversationId: string, ordered: ConversationEvent[], isArchived: boolean) {
    let state: ConversationState | undefined = this.state(conversationId) ?? EMPTY_STATE;
    const unseen = ordered.filter(({ id }) => !this.byId(conversationId, id));
    if (isArchived)
      for (const { id } of ordered)
        this.#sql
          .run`UPDATE events SET archived = 1 WHERE conversation_id = ${conversationId} AND id = ${id}`;
    if (unseen.length === 0) return undefined;

    const added: ConversationEvent[] = [];
    for (const event of unseen) {
      const isDuplicate = event.key !== undefined && this.byKey(conversationId, event.key) !== undefined;
      this.#insert(event, isArchived);
      if (!isDuplicate) added.push(event);
      state = state && !isDuplicate && followsOn(state, event) ? apply(state, event) : undefined;
    }

    if (state) this.#summarise(conversationId, state);
    else this.refold(conversationId);
    return added;
  }

  #insert(event: ConversationEvent, isArchived: boolean): string {
    const body = JSON.stringify(event);
    this.#sql.run`INSERT OR IGNORE INTO events (conversation_id, id, type, key, archived, body)
      VALUES (${event.conversationId}, ${event.id}, ${event.type}, ${event.key}, ${isArchived}, ${body})`;
    if (event.type === 'action') this.actions.record(event);
    this.mentions.record(event);
    return body;
  }

  #summarise(conversationId: string, state: ConversationState): void {
    this.summaries.record(conversationId, state);
    this.listings.record(conversationId, state);
    this.addresses.record(conversationId, state);
  }
}
