/** What is left to do before going live, judged from the state of the running service. */
import type { ChecklistStep } from '../../protocol/settings.ts';
import type { Status } from '../../protocol/status.ts';
import type { Settings } from '../../settings/settings.ts';

interface Facts {
  settings: Pick<Settings, 'shop' | 'allowedOrigins' | 'routing'>;
  status: Status;
  /** Whether the primary is copied to the backup. If it is not, its orders cannot be counted. */
  isMirrored: boolean;
  accounts: number;
  hasModelAnswered: boolean;
  /** The site on which the widget has been seen. */
  seenAt: string | undefined;
}

type Finding = Pick<ChecklistStep, 'isDone' | 'detail'>;

const done = (detail: string): Finding => ({ isDone: true, detail });
const toDo = (detail: string): Finding => ({ isDone: false, detail });

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The finding for the sources in a role, if there are some and all of them are down. */
function outageOf({ sources }: Status, role: Status['sources'][number]['role']): Finding | undefined {
  const inRole = sources.filter((source) => source.role === role);
  const [first] = inRole;
  if (!first || inRole.some(({ state }) => state === 'up')) return undefined;
  return toDo(`${first.name} is down: ${first.cause}. Run \`holdline doctor\` to see how to mend it.`);
}

const has = ({ sources }: Status, role: string) => sources.some((source) => source.role === role);

function orders({ status, isMirrored }: Facts): Finding {
  if (status.backup.orders > 0) return done(`Holdline knows ${counted(status.backup.orders, 'order')}.`);
  if (!isMirrored) return done('Your order system answers.');
  return toDo(
    'There are no orders yet. Run `holdline import FILE`, or name your shop under `orders.primary`.',
  );
}

function articles({ knowledge: { files, passages, unreadable } }: Status): Finding {
  const [first] = unreadable;
  if (first) return toDo(`${first.file} cannot be read: ${first.cause}. Mend or withdraw it.`);
  return passages > 0
    ? done(`The bot answers from ${counted(files, 'article')}.`)
    : toDo('Add your shipping and return policies, so that the bot can quote them.');
}

function origin({ settings: { allowedOrigins }, seenAt }: Facts): Finding {
  if (allowedOrigins.length > 0) return done(`The chat may be used on ${allowedOrigins.join(', ')}.`);
  return seenAt
    ? done('Your pages come from the same address as Holdline.')
    : toDo("List your site's address under `allowedOrigins` in holdline.yaml, and restart Holdline.");
}

function mail(status: Status): Finding {
  return has(status, 'email')
    ? done('Customers who have left get replies by email.')
    : toDo(
        'Set `SMTP_URL` and restart, so that customers who have left get replies, and guests can confirm a change by an emailed code.',
      );
}

function model({ status, settings, hasModelAnswered }: Facts): Finding {
  if (!has(status, 'model'))
    return toDo(
      'The bot works without one. For questions that are put in unusual ways, set `OPENAI_API_KEY` and restart.',
    );
  if (settings.routing === 'workflows')
    return toDo('A model is set, but `HOLDLINE_ROUTING=workflows` keeps it unused.');
  return hasModelAnswered
    ? done('A model answers what the workflows cannot.')
    : toDo('A model is set, but has not answered since Holdline started. Try a question in your own words.');
}

export function checklistOf(facts: Facts): ChecklistStep[] {
  const { status, seenAt, accounts } = facts;
  const { name, desk } = facts.settings.shop();
  const step = (name: ChecklistStep['name'], finding: Finding, isOptional = false) => ({
    name,
    isOptional,
    ...finding,
  });

  return [
    step(
      'name',
      name
        ? done(`The shop is called ${name}.`)
        : toDo("Give the name that the bot's greeting and your emails should carry."),
    ),
    step('orders', outageOf(status, 'primary') ?? orders(facts)),
    step('articles', articles(status)),
    step('origin', origin(facts)),
    step(
      'widget',
      seenAt
        ? done(`The widget has been loaded on ${seenAt}.`)
        : toDo('Put this tag on your pages, then open one of them and its chat.'),
    ),
    step(
      'hosting',
      // A browser loads no plain HTTP script into an HTTPS page, so Holdline is behind TLS too.
      seenAt?.startsWith('https:')
        ? done('The widget has been loaded over HTTPS.')
        : toDo(
            'Run Holdline on a server behind a proxy with TLS, and put its address in the tag on your real site.',
          ),
    ),
    step(
      'hours',
      desk.hours
        ? done(`The desk has opening hours, in ${desk.timeZone} time.`)
        : toDo('The desk counts as always open, so customers will expect a person at night too.'),
    ),
    step(
      'staff',
      accounts > 1
        ? done(`${accounts} people can take over from the bot.`)
        : toDo('Add the colleagues who will take over from the bot.'),
      accounts > 0,
    ),
    step(
      'mail',
      outageOf(status, 'email') ?? outageOf(status, 'mailbox') ?? mail(status),
      !has(status, 'email'),
    ),
    step('model', outageOf(status, 'model') ?? model(facts), true),
  ];
}
