import { involvesMoney } from '../../tools/changes/change.ts';
import type { Action } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { EventOf } from '../conversations/events.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { Understanding } from '../language/understanding.ts';
import type { ChangeEntry, ChangeList } from '../protocol/changes.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';
import type { Person } from '../protocol/desk.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Routes } from './route.ts';
import { actionItemOf, restated, type Step, stepped } from './steps.ts';
import { doneText, summaryOf } from './wording.ts';

/** Lists changes for staff, who approve, reject, complete and close them. `by` is absent for the API key. */
export class Review {
  readonly #conversations: Conversations;
  readonly #understanding: Understanding;
  readonly #routes: Routes;

  constructor(conversations: Conversations, understanding: Understanding, routes: Routes) {
    this.#conversations = conversations;
    this.#understanding = understanding;
    this.#routes = routes;
  }

  page(list: ChangeList, after?: string) {
    const events = this.#conversations.journal.actions.page(list, PAGE_SIZE + 1, after);
    const shown = events.slice(0, PAGE_SIZE);
    return {
      changes: shown.map((event) => this.entryOf(event)),
      next: (events.length > PAGE_SIZE ? shown.at(-1)?.id : undefined) ?? null,
    };
  }

  read(id: string) {
    const latest = this.#latest(id);
    const steps = this.#conversations.journal.events(latest.conversationId, ['action']);
    return {
      ...this.entryOf(latest),
      trail: steps.filter(({ action }) => action.id === id).map(actionItemOf),
    };
  }

  entryOf({ conversationId, at, action }: EventOf<'action'>): ChangeEntry {
    const { id, stage, customer, email, cause, needsFollowUp = false, proposedAt } = action;
    const change = this.#routes.vet(action.change);
    const summary = summaryOf(change, this.#understanding.shopVoice, { hasSkus: true });
    return {
      id,
      conversationId,
      stage,
      summary,
      change,
      customer: { ...customer, email },
      cause,
      needsFollowUp,
      proposedAt,
      updatedAt: at,
    };
  }

  approve(id: string, by?: Person): void {
    this.#step(id, by, (action, voice) =>
      action.stage === 'awaiting_approval'
        ? { step: 'approved', ...this.#routes.afterApproval(action, voice) }
        : undefined,
    );
  }

  reject(id: string, reason: string | undefined, by?: Person): void {
    this.#step(id, by, ({ stage, change }, voice) => {
      if (stage !== 'awaiting_approval' && stage !== 'with_staff') return undefined;
      const text = voice.say('turnedDown', { order: change.orderId, reason });
      return { step: 'turned_down', to: { stage: 'rejected', cause: reason }, text };
    });
  }

  complete(id: string, by?: Person): void {
    this.#step(id, by, (action, voice) => {
      if (action.stage !== 'with_staff') return undefined;
      const to = {
        stage: 'done',
        cause: undefined,
        needsFollowUp: involvesMoney(action.change),
      } as const;
      return { step: 'done_by_hand', to, text: doneText(action.change, voice) };
    });
  }

  close(id: string, by?: Person): void {
    this.#step(id, by, ({ stage, needsFollowUp }) =>
      needsFollowUp ? { step: 'followed_up', to: { stage, needsFollowUp: false } } : undefined,
    );
  }

  #latest(id: string): EventOf<'action'> {
    const latest = this.#conversations.journal.actions.latest(id);
    if (!latest) throw new Refused('not_found', 'There is no such change.');
    return latest;
  }

  /** Appends the step that `decide` gives, or else refuses with the action's history, as when a colleague acted first. */
  #step(
    id: string,
    by: Person | undefined,
    decide: (action: Action, voice: Voice) => Step | undefined,
  ): void {
    const { conversationId, action } = this.#latest(id);
    this.#conversations.append(conversationId, (state) => {
      const voice = this.#understanding.voiceOf(state);
      const current = { ...action, ...restated(action, this.#routes.vet(action.change), voice) };
      const step = decide(current, voice);
      if (step) return stepped(current, { ...step, by });

      const steps = this.read(id).trail.map(
        (one) => `${one.step.replaceAll('_', ' ')}${one.by ? ` by ${one.by.name}` : ''}`,
      );
      throw new Refused(
        'conflict',
        `That cannot be done with this change now. It was ${steps.join(', then ')}.`,
      );
    });
  }
}
