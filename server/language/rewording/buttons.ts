/** Keeps reworded quick replies working. A button sends its label, and code understands only the pack's. */
import { CHANGE_KINDS } from '../../../tools/orders/order.ts';
import { foldWords } from '../../../tools/unicode.ts';
import type { Language } from '../packs/language.ts';
import type { Sentence } from '../packs/sentence-template.ts';
import { SENTENCES, type SentenceName } from '../packs/sentences.ts';
import { type Rewording, reworded } from './rewording.ts';

const MAX_LABEL_LENGTH = 120;

/** A message longer than this is no label, even with an order's number in it. */
const MAX_PRESSED_LENGTH = 2 * MAX_LABEL_LENGTH;

/** How many of a message's words are tried as the order's number in a title. */
const MAX_NUMBERS_TRIED = 5;
const WITH_A_DIGIT = /#?[\w./-]*\d(?:[\w./-]*\w)?/g;

/** Buttons that only answer a question, which compares the message with their labels as they were shown. */
const ANSWERS: SentenceName[] = [
  'chooseNo',
  'chooseNoMore',
  'chooseCorrect',
  'chooseSkip',
  'chooseNoPhoto',
  'chooseSendReport',
];
const EMAIL_ANSWERS: SentenceName[] = ['useThatEmail', 'notThatEmail'];

/** Buttons that the router or a flow reads for their meaning. */
const REQUESTS = (Object.keys(SENTENCES) as SentenceName[]).filter(
  (name) => name.startsWith('choose') && !ANSWERS.includes(name),
);

/** A label as it is compared, without case or punctuation. One with no letters, such as an emoji, is taken whole. */
const keyOf = (label: string) => foldWords(label) || label.trim();

/**
 * The pack's label for a message that is one of the shop's own, pressed or typed; undefined for any other message.
 * `knownOrders` are order numbers that a title may hold although they have no digit or an unusual form.
 */
export function builtInLabel(
  text: string,
  pack: Language,
  spoken: Language,
  knownOrders: string[],
): string | undefined {
  if (text.length > MAX_PRESSED_LENGTH) return undefined;
  const key = keyOf(text);
  const isTyped = (own: Sentence, builtIn: Sentence, values?: object) =>
    own !== builtIn && keyOf(own(values)) === key;

  const name = REQUESTS.find((one) => isTyped(spoken.says[one], pack.says[one]));
  if (name) return pack.says[name]();

  const orders = [
    ...knownOrders.filter((order) => key.includes(foldWords(order))),
    ...(text.normalize('NFKC').match(WITH_A_DIGIT) ?? []).slice(0, MAX_NUMBERS_TRIED),
  ];
  for (const order of orders) {
    const kind = CHANGE_KINDS.find((one) =>
      isTyped(spoken.changes[one].title, pack.changes[one].title, { order }),
    );
    if (kind) return pack.changes[kind].title({ order });
  }
  return undefined;
}

interface Button {
  path: string[];
  label: string;
  builtIn: string;
  isRequest: boolean;
}

/** Why reworded buttons would not work: each must be short, unlike the others, and no everyday answer. */
export function buttonProblems(rewording: Rewording, pack: Language): { path: string[]; message: string }[] {
  const spoken = reworded(pack, rewording);
  const { yes, no, stop, thanks } = pack.replies;
  const everyday = new Set([yes, no, stop, thanks, pack.changeWords.confirm].flat().map(keyOf));
  const sample = { order: 'A-1042' };

  const named = (name: SentenceName): Button => ({
    path: [name],
    label: spoken.says[name](),
    builtIn: pack.says[name](),
    isRequest: REQUESTS.includes(name),
  });
  const titles = CHANGE_KINDS.map((kind) => ({
    path: ['changes', kind, 'title'],
    label: spoken.changes[kind].title(sample),
    builtIn: pack.changes[kind].title(sample),
    isRequest: true,
  }));

  function problemWith(button: Button, others: Button[]): string | undefined {
    const { path, label, builtIn, isRequest } = button;
    const key = keyOf(label);
    if (label === builtIn) return undefined;
    if (label.length > MAX_LABEL_LENGTH || label.includes('\n'))
      return `is a button, so expected one line of at most ${MAX_LABEL_LENGTH} characters`;
    if (path[0] === 'changes' && !label.includes('1042'))
      return 'must show {{ order }}, since it is also the button that asks for this change';
    if (isRequest && everyday.has(key))
      return `is a button, and customers type "${label}" to mean other things. Say what it does`;

    const twin = others.find(
      (other) => other !== button && [other.label, other.builtIn].some((one) => keyOf(one) === key),
    );
    return twin && `is a button, and could not be told from ${twin.path.join('.')}. Word them differently`;
  }

  const groups = [[...[...REQUESTS, ...ANSWERS].map(named), ...titles], EMAIL_ANSWERS.map(named)];
  return groups.flatMap((group) =>
    group.flatMap((button) => {
      const message = problemWith(button, group);
      return message ? [{ path: button.path, message }] : [];
    }),
  );
}
