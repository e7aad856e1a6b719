/** Reads the facts in a drill's replies. The patterns are made from the English pack, so they follow its wording. */
import type { Order } from '../../../tools/orders/order.ts';
import { builtInPack, type Pack } from '../../language/packs/packs.ts';
import { Voice } from '../../language/packs/voice.ts';

const NUMBER = String.raw`D-\d+`;

export const SPOKEN_STATUSES = ['processing', 'shipped', 'delivered', 'cancelled'] as const;

export const orderNumber = (serial: number) => `D-${10_000 + serial}`;
export const trackingNumber = (digits: string) => `1Z999AA1${digits.padStart(10, '0')}`;

export const english = () => new Voice((builtInPack('en') as Pack).language, 'UTC');

/** What stands for each value in a sentence, and the pattern that takes its place. An order may be named with its items. */
const PLACES = {
  ORDER: String.raw`(${NUMBER})(?: \([^.]*\))?`,
  MOMENT: '.+',
  AGE: String.raw`(\d+ [a-z]+ ago)`,
};
const order = 'ORDER';

/** The pattern of a wording's first sentence, which is the one that states the fact. */
const patternOf = (wording: string) =>
  wording
    .replace(/\. .*/s, '.')
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/ORDER|MOMENT|AGE/g, (place) => PLACES[place as keyof typeof PLACES]);

const found = (text: string, pattern: string) =>
  [...text.matchAll(new RegExp(pattern, 'g'))].map(([whole, part]) => part ?? whole);

/** Gives a reader of the values that a text has in some of the pack's sentences. */
function readerOf(wordings: (voice: Voice) => string[]): (text: string) => string[] {
  let patterns: string[] | undefined;
  return (text) => {
    patterns ??= wordings(english()).map(patternOf);
    return patterns.flatMap((pattern) => found(text, pattern));
  };
}

export const orderNumbersIn = (text: string) => found(text, NUMBER);
export const trackingNumbersIn = (text: string) => found(text, '1Z[0-9A-Z]{16}');
export const amountsIn = (text: string) => found(text, String.raw`\$([\d,]+\.\d\d)`);

/** The orders that a text says are not there. */
export const denialsIn = readerOf((voice) =>
  (['notFound', 'outOfSight', 'correctionGone'] as const).map((name) => voice.say(name, { order })),
);

const noOrdersIn = readerOf((voice) => [voice.say('noOrders', { period: undefined })]);
export const deniesAllOrders = (text: string) => noOrdersIn(text).length > 0;

/** The orders that a text says it cannot confirm. */
export const doubtsIn = readerOf((voice) => [voice.say('unconfirmed', { order })]);

const outagesIn = readerOf((voice) => [voice.say('handedOffInOutage')]);
export const saysNoStoreAnswers = (text: string) => outagesIn(text).length > 0;

const UNIT_MS: Record<string, number> = { second: 1_000, minute: 60_000, hour: 3_600_000, day: 86_400_000 };

const agesIn = readerOf((voice) =>
  (['fromBackup', 'fromSomeBackup'] as const).map((name) =>
    voice.say(name, { moment: 'MOMENT', age: 'AGE' }),
  ),
);

/** The age that a backup's notice gives, with the least and the most that would round to it. */
export function spokenAgeIn(text: string) {
  const [words = ''] = agesIn(text);
  const [count, unit = ''] = words.split(' ');
  const unitMs = UNIT_MS[unit.replace(/s$/, '')];
  if (!unitMs) return undefined;
  return { words, leastMs: (Number(count) - 0.5) * unitMs, mostMs: (Number(count) + 0.5) * unitMs };
}

const STATUS_READERS = SPOKEN_STATUSES.map((status) => ({
  status,
  read: readerOf((voice) => [
    voice.status({ id: order, status }),
    voice.language.changes.cancel_order.cannot({ order, because: voice.language.statuses[status].because() }),
    ...(status === 'cancelled'
      ? [voice.change('cancel_order', 'done', order), voice.say('alreadyCancelled', { order })]
      : []),
  ]),
}));

export const statusesIn = (text: string): Pick<Order, 'id' | 'status'>[] =>
  STATUS_READERS.flatMap(({ status, read }) => read(text).map((id) => ({ id, status })));
