import { formatInstant } from '../../../tools/calendar.ts';
import { isHan } from '../../../tools/knowledge/terms.ts';
import type { Address, ChangeKind, Order } from '../../../tools/orders/order.ts';
import { isPartlyShipped, type ParcelState, soleParcelState } from '../../protocol/parcels.ts';
import { OPEN_START, type Period } from '../extract/days.ts';
import type { ChangeWords } from './change-words.ts';
import type { Language } from './language.ts';
import { formatMoney } from './money-format.ts';
import { isPooled } from './packs.ts';
import type { ChangeWording, SentenceName, ValuesOf } from './sentences.ts';
import { joinUnspaced } from './spacing.ts';

const AGE_UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

const PARCEL_SENTENCES = {
  in_transit: 'parcelInTransit',
  delayed: 'parcelDelayed',
  attempted: 'parcelAttempted',
  failed: 'parcelFailed',
  ready_for_pickup: 'parcelReady',
  collected: 'parcelCollected',
  delivered: 'parcelDelivered',
} as const;

const ENDS_IN_LINK = /(?:^|\s)https?:\/\/\S*[^\s.!?]$/;
const MAX_LINK_LENGTH = 2_000;

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const;
const NEAR_DAY = { weekday: 'long', month: 'short', day: 'numeric' } as const;
export const NEAR_MS = 60 * 86_400_000;
const MOMENT = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

/** The languages whose addresses have the postal code before the town, where they have no region. */
const CODE_BEFORE_TOWN = ['de', 'es', 'fr'];

const listFormats = new Map<string, Intl.ListFormat>();

/** Cached, since building a format costs far more than using it. */
function listFormat(tag: string, word: 'and' | 'or'): Intl.ListFormat {
  const format =
    listFormats.get(tag + word) ??
    new Intl.ListFormat(tag, { type: word === 'or' ? 'disjunction' : 'conjunction' });
  listFormats.set(tag + word, format);
  return format;
}

/** The built-in sentences, dates and money in one customer's language and time zone. */
export class Voice {
  readonly language: Language;
  /** The sentences that this voice has been asked for. */
  readonly used = new Set<SentenceName>();
  readonly #timeZone: string;

  constructor(language: Language, timeZone: string) {
    this.language = language;
    this.#timeZone = timeZone;
  }

  get words(): ChangeWords {
    return this.language.changeWords;
  }

  say<Name extends SentenceName>(name: Name, ...[values]: ValuesOf<Name>): string {
    this.used.add(name);
    return this.language.says[name](values);
  }

  join(...sentences: (string | false | undefined)[]): string {
    const { space } = this.language;
    const said = sentences.flatMap((sentence) => sentence || []);
    // A sentence that ends in a link has no full stop, so the next one starts a line.
    const parted = (sentence: string, at: number) =>
      at === said.length - 1
        ? sentence
        : sentence + (ENDS_IN_LINK.test(sentence.slice(-MAX_LINK_LENGTH)) ? '\n' : space);
    return space ? said.map(parted).join('') : joinUnspaced(said);
  }

  status(order: Pick<Order, 'id' | 'status' | 'isPartlyShipped' | 'shipments'>): string {
    return (
      this.exactStatus(order, order.id) ?? this.language.statuses[order.status].says({ order: order.id })
    );
  }

  /** What to say of an order whose status alone would mislead, as "has shipped" does of half of it or of a failed delivery. */
  exactStatus(
    order: Pick<Order, 'status' | 'isPartlyShipped' | 'shipments'>,
    name: string | undefined,
  ): string | undefined {
    if (isPartlyShipped(order)) return this.say('partlyShipped', { order: name });
    const state = soleParcelState(order);
    return state && this.parcelState(state, { order: name, items: undefined });
  }

  parcelState(state: ParcelState, of: { order: string | undefined; items: string | undefined }): string {
    return this.say(PARCEL_SENTENCES[state], of);
  }

  /** Describes an order by its status, tracking numbers, date and total: whichever of them it has. */
  describe(order: Order): string {
    const [day, amount] = [this.day(order.placedAt), this.money(order.total, order.currency)];
    return this.join(
      this.status(order),
      ...(order.shipments ?? []).flatMap((shipment) => this.parcel(shipment)),
      day && this.say('placedOn', { order: undefined, day }),
      amount && this.say('orderTotal', { order: undefined, amount, isZero: Number(order.total) === 0 }),
      ...this.refundsOwed(order),
    );
  }

