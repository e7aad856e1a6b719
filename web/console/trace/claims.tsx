import type { Step } from '../../../server/protocol/trace.ts';
import { inWords } from '../format/names.ts';

type Problems = Extract<Step, { kind: 'check' }>['problems'];

const KIND_NAMES: Record<string, string> = {
  action: 'Something said to be done',
  denial: 'Says that an order does not exist',
  machinery: 'Internal wording',
  too_long: 'Too long to check',
};

/** What the fact check objected to. */
export function Claims({ problems }: { problems: Problems }) {
  // Several rules can object to the same words.
  const distinct = problems.filter(
    ({ claim }, index) => problems.findIndex((other) => other.claim === claim) === index,
  );

  return (
    <ul class="claims">
      {distinct.map(({ kind, claim }) => (
        <li key={claim}>
          <q>{claim}</q> <small>{KIND_NAMES[kind] ?? inWords(kind)}</small>
        </li>
      ))}
    </ul>
  );
}
