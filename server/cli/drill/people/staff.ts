import { randomUUID } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { conversationIdsOf, type Sent, type Visit } from '../history.ts';
import type { Random } from '../plan/random.ts';
import type { Api } from './api.ts';

const LOOK_EVERY_MS = 150;

/** Simulated staff. They take conversations from the queue or from the bot, and soon release them. */
export class Staff {
  readonly #api: Api;
  readonly #random: Random;
  /** The visits that staff have now. Two takeovers of one never overlap, so each has a clear start and end. */
  readonly #attended = new Set<Visit>();

  constructor(api: Api, random: Random) {
    this.#api = api;
    this.#random = random;
  }

  /** Works the queue until `shift` settles, and then finishes what it has begun. */
  async workQueue(visits: Visit[], shift: Promise<unknown>): Promise<void> {
    const isOver = shift.then(() => true);
    const begun: Promise<unknown>[] = [];

    while (!(await Promise.race([isOver, wait(LOOK_EVERY_MS, false)]))) {
      const waiting = await this.#api.waiting();
      const queued = visits.filter((visit) => conversationIdsOf(visit).some((id) => waiting.includes(id)));
      const attending = Promise.all(queued.map((visit) => this.attend(visit)));
      // A failure is thrown below, and must not count as unhandled until then.
      attending.catch(() => {});
      begun.push(attending);
    }
    await Promise.all(begun);
  }

  async attend(visit: Visit): Promise<void> {
    const conversationId = conversationIdsOf(visit).at(-1);
    if (!conversationId || this.#attended.has(visit)) return;
    this.#attended.add(visit);

    const fromMs = Date.now();
    const messageId = await this.#reply(visit, conversationId);

    const note = `Private-${randomUUID()}`;
    visit.notes.push(note);
    await this.#api.write(conversationId, 'notes', { clientId: note, text: note });

    await wait(this.#random.between(100, 400));
    // Otherwise the bot is left with whatever the customer has written meanwhile.
    if (this.#random.oneIn(2)) await this.#reply(visit, conversationId);

    visit.takeovers.push({ messageId, fromMs, untilMs: Date.now() });
    await this.#api.release(conversationId);
    this.#attended.delete(visit);
  }

  async #reply(visit: Visit, conversationId: string): Promise<string> {
    const clientId = randomUUID();
    // A transcript has no `clientId` for staff, so the text has to tell their messages apart.
    const text = `A person here, about your case ${clientId}.`;
    const sent: Sent = { author: 'human', clientId, text, atMs: Date.now(), tries: 0 };
    visit.sent.push(sent);

    const id = await this.#api.write(conversationId, 'messages', { clientId, text }, () => void sent.tries++);
    sent.ack = { id, atMs: Date.now() };
    return id;
  }
}