  /** A sentence for each refund that a change left owing, unless a later refund is on record. */
  refundsOwed({ id, currency, status, changes = [], refunds = [] }: Order): string[] {
    const isOpen = (since: string) =>
      status !== 'refunded' && !refunds.some(({ at }) => !at || Date.parse(at) >= Date.parse(since));
    return changes
      .filter(({ refundOwed, at }) => Number(refundOwed) > 0 && isOpen(at))
      .map(({ refundOwed, at }) =>
        this.say('refundOwed', { order: id, amount: this.money(refundOwed, currency), day: this.day(at) }),
      );
  }

  change(kind: ChangeKind, wording: ChangeWording, order: string): string {
    return this.language.changes[kind][wording]({ order });
  }

  /** The sentence on how to follow one parcel; none if the shipment records nothing to follow it by. */
  parcel(shipment: NonNullable<Order['shipments']>[number], nameOrder?: () => string | undefined): string[] {
    const { trackingNumber: number, carrier, trackingUrl: url } = shipment;
    return (number ?? carrier ?? url)
      ? [this.say('tracking', { order: nameOrder?.(), number, carrier, url })]
      : [];
  }

  addressLines({ name, line1, line2, city, region, postalCode, country }: Address = {}): string[] {
    // A Chinese address runs from the region down to the door, whatever the language of the chat.
    if (isHan(line1 ?? '') && isHan(city ?? '')) {
      const place = joinUnspaced(
        [region === city ? '' : region, city, line1, line2].flatMap((part) => part || []),
      );
      return [name, place, postalCode, country].flatMap((line) => line || []);
    }
    if (CODE_BEFORE_TOWN.includes(this.language.tag) && !region && /^\d+$/.test(postalCode ?? ''))
      return [name, line1, line2, [postalCode, city].join(' ').trim(), country].flatMap((line) => line || []);

    const town = [city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
    return [name, line1, line2, town, country].flatMap((line) => line || []);
  }

  /** "A, B and C", or with `or`. */
  list(things: string[], word: 'and' | 'or' = 'and'): string {
    if (things.length === 1) return things[0] ?? '';
    const format = listFormat(this.language.tag, word);
    if (this.language.space) return format.format(things);
    return joinUnspaced(format.formatToParts(things).map(({ value }) => value));
  }

  bullets(heading: string, lines: string[]): string {
    return [heading, ...lines.map((line) => `• ${line}`)].join('\n');
  }

  backupNotice(asOf: string, backAtMs?: number): string {
    return this.join(
      this.say('fromBackup', this.#momentAndAge(asOf)),
      backAtMs !== undefined && this.say('backAfterMaintenance', { moment: this.moment(backAtMs) }),
    );
  }

  plainBackupNotice(asOf: string): string {
    return this.say('fromSomeBackup', this.#momentAndAge(asOf));
  }

  money(amount: string | undefined, currency: string | undefined): string | undefined {
    if (amount === undefined || currency === undefined) return amount;
    return formatMoney(amount, currency, this.language.tag);
  }

  day(instant: string | undefined, timeZone = this.#timeZone): string | undefined {
    return instant && formatInstant(instant, this.language.tag, { ...DAY, timeZone });
  }

  weekday(day: string): string {
    return formatInstant(day, this.language.tag, { weekday: 'long', timeZone: 'UTC' });
  }

  /** A calendar day, such as `2027-01-05`. One that is near is given with its weekday in place of its year. */
  comingDay(day: string): string {
    const isNear = Math.abs(Date.parse(day) - Date.now()) < NEAR_MS;
    // Many languages end a short month in a point, which would meet the sentence's own.
    const month = isNear && !isPooled(this.language) ? 'long' : 'short';
    return formatInstant(day, this.language.tag, { ...(isNear ? NEAR_DAY : DAY), month, timeZone: 'UTC' });
  }

  moment(atMs: number): string {
    return formatInstant(atMs, this.language.tag, { ...MOMENT, timeZone: this.#timeZone });
  }

  period(period: Period | undefined): string | undefined {
    if (!period) return undefined;
    const [from, to] = [this.day(period.from, 'UTC'), this.day(period.to, 'UTC')];
    return period.from === OPEN_START ? this.say('periodUntil', { to }) : this.say('period', { from, to });
  }

  #momentAndAge(asOf: string) {
    return { moment: this.moment(Date.parse(asOf)), age: this.#age(Date.parse(asOf)) };
  }

  #age(atMs: number): string {
    const seconds = Math.max(1, (Date.now() - atMs) / 1_000);
    const [unit, size] = AGE_UNITS.find(([, length]) => seconds >= length) ?? (['second', 1] as const);
    return new Intl.RelativeTimeFormat(this.language.tag).format(-Math.round(seconds / size), unit);
  }
}
