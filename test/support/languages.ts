import { sampleOrders } from '../../server/cli/demo/sample-shop.ts';
import { fails, startModel } from './model.ts';
import { startMongo } from './mongo.ts';

/** What a customer types in each language, and a word of its backup notice. */
const TYPED = {
  en: ['Where is my order A-1042?', 'I want to cancel order #', 'I want to talk to a person', /backup/],
  'zh-Hans': ['我的订单 A-1042 到哪了？', '我要取消订单 #', '我要转人工', /备份/],
  'zh-Hant': ['我的訂單 A-1042 到哪了？', '我要取消訂單 #', '我要找真人客服', /備份/],
  es: [
    '¿Dónde está mi pedido A-1042?',
    'Quiero cancelar el pedido #',
    'quiero hablar con una persona',
    /copia/,
  ],
  de: [
    'Wo ist meine Bestellung A-1042?',
    'Ich möchte Bestellung # stornieren',
    'Ich möchte mit einem Menschen sprechen',
    /Sicherung/,
  ],
  fr: [
    'Où est ma commande A-1042 ?',
    'Je veux annuler la commande #',
    'Je veux parler à un conseiller',
    /sauvegarde/,
  ],
  ja: ['注文 A-1042 はどこですか？', '注文 # をキャンセルしたいです', '担当者と話したいです', /バックアップ/],
} as const;

/** One customer for each language, who has a shipped order and one to cancel. */
export const CUSTOMERS = Object.entries(TYPED).map(([tag, [where, cancel, person, backupWord]], at) => {
  const [shipped, open] = [`A-20${at}1`, `A-20${at}2`];
  const claims = { sub: `c_${tag}`, email: `${tag.toLowerCase()}@example.com`, name: 'Mei Lin' };
  return {
    tag,
    claims,
    shipped,
    open,
    where: where.replace('A-1042', shipped),
    cancel: cancel.replace('#', open),
    person,
    backupWord,
  };
});

/** The options of a shop with those customers' orders in MongoDB, and a model that only fails. */
export async function failingShop() {
  const orders = CUSTOMERS.flatMap(({ claims: { sub, email }, shipped, open }) =>
    Object.entries({ 'A-1042': shipped, 'A-1057': open }).map(([like, id]) => ({
      ...sampleOrders().find((order) => order.id === like),
      id,
      customerId: sub,
      email,
    })),
  );
  const model = await startModel(fails(503));
  model.probe = fails(503);
  return {
    orders,
    model,
    mongo: await startMongo(),
    settings: { orders: { hedgeMs: 200, deadlineMs: 1_000 } },
  };
}
