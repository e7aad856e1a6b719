import { Facts, type Problem } from './fact-check/facts.ts';
import type { Toolbox } from './toolbox.ts';
import type { Turn } from './turn.ts';

const CONTACT_DETAIL = /(?<![!-~])[!-~]*(?:@|:\/\/|www\.)[!-~]*|\+?\d[\d ()-]{7,20}\d/g;

/** What a model's words may rest on: this turn's look-ups, and the shop's name and contact details. */
export function factsOf(turn: Turn, { results, documents }: Toolbox): Facts {
  const { name, instructions = '' } = turn.shop;
  const { customer, timeZone } = turn.asker;

  return new Facts(timeZone).add([
    results.map(({ orders, products, passages, data, source }) => [
      orders,
      products,
      passages?.map(({ title, text, url }) => [title, text, url]),
      data?.value,
      source?.asOf,
    ]),
    documents,
    name,
    // Only the contact details: a figure in the instructions is as likely to be one that the model must not offer.
    instructions.match(CONTACT_DETAIL),
    customer?.email,
    turn.lastTypedOrderNumbers(),
    turn.request.state.ordersDiscussed,
  ]);
}

interface CheckRecorder {
  begin(): (step: { kind: 'check'; problems: Problem[] }) => void;
}

/** Runs the fact check on a model's text, as a step of the trace. */
export function checkAgainst(facts: Pick<Facts, 'check'>, text: string, recorder: CheckRecorder): Problem[] {
  const end = recorder.begin();
  const problems = facts.check(text);
  end({ kind: 'check', problems });
  return problems;
}
