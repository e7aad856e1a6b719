import type { ComponentChildren } from 'preact';
import type { Counts } from '../../../server/protocol/staff-socket.ts';
import type { Status } from '../../../server/protocol/status.ts';
import { Analyst } from '../analyst/analyst.tsx';
import { Link } from '../browser/router.tsx';
import { Changes } from '../changes/changes.tsx';
import { CustomerPage } from '../customer/customer-page.tsx';
import { Health } from '../health/health.tsx';
import { Inbox } from '../inbox/inbox.tsx';
import { Knowledge } from '../knowledge/knowledge.tsx';
import { Mentions } from '../mentions/mentions.tsx';
import { paths, ROOT } from '../paths.ts';
import { Reports } from '../reports/reports.tsx';
import { SavedReplies } from '../saved-replies/saved-replies.tsx';
import type { Resource } from '../service/resource.ts';
import { Settings } from '../settings/settings.tsx';
import { Team } from '../team/team.tsx';
import { Empty } from '../ui/states.tsx';

export type Section =
  | 'Inbox'
  | 'Mentions'
  | 'Changes'
  | 'Knowledge'
  | 'Saved replies'
  | 'Reports'
  | 'Analyst'
  | 'Health'
  | 'Team'
  | 'Settings';

interface Screen {
  section?: Section;
  view: ComponentChildren;
}

/** The data that the shell keeps current for its navigation counts, and shares with the screens. */
interface Watched {
  counts: Counts | undefined;
  status: Resource<Status>;
}

export function screenAt({ pathname, searchParams: query }: URL, { counts, status }: Watched): Screen {
  const [, first = '', second] = pathname.slice(ROOT.length).split('/');

  switch (first) {
    case '':
    case 'conversations':
      return {
        section: 'Inbox',
        view: <Inbox query={query} openId={second} counts={counts} />,
      };
    case 'mentions':
      return { section: 'Mentions', view: <Mentions unread={counts?.mentions} /> };
    case 'changes':
      return { section: 'Changes', view: <Changes listName={query.get('list')} toDo={counts?.changes} /> };
    case 'customer':
      return {
        section: 'Inbox',
        view: (
          <CustomerPage email={query.get('email') ?? undefined} customerId={query.get('id') ?? undefined} />
        ),
      };
    case 'knowledge':
      return { section: 'Knowledge', view: <Knowledge pane={second} query={query} /> };
    case 'saved-replies':
      return { section: 'Saved replies', view: <SavedReplies /> };
    case 'reports':
      return { section: 'Reports', view: <Reports days={Number(query.get('days'))} /> };
    case 'analyst':
      return { section: 'Analyst', view: <Analyst openId={second} /> };
    case 'health':
      return { section: 'Health', view: <Health status={status} /> };
    case 'team':
      return { section: 'Team', view: <Team /> };
    case 'settings':
      return { section: 'Settings', view: <Settings pane={second} /> };
    default:
      return {
        view: (
          <Empty icon="question" title="There is no such page">
            <Link href={paths.inbox()}>Go to the inbox</Link>
          </Empty>
        ),
      };
  }
}
