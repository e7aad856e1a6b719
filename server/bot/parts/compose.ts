/** Turns parts into a reply. Every word comes from the language pack, a tool's result or the customer. */

import type { z } from 'zod';
import { orderKey } from '../../../tools/orders/order.ts';
import type { Citation, ToolResult } from '../../../tools/tool.ts';
import { person } from '../../language/choices.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { Choice, Form } from '../../protocol/message.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Turn } from '../turn.ts';
import { advicePart } from './advice.ts';
import { allowedPart } from './allowed.ts';
import { askPart } from './ask.ts';
import { computePart } from './compute.ts';
import { courtesyPart } from './courtesy.ts';
import { dataPart } from './data.ts';
import { datePart } from './date.ts';
import { Evidence, Unfounded } from './evidence.ts';
import { cannotPart, unknownPart } from './limits.ts';
import { orderPart, ordersPart } from './order.ts';
import { OrderNames } from './order-names.ts';
import type { PartType, Speaking } from './part.ts';
import { productPart } from './product.ts';
import { quotePart } from './quote.ts';
import { rangePart } from './range.ts';
import type { Said } from './said.ts';
import { yesOrNo } from './yes-or-no.ts';

const MAX_TRACED_LENGTH = 500;
const MAX_CHOICES = 9;

/** Past this size a paragraph ends where the subject changes. In bytes, a Chinese character counts as three letters. */
const PARAGRAPH_BYTES = 200;

export const PART_TYPES = {
  order: orderPart,
  orders: ordersPart,
  product: productPart,
  range: rangePart,
  compute: computePart,
  date: datePart,
  allowed: allowedPart,
  quote: quotePart,
  data: dataPart,
  unknown: unknownPart,
  cannot: cannotPart,
  advice: advicePart,
  ask: askPart,
  courtesy: courtesyPart,
};

export type Part = z.output<(typeof PART_TYPES)[keyof typeof PART_TYPES]['schema']>;

/** What the parts say, before it is joined, and the results that it rests on. */
export interface Spoken {
  said: Said[];
  restsOn: ToolResult[];
  /** Why parts point at nothing, for the model. With any, none of `said` may go out. */
  problems: string[];
}

/** Words each part, as a step of the turn's trace. */
export function speak(parts: Part[], turn: Turn, toolbox: Toolbox, { isByCode = true } = {}): Spoken {
  const end = turn.recorder.begin();
  const evidence = new Evidence(toolbox.results);
  const names = new OrderNames(turn);
  const speaking: Speaking = {
    turn,
    voice: turn.voice,
    evidence,
    names,
    isByCode,
    quoted: [],
    hasUsedName: false,
  };
  const spoken: Spoken = { said: [], restsOn: [], problems: [] };

  const traced = [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()].map(
    (part, index) => {
      const type: PartType<z.ZodObject> = PART_TYPES[part.type];
      const about = part.type === 'order' || part.type === 'allowed' ? orderKey(part.orderId) : undefined;
      if (part.type !== 'quote') speaking.lastQuoted = undefined;
      if (part.type !== 'product') speaking.lastDescribed = undefined;
      names.turnTo(about);

      let problem: string | undefined;
      let article: string | undefined;
      try {
        const said = type
          .say(part, speaking)
          .flatMap((one) => (typeof one === 'string' ? { text: one } : one || []));
        spoken.said.push(...said.map((one, at) => ({ ...one, about, isInsidePart: at > 0 })));
        article = said.find(({ citation }) => citation)?.citation?.title;
      } catch (error) {
        if (!(error instanceof Unfounded)) throw error;
        problem = error.message.slice(0, MAX_TRACED_LENGTH);
        spoken.problems.push(`Part ${index + 1} (${part.type}): ${problem}`);
      }

      const used = evidence.takeUsed();
      spoken.restsOn.push(...used);
      const restsOn = used.map((result) => ({ tool: toolbox.toolOf(result), source: result.source?.name }));
      const input = JSON.stringify(part).slice(0, MAX_TRACED_LENGTH);
      return { type: part.type, input, restsOn, article, problem };
    },
  );

  const [first] = spoken.said.filter(({ place }) => place === undefined);
  // Among a letter's several answers, nothing would show which question a bare yes is for.
  const isAmongOthers = turn.request.state.channel === 'email' && turn.requests.length > 1;
  const lead = !isAmongOthers && first?.settles && yesOrNo(first.settles, turn);
  if (lead)
    spoken.said = [
      { text: lead },
      ...spoken.said.filter((one) => one.about !== first.about || one.text !== first.settles?.replaces),
    ];

  if (spoken.problems.length === 0) turn.focus = speaking.focus ?? turn.focus;
  end({ kind: 'reply', parts: traced });
  return spoken;
}

