/** What a message says about a change, beyond the router's intent. */
import { addressIn } from '../../../assistant/extract/address.ts';
import type { Voice } from '../../../assistant/languages/voice.ts';
import type { Turn } from '../../../assistant/turn.ts';
import { mentionsAny } from '../../../assistant/words.ts';

/** Nothing if it says neither, or both. */
export function returnOrExchangeIn(
  text: string,
  { words, language }: Voice,
): 'return_items' | 'exchange_items' | undefined {
  const [isReturn, isExchange] = [mentionsAny(text, words.returning), mentionsAny(text, words.exchanging)];
  if (isReturn === isExchange || (isExchange && mentionsAny(text, language.replies.negations)))
    return undefined;
  return isReturn ? 'return_items' : 'exchange_items';
}

/** The change that a message plainly describes, although the router was not sure of it. */
export function describedIntent(turn: Turn): 'change_address' | 'return_or_refund' | undefined {
  const { routing, orderNumbers } = turn.understood;
  if (
    routing.confidence === 'sure' ||
    routing.intent === 'human_agent' ||
    routing.complication === 'negation'
  )
    return undefined;
  if (addressIn(turn.text, turn.voice.words)) return 'change_address';

  const isUnplaced = routing.confidence === 'unsure' || routing.intent === 'out_of_scope';
  return isUnplaced && orderNumbers.length > 0 && turn.says('exchanging') ? 'return_or_refund' : undefined;
}

/** "Undo that" or "cancel my return" is about an earlier request, and no reason to cancel some order. */
export function isWithdrawal(turn: Turn): boolean {
  const { intent, confidence } = turn.understood.routing;
  const hasConfirmed = turn.request.history.some(({ message }) =>
    ['awaiting_approval', 'queued'].includes(message.action?.state ?? ''),
  );
  return (
    hasConfirmed &&
    turn.says('withdrawing') &&
    (intent === 'cancel_order' || confidence !== 'sure') &&
    !/[?？]/.test(turn.text)
  );
}

/** "Add a bottle to my order" is no change that a flow makes, and "change my order" does not say which. */
export function isSomeEdit(turn: Turn): boolean {
  const { routing, orderNumbers } = turn.understood;
  return (
    routing.confidence === 'unsure' && turn.says('editing') && (orderNumbers.length > 0 || turn.says('order'))
  );
}
