import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Message } from '../protocol/chat.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Trace } from '../protocol/trace.ts';

/** How many trials are kept, and how long after their last message. They may hold orders, so they stay in memory. */
const KEPT = { max: 20, ttl: 30 * 60_000, ttlAutopurge: true };

const MAX_TURNS = 50;

/** Sends a message as a guest in a chat that nobody else sees, and gives the bot's turn. */
type Say = (text: string) => Promise<{ reply: Message; turn: Trace }>;

interface Trial {
  say: Say;
  turns: number;
  isAnswering: boolean;
}

/** Staff's chats with the real bot, which reach neither the journal nor anything that follows it. */
export class Trials {
  readonly #open: () => Say;
  readonly #trials = new LRUCache<string, Trial>(KEPT);

  constructor(open: () => Say) {
    this.#open = open;
  }

  /** Sends a message in a new trial, or in the one that it `continues`. */
  async say(text: string, continues?: string): Promise<{ id: string; reply: Message; trace: Trace }> {
    const id = continues ?? randomUUID();
    const trial = continues ? this.#trials.get(id) : { say: this.#open(), turns: 0, isAnswering: false };
    if (!trial) throw new Refused('not_found', 'This trial has ended. Start a new one.');
    if (trial.isAnswering) throw new Refused('conflict', 'The bot is still answering the last message.');
    if (trial.turns >= MAX_TURNS)
      throw new Refused('not_now', `A trial has at most ${MAX_TURNS} turns. Start a new one.`);

    this.#trials.set(id, trial);
    trial.turns++;
    trial.isAnswering = true;
    const { reply, turn } = await trial.say(text).finally(() => {
      trial.isAnswering = false;
    });
    return { id, reply, trace: turn };
  }

  forgetAll(): void {
    this.#trials.clear();
  }
}
