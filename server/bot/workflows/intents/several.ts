/** Gives each request of a message its intent, so that several questions get several answers. */
import { onlyAsksFigure } from '../../../language/asking/asked.ts';
import type { Reading, Turn } from '../../turn.ts';
import { asksForPerson, intentOf, isShopsOwn, UNCLEAR } from './request.ts';

interface Intended {
  intent: string;
  /** Absent if the message is one request. */
  request?: Reading;
}

function intended(request: Reading, turn: Turn): Required<Intended> {
  turn.narrowTo(request);
  const intent = intentOf(turn);
  turn.narrowTo(undefined);
  return { intent, request };
}

const isOrderQuestion = ({ intent }: Intended) => intent === 'order_status' || intent === 'refund_status';

/**
 * The message's requests. One that names no order or thing is about the same as the one before it, and questions on
 * one order become one request: "Where is A-1042, and what is in it?"
 */
export function intendedRequests(turn: Turn): Intended[] {
  const { intent, confidence } = turn.understood.routing;
  const isOne =
    turn.requests.length === 1 || asksForPerson(turn) || (confidence === 'sure' && isShopsOwn(intent));
  if (isOne) return [{ intent: intentOf(turn) }];

  const all: Required<Intended>[] = [];
  for (const request of turn.requests) {
    const [last, own] = [all.at(-1), intended(request, turn)];
    const { text, core, understood } = request;
    const { cues, things, fields } = understood.asked;
    const namesNothing = understood.orderNumbers.length + things.length === 0 && !cues.has('general');

    // A letter goes out only if the passage that it quotes has the figure.
    const isByMail = turn.request.state.channel === 'email';
    if (isByMail && last?.intent === 'policy_question' && onlyAsksFigure(understood.asked)) continue;

    const leansBack = namesNothing && (cues.has('it') || understood.asked.unplaced.length === 0);
    const areOfOneOrder =
      last && isOrderQuestion(last) && fields.length > 0 && (cues.has('it') || isOrderQuestion(own));
    if (
      last &&
      namesNothing &&
      (areOfOneOrder ||
        (last.intent === UNCLEAR && leansBack && (fields.length > 0 || own.intent === UNCLEAR)))
    ) {
      const both = turn.read({ text: `${last.request.text} ${text}`, core: `${last.request.core} ${core}` });
      all.splice(-1, 1, areOfOneOrder ? { intent: 'order_status', request: both } : intended(both, turn));
    } else if (last && namesNothing && (cues.has('it') || isOrderQuestion(own))) {
      const { orderNumbers, asked } = last.request.understood;
      const named = [...orderNumbers, ...asked.things].join(' ');
      all.push(
        intended(turn.read({ text: `${text} ${named}`.trim(), core: `${core} ${named}`.trim() }), turn),
      );
    } else all.push(own);
  }
  return all;
}
