/** A trace in plain words. */
import type { Attempt, Step, Trace } from '../../../server/protocol/trace.ts';
import { inWords } from '../format/names.ts';
import { whole } from '../format/numbers.ts';
import type { IconName } from '../ui/icon.tsx';
import type { Tone } from '../ui/marks.tsx';
import { isRefused } from './part-words.ts';

export type Narration = ReturnType<typeof narrationOf>;

export function narrationOf(icon: IconName, tone: Tone, title: string, ...details: string[]) {
  return { icon, tone, title, details };
}

/** Wording for a change tool. It only proposes, so the words must not read as if the order had changed. */
const changeTool = (what: string) =>
  ({ icon: 'pencil', did: `Checked whether ${what} is possible`, aim: `propose ${what}` }) as const;

const TOOLS: Record<string, { icon: IconName; did: string; aim: string }> = {
  get_order: { icon: 'box', did: 'Looked up an order', aim: 'look up an order' },
  list_orders: { icon: 'box', did: "Listed the customer's orders", aim: "list the customer's orders" },
  get_product: { icon: 'search', did: 'Looked up a product', aim: 'look up a product' },
  cancel_order: changeTool('a cancellation'),
  change_address: changeTool('a new address'),
  swap_items: changeTool('a swap'),
  return_items: changeTool('a return'),
  exchange_items: changeTool('an exchange'),
  search_knowledge: { icon: 'book', did: 'Searched the help articles', aim: 'search the help articles' },
  report_problem: { icon: 'inbox', did: 'Took up a problem with an order', aim: 'take up a problem' },
  hand_off: { icon: 'person', did: 'Asked for a person', aim: 'ask for a person' },
  // A reply is traced as a tool only if its parts could not be read.
  reply: { icon: 'alert', did: 'Refused a malformed reply', aim: 'reply' },
};

const TOOL_OUTCOMES: Record<string, [Tone, string]> = {
  found: ['good', 'Found.'],
  not_found: ['neutral', 'There is no such order for this customer.'],
  no_match: ['wary', 'No article matched.'],
  unconfirmed: ['wary', 'The backup does not have it, and the order store could not be asked.'],
  unavailable: ['bad', 'No source answered.'],
  needs_email: ['wary', "A guest must first give the order's email address."],
  needs_sign_in: ['wary', 'The customer must sign in first.'],
  sign_in_expired: ['wary', "The customer's sign-in had expired."],
  too_many_attempts: ['bad', 'Refused after too many wrong guesses.'],
  no_product: ['neutral', 'There is no such product.'],
  proposed: ['good', 'Showed a card. Nothing changes until the customer confirms it.'],
  refused: ['wary', "The shop's rules do not allow it, or leave it to staff."],
  incomplete: ['neutral', 'More details were needed.'],
  other_tool: [
    'neutral',
    'It is a swap before an order ships, and an exchange after. This was the wrong one.',
  ],
  code_sent: ['neutral', 'A guest must first enter an emailed code.'],
  cannot_verify: ['wary', 'No code could be emailed, so the customer must sign in first.'],
  too_many_codes: ['bad', 'Refused, because too many codes had been sent.'],
  error: ['bad', 'The request was not valid, or the tool failed.'],
};

export const ATTEMPT_OUTCOMES: Record<Attempt['outcome'], [Tone, string]> = {
  found: ['good', 'Answered'],
  absent: ['neutral', 'Had nothing'],
  inconclusive: ['wary', 'Could not be sure'],
  slow: ['wary', 'Too slow'],
  failed: ['bad', 'Failed'],
  skipped: ['bad', 'Skipped: known to be down'],
};

/** A tool's input as lines: `{"orderId":"A-1042"}` gives `Order id: A-1042`. Broken JSON is shown as it came. */
function inputsOf(json: string): string[] {
  try {
    return Object.entries(JSON.parse(json)).map(([key, value]) => {
      const name = inWords(key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`));
      return `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
    });
  } catch {
    return json ? [json] : [];
  }
}

function narrateModel({ calls, tokens, attempts }: Extract<Step, { kind: 'model' }>): Narration {
  if (attempts.length > 0 && attempts.every(({ outcome }) => outcome !== 'found')) {
    return narrationOf('spark', 'bad', 'No model answered');
  }

  const aims = new Intl.ListFormat('en').format(
    new Set(calls.map((name) => TOOLS[name]?.aim ?? `use ${name}`)),
  );
  const spent = `Read ${whole(tokens.input)} tokens and wrote ${whole(tokens.output)}.`;
  return narrationOf('spark', 'info', aims ? `The model chose to ${aims}` : 'The model wrote', spent);
}

export function narrate(step: Step): Narration {
  switch (step.kind) {
    case 'model':
      return narrateModel(step);

    case 'tool': {
      const { icon = 'bolt', did = `Used ${step.name}` } = TOOLS[step.name] ?? {};
      const [tone, outcome] = TOOL_OUTCOMES[step.outcome] ?? ['neutral', `${inWords(step.outcome)}.`];
      return narrationOf(icon, tone, did, ...inputsOf(step.input), outcome);
    }

    case 'flow': {
      const outcome = { ended: 'It ran to its end.', waiting: 'It paused to wait.', failed: 'It failed.' };
      const title = `Ran the workflow “${inWords(step.name.replace('built-in/', '').replaceAll('-', ' '))}”`;
      const details = [outcome[step.outcome], ...(step.cause ? [step.cause] : [])];
      return narrationOf('route', step.outcome === 'failed' ? 'bad' : 'neutral', title, ...details);
    }

    case 'reply':
      return isRefused(step.parts)
        ? narrationOf('alert', 'bad', 'Refused a reply', 'The customer saw none of it.')
        : narrationOf('shield', 'good', 'Composed the reply from parts');

    case 'check':
      return step.problems.length === 0
        ? narrationOf('shield', 'good', "The model's text passed the fact check")
        : narrationOf(
            'alert',
            'bad',
            "The fact check held the model's text back",
            'No order or article supports:',
          );

    case 'fallback':
      return narrationOf('down', 'wary', 'Fell back to another way', step.reason);
  }
}

export function narrateRoute({ intent }: Trace): Narration {
  const title = intent ? `Understood as “${inWords(intent)}”` : 'Matched no known kind of request';
  return narrationOf('chat', 'neutral', title);
}

export function narrateEnding({ outcome, route }: Trace): Narration {
  if (outcome === 'handed_off') return narrationOf('person', 'wary', 'Handed to a person');
  if (outcome === 'cancelled')
    return narrationOf(
      'person',
      'neutral',
      'A person took over first',
      'The customer saw nothing of this turn.',
    );
  const title = route === 'agent' ? 'Answered by the agent' : 'Answered by a workflow';
  return narrationOf('check', 'good', title);
}
