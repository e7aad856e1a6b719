import { z } from 'zod';
import { optional } from '../../../tools/tool.ts';
import { person, standardChoices } from '../../language/choices.ts';
import { unfounded } from './evidence.ts';
import { pointer } from './fields.ts';
import { definePart } from './part.ts';

const CONTACT_DETAIL = /[!-~]*(?:@|:\/\/|www\.)[!-~]*[\w/]|\+?\d[\d ()-]{7,}\d/g;

/** A day, which has the look of a phone number. */
const DAY = /\b(?:\d{4}-\d\d-\d\d|\d\d-\d\d-\d{4})\b/g;

/** None of these can be taken for a yes, as "Of course" could. */
const OPENINGS = {
  hello: 'hello',
  understood: 'understood',
  sorry: 'sorry',
  sorry_worry: 'sorryWorry',
  sorry_confusion: 'sorryConfusion',
  sorry_to_hear: 'sorryToHear',
  sorry_upset: 'sorryUpset',
  sorry_wait: 'sorryWait',
  sorry_not_arrived: 'sorryNotArrived',
  sorry_damaged: 'sorryDamaged',
  sorry_faulty: 'sorryFaulty',
  sorry_wrong_item: 'sorryWrongItem',
  sorry_missing_item: 'sorryMissingItem',
  sorry_fit: 'sorryFit',
  sorry_asked_again: 'sorryAskedAgain',
  thanks: 'thanks',
  glad: 'glad',
} as const;

const STATEMENTS = {
  welcome: 'welcome',
  goodbye: 'goodbye',
  automated: 'automated',
  can_do: 'canDo',
  nothing_changed: 'nothingChanged',
} as const;

const WORDED = { ...OPENINGS, ...STATEMENTS };

/** What to call a customer: the first word of a name such as "Mei Lin". Undefined if that may be a title or a surname. */
const givenName = (name = '') =>
  /^(?!(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Sir|The) )(\p{Lu}\p{Ll}+(?:-\p{L}+)?)(?: [^,]+)?$/u.exec(name)?.[1];

export const courtesyPart = definePart({
  schema: z
    .object({
      type: z.literal('courtesy'),
      kind: z.enum(['greeting', 'contact', ...(Object.keys(WORDED) as (keyof typeof WORDED)[])]),
      detail: optional(pointer),
      thing: optional(z.string()).describe('For an apology: their own word for the item, such as "lantern"'),
    })
    .describe(
      'greeting: a whole reply to a bare hello. hello: a short one before an answer. welcome: a reply to thanks. ' +
        "automated: that you are no person. contact: `detail`, an address, link or number that the shop's instructions say to give out.",
    ),

  say({ kind, detail, thing }, speaking) {
    const { voice, turn } = speaking;
    const { name } = turn.asker.customer ?? {};
    if (kind === 'greeting')
      return [
        { text: voice.say('greeting', { name, shop: turn.shop.name }), choices: standardChoices(voice) },
      ];
    if (kind === 'contact') {
      // The instructions may also hold details that are not for customers, so only the one pointed at is given.
      const held = turn.shop.instructions
        ?.replace(DAY, ',')
        .match(CONTACT_DETAIL)
        ?.find((one) => one === detail);
      if (!held) unfounded("Copy `detail` exactly from the shop's instructions, or search the articles.");
      return [voice.say('contactDetails', { details: held })];
    }
    if (kind === 'nothing_changed' && turn.request.state.hasConfirmedChange)
      unfounded(
        'The customer has confirmed a change in this conversation. Give the status of the order instead.',
      );

    const called = speaking.hasUsedName || !(kind in OPENINGS) ? undefined : givenName(name);
    const text = voice.language.says[WORDED[kind]]({ name: called, thing: turn.ownWords.topic(thing) });
    speaking.hasUsedName ||= called !== undefined && text.includes(called);
    return [
      {
        text,
        place: kind in OPENINGS ? 'opening' : undefined,
        choices: kind === 'automated' ? [person(voice)] : undefined,
      },
    ];
  },
});
