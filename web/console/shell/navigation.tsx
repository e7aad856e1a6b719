import { Link } from '../browser/router.tsx';
import logo from '../favicon.svg';
import { compact } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import type { Section } from './screens.tsx';

interface Destination {
  section: Section;
  href: string;
  icon: IconName;
  /** What the destination's count means, for screen readers. */
  countLabel?: string;
  isForAdmins?: boolean;
}

const DESTINATIONS: Destination[] = [
  { section: 'Inbox', href: paths.inbox(), icon: 'inbox', countLabel: 'waiting or unread' },
  { section: 'Mentions', href: paths.mentions(), icon: 'at', countLabel: 'unread' },
  { section: 'Changes', href: paths.changes(), icon: 'box', countLabel: 'to do' },
  { section: 'Knowledge', href: paths.knowledge(), icon: 'book' },
  { section: 'Saved replies', href: paths.savedReplies(), icon: 'bolt' },
  { section: 'Reports', href: paths.reports(), icon: 'chart' },
  { section: 'Analyst', href: paths.analyst(), icon: 'spark', isForAdmins: true },
  { section: 'Health', href: paths.health(), icon: 'pulse', countLabel: 'down' },
  { section: 'Team', href: paths.team(), icon: 'team' },
  { section: 'Settings', href: paths.settings(), icon: 'sliders', isForAdmins: true },
];

interface NavigationProps {
  current: Section | undefined;
  counts: Partial<Record<Section, number>>;
}

export function Navigation({ current, counts }: NavigationProps) {
  const { isAdmin } = useDesk();
  const destinations = DESTINATIONS.filter(({ isForAdmins }) => isAdmin || !isForAdmins);

  return (
    <nav aria-label="Console">
      <img src={logo} alt="Holdline" width="34" height="34" />
      {destinations.map(({ section, href, icon, countLabel }) => {
        const count = counts[section] ?? 0;
        return (
          <Link key={section} href={href} isCurrent={section === current}>
            <Icon name={icon} />
            <span class="name">{section}</span>
            {count > 0 && (
              <span class="sign">
                {compact(count)} <span class="unseen">{countLabel}</span>
              </span>
            )}
          </Link>
        );
      })}
    </nav>
  );
}
