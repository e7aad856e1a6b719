/** What a typed address does to the one that staff's replies go to. */
import { isCorrection, isOwn, isRuledOut, typedEmailsIn } from '../../../tools/orders/email-roles.ts';
import { replyAddressOf } from '../../conversations/audience.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Withdrawal } from './withdrawal.ts';

/** The most characters that a correction may replace and still count as a typo in the same address. */
const LONGEST_TYPO = 3;

const CHANGE = /\b(?:instead|rather|change|switch|repl(?:y|ies))\b|改|[换換]|回[复覆]/iu;

type AddressStep =
  | { kind: 'use'; email: string }
  /** `disowns`: the customer has called the present address wrong, and given this one as theirs. */
  | { kind: 'confirm'; email: string; disowns: boolean }
  | { kind: 'retype' };

function isTypo(typed: string, meant: string): boolean {
  const shorter = Math.min(typed.length, meant.length);
  let [head, tail] = [0, 0];
  while (head < shorter && typed[head] === meant[head]) head++;
  while (head + tail < shorter && typed.at(-1 - tail) === meant.at(-1 - tail)) tail++;
  return Math.max(typed.length, meant.length) - head - tail <= LONGEST_TYPO;
}

/** What to do about the addresses in a waiting guest's message. Only one that they call their own skips confirmation. */
export function addressStepFor(
  text: string,
  state: ConversationState,
  withdrawal?: Withdrawal,
): AddressStep | undefined {
  const current = replyAddressOf(state);
  const previous = state.latest?.author === 'customer' ? state.latest.text : '';
  const typed = typedEmailsIn(text, previous)
    .filter(({ email, isWhole }) => email !== current || !isWhole)
    .filter((one) => !isRuledOut(text, one) && (isOwn(one) || !state.withdrawnEmails?.includes(one.email)));
  const own = typed.filter(isOwn);
  const unsure = typed.filter(({ role }) => role === 'given' || role === 'named');
  const disowns = current !== undefined && (withdrawal === 'wrong' || isCorrection(text));

  const isAsked = !current || disowns || withdrawal !== undefined || CHANGE.test(text);
  const candidate =
    own.at(-1) ?? unsure.findLast(({ role, mayHoldMore }) => isAsked || (role === 'given' && mayHoldMore));
  if (!candidate) return undefined;
  if (!candidate.isWhole) return { kind: 'retype' };

  const { email } = candidate;
  const isPlain = own.length === 1;
  const isSettled = current
    ? email === state.proposedEmail || (disowns && isTypo(current, email))
    : withdrawal === undefined;
  return isPlain && isSettled
    ? { kind: 'use', email }
    : {
        kind: 'confirm',
        email,
        disowns: disowns && (isPlain || (withdrawal === 'wrong' && candidate.role === 'given')),
      };
}
