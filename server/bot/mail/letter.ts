/** Turns a draft into what a mail gets back: a whole answer, or an acknowledgement and a handoff. */

import { type Draft, isUnanswered } from '../draft.ts';
import { compose } from '../parts/compose.ts';
import type { Attempted, Turn } from '../turn.ts';
import { renderVerdicts } from '../verdicts.ts';
import { doubtAbout } from './doubts.ts';

/** The draft by which a mail goes to staff. It is the same whatever the bot found, and proposes nothing. */
export function acknowledgementOf(turn: Turn, attempted: Attempted, handoff: Draft['handoff']): Draft {
  const toolbox = turn.toolbox();
  const said = [{ text: turn.voice.say('mailReceived') }];
  return {
    attempted: {
      route: attempted.route,
      exchanges: attempted.exchanges,
      said,
      toolbox,
      handoff: attempted.handoff,
    },
    handoff,
    verdicts: renderVerdicts(toolbox, turn),
    said: [
      ...said,
      ...(isUnanswered(attempted.said, attempted.toolbox) ? [{ text: '', isUnanswered: true }] : []),
    ],
    composed: compose(said, turn.voice),
  };
}

/** The draft to send by email. `canConfirm` says whether a letter can carry a link that confirms a change. */
export function asLetter(turn: Turn, draft: Draft, intent: string | null, canConfirm: boolean): Draft {
  const { attempted, handoff, verdicts, said } = draft;
  if (handoff) return acknowledgementOf(turn, attempted, handoff);

  const doubt = doubtAbout(turn, attempted, said, { intent, summary: verdicts.action?.summary }, canConfirm);
  return doubt
    ? acknowledgementOf(turn, attempted, { kind: 'email', reason: doubt })
    : { ...draft, composed: compose(said, turn.voice, true) };
}
