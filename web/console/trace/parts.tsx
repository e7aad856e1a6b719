import { Badge } from '../ui/marks.tsx';
import { basisOf, subjectOf, type TracedPart } from './part-words.ts';

/** The parts of a reply, each with what it rests on or what is wrong with it. */
export function Parts({ parts }: { parts: TracedPart[] }) {
  return (
    <ol class="parts" aria-label="Parts of the reply">
      {parts.map((part) => (
        <li>
          {subjectOf(part)} {part.problem !== undefined && <Badge tone="bad">Points at nothing</Badge>}
          <small class="basis">{part.problem ?? basisOf(part)}</small>
        </li>
      ))}
    </ol>
  );
}
