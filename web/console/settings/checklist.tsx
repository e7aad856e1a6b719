import { useEffect } from 'preact/hooks';
import type { ChecklistStep } from '../../../server/protocol/settings.ts';
import { Link } from '../browser/router.tsx';
import { counted } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { Badge } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useDraft } from './use-draft.ts';

const STEPS: Record<ChecklistStep['name'], { title: string; link?: [text: string, href: string] }> = {
  name: { title: 'Shop name', link: ['Name the shop', paths.settings('voice')] },
  orders: { title: 'Orders' },
  articles: { title: 'Help articles', link: ['Go to the articles', paths.knowledge()] },
  origin: { title: "Your site's address" },
  widget: { title: 'The widget on a page' },
  hosting: { title: 'A public address' },
  hours: { title: 'Opening hours', link: ['Set the hours', paths.settings('hours')] },
  staff: { title: 'Team', link: ['Add a colleague', paths.team()] },
  mail: { title: 'Email' },
  model: { title: 'A model' },
};

function Step({ step: { name, isDone, isOptional, detail } }: { step: ChecklistStep }) {
  const { title, link } = STEPS[name];

  return (
    <li>
      <div class="grows">
        <b>{title}</b>
        <small>
          {detail.split('`').map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}{' '}
          {!isDone && link && (
            <Link class="link" href={link[1]}>
              {link[0]}
            </Link>
          )}
        </small>
        {!isDone && name === 'widget' && (
          <code class="script-tag">{`<script src="${location.origin}/widget.js" async></script>`}</code>
        )}
      </div>
      {isDone ? (
        <Badge tone="good" icon="check">
          Done
        </Badge>
      ) : (
        <Badge tone={isOptional ? 'neutral' : 'wary'}>{isOptional ? 'Optional' : 'To do'}</Badge>
      )}
    </li>
  );
}

function summaryOf(steps: ChecklistStep[]): string {
  const left = steps.filter(({ isDone, isOptional }) => !isDone && !isOptional).length;
  return left === 0 ? 'Everything that is needed is in place.' : `${counted(left, 'step')} left.`;
}

export function Checklist() {
  const checklist = useQuery('GET /settings/checklist');
  const { version } = useDraft().saved;
  useEffect(() => void checklist.reload(), [version]);

  return (
    <Card
      title="Before you go live"
      about={checklist.data && summaryOf(checklist.data.steps)}
      actions={<Button onClick={checklist.reload}>Check again</Button>}
    >
      <Loaded resource={checklist} what="the checklist">
        {({ steps }) => (
          <ul class="records checklist">
            {steps.map((step) => (
              <Step key={step.name} step={step} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
