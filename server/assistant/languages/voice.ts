import type { Order } from '../../../tools/orders/order.ts';
import type { Language } from './en.ts';

const AGE_UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

/** The built-in sentences in one customer's language and time zone. */
export class Voice {
  readonly says: Language['says'];
  readonly #tag: string;
  readonly #timeZone: string;

  constructor(language: Language, timeZone: string) {
    this.says = language.says;
    this.#tag = language.tag;
    this.#timeZone = timeZone;
  }

  status({ id, status, shipments = [] }: Order): string {
    const tracking = shipments.flatMap(({ trackingNumber, carrier }) =>
      trackingNumber ? this.says.tracking(trackingNumber, carrier) : [],
    );
    return [this.says.statuses[status](id), ...tracking].join(' ');
  }

  backupNotice(asOf: string, backAtMs?: number): string {
    const source = this.says.fromBackup(this.#moment(Date.parse(asOf)), this.#age(Date.parse(asOf)));
    return backAtMs ? `${source} ${this.says.backAfterMaintenance(this.#moment(backAtMs))}` : source;
  }

  #moment(atMs: number): string {
    return new Date(atMs).toLocaleString(this.#tag, {
      timeZone: this.#timeZone,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
    });
  }

  #age(atMs: number): string {
    const seconds = Math.max(1, (Date.now() - atMs) / 1_000);
    const [unit, size] = AGE_UNITS.find(([, length]) => seconds >= length) ?? (['second', 1] as const);
    return new Intl.RelativeTimeFormat(this.#tag).format(-Math.round(seconds / size), unit);
  }
}
