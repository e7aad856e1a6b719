/** Reads whether a message reports a problem with an order, and how the customer takes it. It knows nothing of the shop's data. */
import { PROBLEM_KINDS, type ProblemKind } from '../../../tools/orders/problem.ts';
import { type Clause, type Mark, shows, textOf } from './clauses.ts';
import type { Sign } from './problem-words.ts';

/** The most words between a denial and what it denies, as in "has not even been delivered". */
const DENIAL_REACH = 2;

/** Where a message shows several kinds, the first of these counts. */
const MOST_TELLING_FIRST: ProblemKind[] = ['stolen', 'damaged', 'wrong', 'missing', 'not_received', 'late'];

export interface Report {
  kind: ProblemKind;
  /** The clause that tells it, which may name the item. */
  clause: string;
  /** The status that the customer says the order has. */
  status?: 'shipped' | 'delivered';
}

export interface Trouble {
  report?: Report;
  mood?: 'angry' | 'dispute';
  /** They want their money or a replacement, which is not yet a request to send anything back. */
  wantsRemedy: boolean;
  /** They plainly ask for a return, an exchange, a cancellation or a new address. */
  asksForChange: boolean;
}

/** The signs of the whole message, for rules that reach across clauses. */
type Has = (...signs: Sign[]) => boolean;

/** What it means that something has not come. "It hasn't arrived yet" only asks where it is. */
function absence(has: Has): ProblemKind | undefined {
  if (has('claimed', 'never')) return 'not_received';
  if (has('long', 'late')) return 'late';
  return has('yet') ? undefined : 'not_received';
}

/** The kind of problem that one mark shows, given the marks before it in its clause. */
function kindAt(mark: Mark, before: Mark[], has: Has): ProblemKind | undefined {
  const is = (sign: Sign) => mark.signs.includes(sign);
  // A denial does not reach past a new subject: "No it came".
  const near = before.slice(before.findLastIndex((one) => shows([one], 'own')) + 1).slice(-1 - DENIAL_REACH);

  // "These are not the ones I ordered"
  if (is('ordered') && shows(before, 'isNot')) return 'wrong';
  if (shows(near, 'not', 'never', 'nothing')) {
    if (is('arrival')) return absence(has);
    if (is('movement')) return has('long', 'never') ? 'late' : undefined;
    return is('working') ? 'damaged' : undefined;
  }
  if (is('gone')) return has('claimed') || shows(before, 'parcel') ? 'not_received' : 'missing';
  // "I ordered the wrong size" is the customer's own slip.
  if (is('wrong') || is('mistaken'))
    return !shows(before, 'ordered') && (is('wrong') || shows(before, 'arrival')) ? 'wrong' : undefined;
  if (is('sent') && has('ordered') && !has('nothing', 'mistaken')) return 'wrong';
  if (is('nothing') && has('claimed')) return 'not_received';
  if (is('nothing') || is('waiting')) return has('long') && !has('elsewhere') ? 'late' : undefined;
  return PROBLEM_KINDS.find(is);
}

function reportIn(clauses: Clause[]): Report | undefined {
  const stated = clauses.filter(({ isUnreal }) => !isUnreal).map(({ marks }) => marks);
  const signs = new Set(stated.flat().flatMap((mark) => mark.signs));
  const has: Has = (...wanted) => wanted.some((sign) => signs.has(sign));

  // A clause that names nothing is about the same as the one before it: "Where is my refund? It never came."
  let isElsewhere = false;
  const reports = clauses.flatMap(({ marks, isUnreal }) => {
    if (shows(marks, 'elsewhere', 'parcel', 'claimed'))
      isElsewhere = shows(marks, 'elsewhere') && !shows(marks, 'claimed');
    if (isUnreal || shows(marks, 'elsewhere')) return [];

    return marks.flatMap((mark, at) => {
      const kind = mark.signs.length > 0 ? kindAt(mark, marks.slice(0, at), has) : undefined;
      // Only goods are ever torn or stolen, whatever was spoken of before.
      const isOfGoods = !isElsewhere || shows([mark], 'damaged', 'stolen');
      return kind && isOfGoods ? { kind, marks } : [];
    });
  });

  const [best] = MOST_TELLING_FIRST.flatMap((kind) => reports.find((one) => one.kind === kind) ?? []);
  if (!best) return undefined;
  const status = has('claimed') ? 'delivered' : has('tracking') ? 'shipped' : undefined;
  return { kind: best.kind, clause: textOf(best.marks), status };
}

export function troubleIn(clauses: Clause[]): Trouble {
  const all = clauses.flatMap(({ marks }) => marks);
  const report = reportIn(clauses);
  /** Whether a sign stands anywhere with no denial just before it. */
  const affirms = (sign: Sign, among = clauses) =>
    among.some(({ marks }) =>
      marks.some(
        ({ signs }, at) =>
          signs.includes(sign) && !shows(marks.slice(Math.max(0, at - 1), at), 'not', 'never'),
      ),
    );
  // A threat is often made with an "if", so only a question is no threat.
  const told = clauses.filter(({ marks }) => !shows(marks, 'question', 'inquiry') || shows(marks, 'own'));

  return {
    report,
    mood: affirms('dispute', told) ? 'dispute' : affirms('angry') ? 'angry' : undefined,
    wantsRemedy: shows(all, 'remedy'),
    asksForChange: affirms('change'),
  };
}
