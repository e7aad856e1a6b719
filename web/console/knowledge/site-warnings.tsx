import type { Site } from '../../../server/protocol/articles.ts';
import { counted } from '../format/numbers.ts';
import { dateAndTime } from '../format/time.ts';
import { Callout } from '../ui/marks.tsx';

/** What went wrong in a site's last reading. It shows nothing if all was well. */
export function SiteWarnings({ site }: { site: Omit<Site, 'leftOut'> }) {
  const { address, trouble, articles, readAt, notes, unreadCount } = site;
  if (trouble) {
    return (
      <Callout>
        The help site <b>{address}</b> cannot be read: {trouble}.
        {readAt && articles > 0 && ` The bot still uses its copy of ${dateAndTime(readAt)}.`}
      </Callout>
    );
  }

  const lines = [
    ...notes,
    ...(unreadCount > 0 ? [`${counted(unreadCount, 'page')} could not be read.`] : []),
  ];
  if (lines.length === 0) return null;
  return (
    <Callout>
      The help site <b>{address}</b> was read in part. {lines.join(' ')}
    </Callout>
  );
}
