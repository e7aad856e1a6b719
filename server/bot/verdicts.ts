/** Turns what the change tools decided in a turn into that turn's words, cards and events. */

import { randomUUID } from 'node:crypto';
import type { ChangeOrCall } from '../../tools/changes/change.ts';
import { nameOf, type Subject, type Verdict } from '../../tools/changes/change.ts';
import { lastDayOf } from '../../tools/changes/rules.ts';
import type { Order } from '../../tools/orders/order.ts';
import { challenged } from '../changes/guests/codes.ts';
import { cardOf, replaced } from '../changes/steps.ts';
import { summaryOf } from '../changes/wording.ts';
import { type Action, isCard } from '../conversations/actions.ts';
import type { NewEvent } from '../conversations/events.ts';
import type { ConversationState } from '../conversations/state.ts';
import { person } from '../language/choices.ts';
import type { ActionCard } from '../protocol/chat.ts';
import { explainUnverified } from './misses.ts';
import { contentsOf, OrderNames } from './parts/order-names.ts';
import { refusal } from './parts/refusal.ts';
import type { Said } from './parts/said.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';

/** How long a change that was asked for by mail can be confirmed. */
const LINK_LASTS_MS = 72 * 3_600_000;

type Of<Outcome> = Extract<Verdict, { outcome: Outcome }>;

interface RenderedVerdicts {
  said: Said[];
  /** The card shown on the reply itself. */
  action?: ActionCard;
  /** The events to store ahead of the reply. */
  eventsBefore(state: ConversationState): NewEvent[];
}

const subjectOf = (subject: Subject) => `${nameOf(subject)} ${subject.orderId}`;

function saidOf(verdict: Verdict, turn: Turn, order: Order | undefined): Said[] {
  const { voice } = turn;
  switch (verdict.outcome) {
    case 'proposed':
      return [
        { text: offerOf(verdict.change, turn, order) },
        { text: voice.say('pleaseConfirm'), place: 'afterword' },
      ];
    case 'refused':
      return refusal(verdict, turn, order && new OrderNames(turn).full(order));
    case 'code_sent':
      return [{ text: voice.say('codeSent', { email: verdict.email }) }];
    case 'cannot_verify':
      return [{ text: explainUnverified(turn), choices: [person(voice)] }];
    case 'too_many_codes':
      return [{ text: voice.say('tooManyCodes'), choices: [person(voice)] }];
  }
}

function offerOf(change: ChangeOrCall, turn: Turn, order: Order | undefined): string {
  const { voice, shop, shopTimeZone } = turn;
  if (change.kind === 'call') return voice.say('confirmRequest');

  const { kind, orderId, items = [] } = change;
  const lastDay = order && lastDayOf(kind, order, shop.changes, shopTimeZone);
  return voice.say('canChange', {
    kind,
    // The card of a change to a whole order names no items, so the customer may not know which order that is.
    order:
      order && (kind === 'cancel_order' || kind === 'change_address')
        ? new OrderNames(turn).full(order)
        : orderId,
    items: contentsOf(items, voice) || undefined,
    replacements: voice.list([...new Set(items.flatMap(({ to }) => to?.label ?? []))]),
    day: lastDay && voice.comingDay(lastDay),
  });
}

function actionOf({ change, customer, email }: Of<'proposed'>, { voice, request, shop }: Turn): Action {
  const nowMs = request.clock.now();
  // A guest cannot renew their standing behind the scenes, as a page renews a sign-in.
  const expiresAtMs = Math.min(
    nowMs + Math.max(shop.changes.expireAfterMs, request.state.channel === 'email' ? LINK_LASTS_MS : 0),
    request.state.verified?.expiresAtMs ?? Infinity,
  );
  return {
    id: randomUUID(),
    stage: 'proposed',
    change,
    summary: summaryOf(change, voice),
    customer,
    email,
    proposedAt: new Date(nowMs).toISOString(),
    expiresAt: new Date(expiresAtMs).toISOString(),
  };
}

export function renderVerdicts({ verdicts: all, results }: Toolbox, turn: Turn): RenderedVerdicts {
  const { voice } = turn;
  const verdicts = [...new Map(all.map((verdict) => [subjectOf(verdict), verdict])).values()];
  const actions = verdicts.flatMap((one) => (one.outcome === 'proposed' ? actionOf(one, turn) : []));
  const sent = verdicts.filter((verdict) => verdict.outcome === 'code_sent');
  const last = actions.at(-1);
  const orderOf = ({ orderId }: Subject) =>
    results.flatMap(({ orders = [] }) => orders).findLast(({ id }) => id === orderId);

  const isReplaced = (old: Action) =>
    isCard(old) && actions.some(({ change }) => subjectOf(change) === subjectOf(old.change));
  // A message has room for one card, so the others go ahead of the reply.
  const shown = (action: Action): NewEvent => ({
    type: 'message',
    message: {
      author: 'bot',
      text: voice.join(offerOf(action.change, turn, orderOf(action.change)), voice.say('pleaseConfirm')),
      action: cardOf(action),
    },
  });

  return {
    // The other cards go ahead of the reply, each with its own words.
    said: verdicts
      .filter((one) => one.outcome !== 'proposed' || one.change === last?.change)
      .flatMap((one) => saidOf(one, turn, orderOf(one))),
    action: last && cardOf(last),
    eventsBefore: (state) => [
      ...state.actions.filter(isReplaced).flatMap((old) => replaced(old, voice)),
      ...actions.map((action): NewEvent => ({ type: 'action', step: 'proposed', action })),
      ...actions.slice(0, -1).map(shown),
      ...sent.slice(-1).map(({ email }) =>
        challenged(
          email,
          sent.map(({ request }) => request),
        ),
      ),
    ],
  };
}
