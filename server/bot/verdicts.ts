/** Turns what the change tools decided in a turn into that turn's words, cards and events. */
import { randomUUID } from 'node:crypto';
import { nameOf, type Subject, type Verdict } from '../../tools/changes/change.ts';
import { challenged } from '../changes/guests/codes.ts';
import { cardOf, stepped } from '../changes/steps.ts';
import { explain, summaryOf } from '../changes/wording.ts';
import { type Action, isCard } from '../conversations/actions.ts';
import type { NewEvent } from '../conversations/events.ts';
import type { ConversationState } from '../conversations/state.ts';
import { changeChoice, person } from '../language/choices.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { ActionCard, Choice } from '../protocol/chat.ts';
import type { Turn } from './turn.ts';

type Of<Outcome> = Extract<Verdict, { outcome: Outcome }>;

interface RenderedVerdicts {
  text: string;
  /** The card shown on the reply itself. */
  action?: ActionCard;
  choices?: Choice[];
  /** The events to store ahead of the reply. */
  eventsBefore(state: ConversationState): NewEvent[];
}

const subjectOf = (subject: Subject) => `${nameOf(subject)} ${subject.orderId}`;

function sentenceOf(verdict: Verdict, voice: Voice): string {
  switch (verdict.outcome) {
    case 'proposed':
      return voice.say('pleaseConfirm');
    case 'refused':
      return explain(verdict.objection, verdict, voice);
    case 'code_sent':
      return voice.say('codeSent', { email: verdict.email });
    case 'cannot_verify':
      return voice.say('signInToChange');
    case 'too_many_codes':
      return voice.say('tooManyCodes');
  }
}

/** The quick replies after a refusal: the changes that the order does allow, and a person. */
function choicesAfter(verdict: Verdict, voice: Voice): Choice[] | undefined {
  if (verdict.outcome === 'proposed' || verdict.outcome === 'code_sent') return undefined;

  if (verdict.kind === 'call') return [person(voice)];

  const isWrongKind = verdict.outcome === 'refused' && !verdict.possible.includes(verdict.kind);
  const possible = isWrongKind ? verdict.possible : [];
  return [...possible.map((kind) => changeChoice(kind, verdict.orderId, voice)), person(voice)];
}

function actionOf({ change, customer, email }: Of<'proposed'>, { voice, request, shop }: Turn): Action {
  const nowMs = Date.now();
  // A guest cannot renew their standing behind the scenes, as a page renews a sign-in.
  const expiresAtMs = Math.min(
    nowMs + shop.changes.expireAfterMs,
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

export function renderVerdicts(all: Verdict[], turn: Turn): RenderedVerdicts {
  const { voice } = turn;
  const verdicts = [...new Map(all.map((verdict) => [subjectOf(verdict), verdict])).values()];
  const actions = verdicts.flatMap((one) => (one.outcome === 'proposed' ? actionOf(one, turn) : []));
  const sent = verdicts.filter((verdict) => verdict.outcome === 'code_sent');
  const [last, lastVerdict] = [actions.at(-1), verdicts.at(-1)];

  const isReplaced = (old: Action) =>
    isCard(old) && actions.some(({ change }) => subjectOf(change) === subjectOf(old.change));
  const replaced = (old: Action) =>
    stepped(old, { step: 'replaced', to: { stage: 'expired' }, text: voice.say('cardReplaced') });
  // A message has room for one card, so the others go ahead of the reply.
  const shown = (action: Action): NewEvent => ({
    type: 'message',
    message: { author: 'bot', text: voice.say('pleaseConfirm'), action: cardOf(action) },
  });

  return {
    text: [...new Set(verdicts.map((verdict) => sentenceOf(verdict, voice)))].join('\n'),
    action: last && cardOf(last),
    choices: lastVerdict && choicesAfter(lastVerdict, voice),
    eventsBefore: (state) => [
      ...state.actions.filter(isReplaced).flatMap(replaced),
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
