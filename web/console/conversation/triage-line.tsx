import { Icon } from '../ui/icon.tsx';
import { Time } from './event-lines.tsx';
import type { ItemOf } from './timeline.ts';

const named = (verb: string, tags: string[]) =>
  tags.length > 0
    ? `${verb} the tag${tags.length > 1 ? 's' : ''} ${tags.map((tag) => `“${tag}”`).join(', ')}`
    : [];

function describe(item: ItemOf<'tags' | 'priority'>): string {
  const actor = item.by?.name ?? 'Another system';
  if (item.type === 'priority') return `${actor} set the priority to ${item.priority}`;

  const changes = [named('added', item.added), named('removed', item.removed)].flat();
  return `${item.isAutomatic ? 'The bot' : actor} ${changes.join(' and ')}`;
}

/** A change of tags or of priority, in the thread. */
export function TriageLine({ item }: { item: ItemOf<'tags' | 'priority'> }) {
  return (
    <p class="event">
      <Icon name={item.type === 'tags' ? 'tag' : 'flag'} /> {describe(item)} <Time at={item.at} />
    </p>
  );
}
