import { involvesMoney } from '../../tools/changes/change.ts';
import type { Action } from '../conversations/actions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { EventOf } from '../conversations/events.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { Understanding } from '../language/understanding.ts';
import { needsDecision } from '../protocol/change-stages.ts';
import type { ChangeEntry, ChangeList } from '../protocol/changes.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';
import type { Person } from '../protocol/desk.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Routes } from './route.ts';
import { actionItemOf, restated, type Step, stepped } from './steps.ts';
import { doneText, summaryOf } from './wording.ts';

export type Review = ReturnType<typeof createReview>;

/** Lists changes for staff, who approve, reject, complete and close them. `by` is absent for the API key. */
export function createReview(conversations: Conversations, understanding: Understanding, routes: Routes) {
  function read(id: string) {
    const latest = latestOf(id);
    const steps = conversations.journal.events(latest.conversationId, ['action']);
    return {
      ...entryOf(latest),
      trail: steps.filter(({ action }) => action.id === id).map(actionItemOf),
    };
  }

  function entryOf({ conversationId, at, action }: EventOf<'action'>): ChangeEntry {
    const { id, stage, customer, email, cause, needsFollowUp = false, proposedAt, staff } = action;
    const change = routes.vet(action.change);
    const summary = summaryOf(change, understanding.shopVoice, { hasSkus: true });
    return {
      id,
      conversationId,
      stage,
      summary,
      change,
      customer: { ...customer, email },
      cause,
      staff: staff && { by: staff.by, told: staff.told, askedIn: staff.askedIn, override: staff.override },
      needsFollowUp,
      proposedAt,
      updatedAt: at,
    };
  }

  function latestOf(id: string): EventOf<'action'> {
    const latest = conversations.journal.actions.latest(id);
    if (!latest) throw new Refused('not_found', 'There is no such change.');
    return latest;
  }

  /** Appends the step that `decide` gives, or else refuses with the action's history, as when a colleague acted first. */
  function takeStep(
    id: string,
    by: Person | undefined,
    decide: (action: Action, voice: Voice) => Step | undefined,
  ): void {
    const { conversationId, action } = latestOf(id);
    conversations.append(conversationId, (state) => {
      const voice = understanding.voiceOf(state);
      const current = { ...action, ...restated(action, routes.vet(action.change), voice) };
      const step = decide(current, voice);
      if (step) return stepped(current, { ...step, by });

      const steps = read(id).trail.map(
        (one) => `${one.step.replaceAll('_', ' ')}${one.by ? ` by ${one.by.name}` : ''}`,
      );
      throw new Refused(
        'conflict',
        `That cannot be done with this change now. It was ${steps.join(', then ')}.`,
      );
    });
  }

  return {
    read,
    entryOf,

    page(list: ChangeList, after?: string) {
      const events = conversations.journal.actions.page(list, PAGE_SIZE + 1, after);
      const shown = events.slice(0, PAGE_SIZE);
      return {
        changes: shown.map(entryOf),
        next: (events.length > PAGE_SIZE ? shown.at(-1)?.id : undefined) ?? null,
      };
    },

    /** The confirmed changes to an order that have not ended. */
    pendingOn: (orderId: string) => conversations.journal.actions.pendingOn(orderId).map(entryOf),

    approve(id: string, by?: Person): void {
      if (by && latestOf(id).action.staff?.by.id === by.id)
        throw new Refused('forbidden', 'You made this change, so a colleague has to approve it.');
      takeStep(id, by, (action, voice) =>
        action.stage === 'awaiting_approval'
          ? { step: 'approved', ...routes.afterApproval(action, voice) }
          : undefined,
      );
    },

    reject(id: string, reason: string | undefined, by?: Person): void {
      takeStep(id, by, ({ stage, change }, voice) => {
        if (!needsDecision({ stage })) return undefined;
        const text = voice.say('turnedDown', { order: change.orderId, reason });
        return { step: 'turned_down', to: { stage: 'rejected', cause: reason }, text };
      });
    },

    complete(id: string, by?: Person): void {
      takeStep(id, by, (action, voice) => {
        if (action.stage !== 'with_staff') return undefined;
        const to = {
          stage: 'done',
          cause: undefined,
          needsFollowUp: involvesMoney(action.change),
        } as const;
        return { step: 'done_by_hand', to, text: doneText(action.change, voice) };
      });
    },

    close(id: string, by?: Person): void {
      takeStep(id, by, ({ stage, needsFollowUp }) =>
        needsFollowUp ? { step: 'followed_up', to: { stage, needsFollowUp: false } } : undefined,
      );
    },
  };
}
