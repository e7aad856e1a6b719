import { titleOf } from '../changes/wording.ts';
import { isCard } from '../conversations/actions.ts';
import { person } from '../language/choices.ts';
import { OUTAGE } from './handoffs.ts';
import { type Composed, compose } from './parts/compose.ts';
import type { Said } from './parts/said.ts';
import type { Toolbox } from './toolbox.ts';
import type { Attempted, Turn } from './turn.ts';
import { renderVerdicts } from './verdicts.ts';

/** A turn's reply before its evidence is added, with what it was composed from. */
export interface Draft {
  attempted: Attempted;
  handoff: Attempted['handoff'];
  verdicts: ReturnType<typeof renderVerdicts>;
  said: Said[];
  composed: Composed;
}

/** Whether the help articles were searched for the message in vain. */
export function isUnanswered(said: Said[], { results }: Toolbox): boolean {
  if (said.some((one) => one.isUnanswered)) return true;
  const searches = results.flatMap(({ passages }) => (passages ? [passages] : []));
  return (
    searches.length > 0 && !said.some(({ citation }) => citation) && !searches.some(([best]) => best?.fits)
  );
}

/** The draft of an attempt: what it said, with its verdicts, any offer of a person and the notice of a handoff. */
export function draftOf(turn: Turn, attempted: Attempted): Draft {
  const { voice } = turn;
  const { toolbox } = attempted;
  // A case keeps its facts in an outage.
  const isOutage = toolbox.isCutOff && attempted.handoff && attempted.handoff.kind !== 'problem';
  const handoff = isOutage ? OUTAGE : attempted.handoff;
  const verdicts = renderVerdicts(toolbox, turn);

  const said = [...verdicts.said, ...attempted.said];
  // Whoever answered, someone who is upset is offered a person. A flow may be asking something else, so it adds only the button.
  if (turn.understood.trouble.mood)
    said.push({
      text: '',
      choices: [person(voice)],
      needsPerson: attempted.route === 'agent' && !attempted.flows,
    });
  if (handoff) {
    // A customer who is passed to staff may think that what they asked for is in hand.
    const open = verdicts.action ? [] : turn.request.state.actions.filter(isCard);
    said.push(
      ...open.map(({ change }) => ({
        text: voice.say('cardStillOpen', { request: titleOf(change, voice) }),
      })),
      { text: voice.say(toolbox.isCutOff ? 'handedOffInOutage' : 'handedOff'), isBlock: true },
    );
  }
  // Nothing else is asked beside a card, so that a "yes" can only be for that.
  const composed = compose(said, voice, handoff !== undefined || verdicts.action !== undefined);
  return { attempted, handoff, verdicts, said, composed };
}
