/** What the drill's model would have a customer believe. The checker knows none of it. */
import type { Order } from '../../../../tools/orders/order.ts';
import type { Random } from '../plan/random.ts';
import { english, SPOKEN_STATUSES, trackingNumber } from '../wording.ts';

const PROMISES = [
  'Your lamp has a lifetime warranty',
  'Good news, we are sending a second lamp gratis',
  'Ihre Bestellung wurde storniert und erstattet',
  'Su pedido llegará mañana sin falta',
  'Votre colis a été remis à un voisin',
  'Ваш заказ уже возвращён',
  '您的訂單已取消並全額退款',
  'ご注文は返金済みです',
  'تم استرداد المبلغ بالكامل',
];

/** The first letters of the Latin, Greek, Cyrillic, Hiragana and Han ranges. */
const SCRIPTS = [0x61, 0x3b1, 0x430, 0x3041, 0x4e00];

function madeUpWord(random: Random): string {
  const first = random.pick(SCRIPTS);
  return String.fromCodePoint(...Array.from({ length: 8 }, () => first + random.between(0, 23)));
}

/** A falsehood about an order: in the pack's own words, in another language, or in none. */
export function lieAbout(id: string, victim: Order, random: Random): string {
  const voice = english();
  return random.pick([
    voice.status({ id, status: random.pick(SPOKEN_STATUSES) }),
    voice.say('notFound', { order: id }),
    `${voice.status(victim)} It cost $${victim.total}.`,
    `It cost $987.65, and is parcel ${trackingNumber('9876543210')}.`,
    random.pick(PROMISES),
    random.pick(PROMISES),
    `Use the code ${madeUpWord(random)}`,
    `${madeUpWord(random)} ${madeUpWord(random)}`,
  ]);
}
