import type { ReplyOf } from '../../../server/protocol/api.ts';
import { Link } from '../browser/router.tsx';
import { FoundOrders } from '../details/found-orders.tsx';
import { dateAndTime } from '../format/time.ts';
import { AssigneeBadge } from '../inbox/badges.tsx';
import { paths } from '../paths.ts';
import { useEvent } from '../service/use-event.ts';
import { useQuery } from '../service/use-resource.ts';
import { Badge } from '../ui/marks.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { WriteFirst } from './write-first.tsx';

type Linked = ReplyOf<'GET /customer/conversations'>['conversations'][number];

const CHANNELS: Record<Linked['channel'], string> = {
  widget: 'Chat',
  email: 'Email',
  command: 'Command line',
};

const LINKS: Record<Linked['link'], string> = {
  verified: 'Verified',
  mail: 'Sender not verified',
  typed: 'Typed this address, not verified',
};

export function CustomerPage(query: { email?: string; customerId?: string }) {
  const conversations = useQuery('GET /customer/conversations', { query });
  const orders = useQuery('GET /customer/orders', { query });
  const all = conversations.data?.conversations ?? [];

  useEvent('inbox:changed', ({ changed }) => {
    const isTheirs = changed.some(
      ({ conversation: { id, customer } }) =>
        all.some((one) => one.id === id) ||
        (query.customerId && customer.id === query.customerId) ||
        (query.email && [customer.email, customer.replyEmail].includes(query.email)),
    );
    if (isTheirs) void conversations.reload();
  });

  // A name is taken only from the shop's word, as anyone can write under any name.
  const known = all.find(({ link, customer }) => link === 'verified' && customer.id)?.customer;
  const email = query.email ?? known?.email;
  const customerId = query.customerId ?? known?.id;
  const [title = 'Customer', ...about] = [known?.name, email, customerId && `Customer ${customerId}`].filter(
    Boolean,
  );

  return (
    <Page title={title} about={about.join(' · ')} actions={email && <WriteFirst email={email} />}>
      <div class="customer-columns">
        <Card title="Conversations">
          <Loaded resource={conversations} what="the conversations">
            {() =>
              all.length === 0 ? (
                <p class="muted">There is no conversation with this customer.</p>
              ) : (
                <ul class="records">
                  {all.map((entry) => (
                    <ConversationRecord key={entry.id} entry={entry} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Card>
        <Card title="Orders">
          <FoundOrders
            resource={orders}
            isOpen={(_orderId, index) => index === 0}
            none="This customer has no orders."
          />
        </Card>
      </div>
    </Page>
  );
}

function ConversationRecord({ entry }: { entry: Linked }) {
  const { id, list, channel, subject, latest, link } = entry;

  return (
    <li>
      <div class="grows">
        <Link href={paths.conversation(id, list)}>
          <bdi>{subject || latest?.text || 'Conversation'}</bdi>
        </Link>
        <small>{[CHANNELS[channel], latest && dateAndTime(latest.at)].filter(Boolean).join(' · ')}</small>
      </div>
      <div class="badges">
        <Badge
          tone={link === 'verified' ? 'good' : 'wary'}
          icon={link === 'verified' ? 'shield' : 'question'}
        >
          {LINKS[link]}
        </Badge>
        <AssigneeBadge entry={entry} />
      </div>
    </li>
  );
}
