import type { Entry } from '../../../server/protocol/desk.ts';
import type { Priority } from '../../../server/protocol/triage.ts';
import { inWords } from '../format/names.ts';
import { Badge, type Tone } from '../ui/marks.tsx';

const SHOWN_TAGS = 2;

const TONES: Partial<Record<Priority, Tone>> = { urgent: 'bad', high: 'wary', low: 'neutral' };

/** A conversation's priority, unless that is normal. */
export function PriorityBadge({ entry: { priority } }: { entry: Entry }) {
  const tone = TONES[priority];
  if (!tone) return null;
  return (
    <Badge tone={tone} icon="flag">
      {inWords(priority)}
      <span class="unseen"> priority</span>
    </Badge>
  );
}

/** A conversation's latest tags, and a count of the others. */
export function TagBadges({ entry: { tags } }: { entry: Entry }) {
  const others = tags.slice(0, -SHOWN_TAGS);
  return (
    <>
      {tags.slice(-SHOWN_TAGS).map((tag) => (
        <Badge key={tag} icon="tag">
          <bdi>{tag}</bdi>
        </Badge>
      ))}
      {others.length > 0 && (
        <small title={others.join(', ')}>
          +{others.length}
          <span class="unseen"> more</span>
        </small>
      )}
    </>
  );
}