export interface Composed {
  text: string;
  choices?: Choice[];
  form?: Form;
  citations: Citation[];
}

/** The last words of a reply: its questions, or else an offer to make a change, or else the offer of a person. */
function closingOf(all: Said[], voice: Voice): Said[] {
  const offersPerson = (said: Said) =>
    !said.isOpenQuestion && said.choices?.some(({ text }) => text === person(voice).text);
  const questions = all.filter(({ place }) => place === 'question');
  const others = questions.filter((said) => !offersPerson(said));
  // A person is offered once, and beside an open question the button is enough.
  if (others.some(({ isOpenQuestion }) => isOpenQuestion)) return others;
  if (questions.length > 0) return [...others, ...questions.filter(offersPerson).slice(-1)];

  const offers = all.filter(({ place }) => place === 'offer');
  const [need] = all.flatMap(({ needsPerson }) => needsPerson || []);
  if (!need) return offers;
  if (offers.length > 0) return [...offers, { text: voice.say('orPerson') }];
  return [{ text: voice.say('askForPerson', { purpose: need === true ? undefined : need }) }];
}

const isBlock = (said: Said) => said.isBlock ?? (!said.isOwnLine && said.text.includes('\n'));

/** Whether a sentence has been said already, and nothing after it would be misread without it. */
function isNeedless(said: Said, before: Said[], next: Said | undefined): boolean {
  if (said.isOwnLine || said.isInsidePart) return false;
  const keepsSubject = said.about ? said.about === before.at(-1)?.about : !next?.isInsidePart;
  return keepsSubject && before.some(({ about, text }) => about === said.about && text.includes(said.text));
}

/** Runs sentences together, and sets lists and quotations apart. Nothing is said twice. */
function prose(ordered: Said[], voice: Voice): string {
  let text = '';
  const kept: Said[] = [];

  for (const [index, said] of ordered.entries()) {
    if (said.text === '' || isNeedless(said, kept, ordered[index + 1])) continue;

    const previous = kept.at(-1);
    const isLong =
      !said.isInsidePart && Buffer.byteLength(text.slice(text.lastIndexOf('\n') + 1)) >= PARAGRAPH_BYTES;
    if (!previous) text = said.text;
    else if (isBlock(previous) || isBlock(said) || said.startsParagraph) text += `\n\n${said.text}`;
    else if (previous.isOwnLine || said.isOwnLine) text += `\n${said.text}`;
    else text = isLong ? `${text}\n\n${said.text}` : voice.join(text, said.text);
    kept.push(said);
  }
  return text;
}

/**
 * Joins what was said into prose: openings, the answer, then one closing. `isClosed` leaves the closing out, for a
 * reply that ends in a card or a handoff.
 */
export function compose(all: Said[], voice: Voice, isClosed = false): Composed {
  const ordered = [
    ...all.filter(({ place }) => place === 'opening'),
    ...all.filter(({ place }) => place === undefined),
    ...all.filter(({ place }) => place === 'afterword'),
    ...(isClosed ? [] : closingOf(all, voice)),
  ];

  const offer = all.some(({ needsPerson }) => needsPerson) ? [person(voice)] : [];
  const offered = [...all.flatMap(({ choices = [] }) => choices), ...offer];
  const choices = [...new Map(offered.map((one) => [one.text, one])).values()].slice(0, MAX_CHOICES);
  return {
    text: prose(ordered, voice),
    choices: choices.length > 0 && !isClosed ? choices : undefined,
    form: isClosed ? undefined : all.findLast(({ form }) => form)?.form,
    citations: all.flatMap(({ citation }) => citation ?? []),
  };
}
