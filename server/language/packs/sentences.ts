import { Liquid, type Template } from 'liquidjs';
import { z } from 'zod';
import { causeOf } from '../../../fallbacks/cause.ts';
import { CHANGE_KINDS, ORDER_STATUSES, type OrderStatus } from '../../../tools/orders/order.ts';

/** Every built-in sentence, with the values that a language's wording of it may use. */
const SENTENCES = {
  greeting: ['name', 'shop'],
  welcome: [],
  outOfScope: [],
  unclear: [],
  didNotCatch: [],
  anythingElse: [],
  stopped: [],
  fileReceived: [],
  fileForPerson: [],
  fileKept: [],

  handedOff: [],
  handedOffInOutage: [],

  placeInQueue: ['place'],
  closedUntil: ['moment'],
  nobodyAvailable: [],
  takingLonger: [],
  askForReplyEmail: [],
  replyByEmail: ['email'],
  emailNoted: ['email'],
  confirmEmail: ['email', 'current'],
  useThatEmail: [],
  notThatEmail: [],
  emailKept: ['email'],
  emailWithdrawn: ['email'],
  emailAgain: [],
  retypeEmail: [],
  secretHidden: [],
  botMeanwhile: [],
  backWithBot: [],
  askForRating: [],
  thanksForRating: [],
  emailSubject: ['shop'],
  emailQuote: [],
  emailFooter: [],

  fromBackup: ['moment', 'age'],
  fromSomeBackup: ['moment', 'age'],
  olderHidden: [],
  outOfSight: ['order'],
  listOutOfSight: ['period'],
  backAfterMaintenance: ['moment'],
  listMayBeIncomplete: [],

  tracking: ['number', 'carrier', 'url'],
  allOnRecord: [],
  placed: ['day', 'total'],
  whichOrder: [],
  askForOrderAndEmail: [],
  askForOrder: [],
  askForEmail: ['order'],
  notFound: ['order'],
  unconfirmed: ['order'],
  tooManyAttempts: [],
  signInExpired: [],
  signInForHistory: [],

  period: ['from', 'to'],
  periodUntil: ['to'],
  history: ['count', 'period', 'hasItem', 'item'],
  historyLine: ['order', 'day', 'total', 'status', 'items'],
  noOrders: ['period'],
  listUnconfirmed: ['period'],
  more: ['count'],
  undated: ['count'],

  refund: ['order', 'amount', 'day'],
  noRefundOn: ['order'],
  noRefunds: [],
  refundsUnconfirmed: [],

  fromArticle: ['title', 'text'],
  noArticle: [],

  refundOwed: ['order', 'amount', 'day'],

  askReturnOrExchange: [],
  askForReason: [],
  askForAddress: ['order'],
  askForCity: [],
  askForRegion: [],
  askForPostalCode: [],
  askForItem: ['order'],
  askForMoreItems: ['order', 'items'],
  askForQuantity: ['item'],
  askForVariant: ['item'],
  noOtherVariant: ['item'],

  pleaseConfirm: ['kind', 'order'],
  useTheCard: ['request'],
  cardItem: ['quantity', 'item', 'replacement'],
  cardReason: ['reason'],
  cardRefund: ['amount'],
  cardPayment: ['amount'],
  cardSamePrice: [],
  cardUnpaid: [],
  cardRefundUnknown: [],
  cardDeclined: ['order'],
  cardExpired: ['order'],
  cardReplaced: [],

  queued: [],
  queuedInOutage: [],
  awaitingApproval: [],
  approved: [],
  turnedDown: ['order', 'reason'],
  passedToStaff: [],
  outcomeUnknown: [],
  callDone: ['request'],
  changePending: ['request'],
  refundToFollow: ['amount'],
  nothingToRefund: [],
  refundToWorkOut: [],
  totalAltered: [],
  paymentToFollow: ['amount'],
  notMade: [],
  staffTold: [],

  changeNeedsStaff: ['order'],
  changeClashes: ['order'],
  pastWindow: ['order', 'days', 'day'],
  swappedBefore: ['order'],
  outOfStock: ['item'],
  sameAddress: ['order'],
  orderChanged: ['order'],
  refundAfterReturn: ['amount'],
  whatCanChange: [],
  onlyWholeOrders: ['order'],
  withdrawWithStaff: [],
  noSuchVariant: ['item'],
  alreadyCancelled: ['order'],
  onceDelivered: ['isExchange', 'days'],
  correction: ['order'],
  correctionGone: ['order'],

  signInToChange: [],
  codeSent: ['email'],
  codeAccepted: [],
  codeWrong: ['count'],
  codeSpent: [],
  tooManyCodes: [],
  codeSubject: ['shop'],
  codeLetter: ['code'],

  hello: ['name'],
  goodbye: [],
  thanks: [],
  glad: [],
  noProblem: [],
  sorry: [],
  sorryToHear: [],
  sorryUpset: [],
  sorryWait: [],
  sorryNotArrived: [],
  sorryDamaged: [],
  sorryFaulty: [],
  sorryWrongItem: [],
  sorryMissingItem: [],
  sorryFit: [],
  sorryAskedAgain: [],
  automated: [],
  canDo: [],
  nothingChanged: [],
  contactDetails: ['details'],
  offerPerson: [],

  withDetail: ['name', 'detail'],
  unnamedItem: [],
  moreItems: ['count'],
  deliveredOn: ['order', 'day'],
  isDue: ['day'],
  wasDue: ['day'],
  notShippedYet: ['lacksDate', 'lacksTracking', 'isTracked'],
  shippedWithout: ['lacksDate', 'lacksTracking', 'isTracked'],
  orderHas: ['order', 'items', 'isAll'],
  orderHasList: ['order', 'isAll'],
  itemAtPrice: ['item', 'price', 'quantity'],
  orderTotal: ['order', 'amount', 'isZero'],
  orderPaid: ['order', 'amount', 'isZero'],
  orderShippingCost: ['order', 'amount', 'isZero'],
  orderDiscount: ['order', 'amount', 'isZero'],
  orderTax: ['order', 'amount', 'isZero'],
  placedOn: ['order', 'day'],
  paidWith: ['order', 'method'],
  addressedTo: ['order', 'address'],
  signInToSee: ['order'],
  notOnRecord: ['field', 'order'],
  fieldItems: [],
  fieldPrices: [],
  fieldTotal: [],
  fieldPaid: [],
  fieldShippingCost: [],
  fieldDiscount: [],
  fieldTax: [],
  fieldPlaced: [],
  fieldPaymentMethod: [],
  fieldAddress: [],
  someOrders: ['count'],
  noOrderWith: ['hasItem', 'item', 'period', 'isSure'],

  inStock: ['item', 'price', 'count'],
  soldOut: ['item'],
  alsoSoldOut: ['variants'],
  comesIn: ['product', 'variants', 'price', 'isInstead'],
  comesInList: ['product', 'price', 'isInstead'],
  variantLine: ['variant', 'price'],
  priceOf: ['item', 'price'],
  noPrice: ['item'],
  noSuchOption: ['item', 'option'],
  fromDescription: ['item', 'text'],
  noDescription: ['item'],
  noSuchProduct: ['topic'],
  productUnconfirmed: ['topic'],

  theOrder: ['order'],
  theOrders: ['orders'],
  theProduct: ['item'],
  yourItem: ['item'],
  times: ['quantity', 'item'],
  sumOf: ['things', 'amount'],
  beforeRefunds: [],
  someSoldOut: ['things'],
  difference: ['amount', 'cheaper', 'dearer', 'low', 'high'],
  noDifference: ['amount', 'cheaper', 'dearer', 'low', 'high'],
  cheapest: ['isWholeRange', 'product', 'things', 'count', 'inStock', 'winners', 'ties', 'amount'],
  dearest: ['isWholeRange', 'product', 'things', 'count', 'inStock', 'winners', 'ties', 'amount'],
  countOf: ['count', 'things'],
  countOfOptions: ['product', 'count', 'inStock', 'isWholeRange'],

  sendTheRest: [],
  wouldRefund: ['amount', 'count'],
  wouldNeedApproval: [],
  offerChange: [],
  sendBackInstead: ['isExchange'],
  cancelInstead: [],
  confirmRequest: [],

  dataFound: [],
  noData: [],
  valueYes: [],
  valueNo: [],
  noInformation: ['topic'],
  cannotRefund: [],
  cannotReplace: [],
  cannotDiscount: [],
  cannotAddItems: [],
  cannotRemoveItems: [],
  cannotChangeDelivery: [],
  cannotContactCarrier: [],
  cannotChangePayment: [],
  cannotChangeAccount: [],
  cannotPlaceOrder: [],
  cannotSendDocument: [],
  cannotAlert: [],
  cannotUndo: [],
  cannotDo: [],
  cannotShowOthers: [],

  askForOrderEmail: [],
  askToSignIn: [],
  askForProduct: [],
  askForNewAddress: [],
  askForItems: ['order', 'items'],
  askWhichVariant: ['item'],
  askForPhoto: [],
  askForDetails: [],
  askWhatHelp: [],
  askForPerson: [],
  askAnythingElse: [],

  chooseCancel: [],
  chooseAddress: [],
  chooseReturnOrExchange: [],
  chooseReturn: [],
  chooseExchange: [],
  chooseEverything: [],
  chooseNoMore: [],
  chooseOrderStatus: [],
  chooseOrderHistory: [],
  chooseRefundStatus: [],
  choosePerson: [],
  chooseNo: [],
} as const;

export type SentenceName = keyof typeof SENTENCES;

export type ValuesOf<Name extends SentenceName> = (typeof SENTENCES)[Name] extends readonly []
  ? []
  : [values: Record<(typeof SENTENCES)[Name][number], string | number | boolean | undefined>];

type Sentence = (values?: object) => string;

const liquid = new Liquid({ strictFilters: true, templates: {} });

function sentence(values: readonly string[]) {
  return z.string().transform((source, context): Sentence => {
    let template: Template[] = [];
    try {
      template = liquid.parse(source);
    } catch (error) {
      context.addIssue(causeOf(error));
    }

    const unknown = liquid.globalVariablesSync(template).find((name) => !values.includes(name));
    if (unknown) context.addIssue(`there is no value "${unknown}" here`);
    return (given) => liquid.renderSync(template, given);
  });
}

function table<Key extends string, Value>(keys: readonly Key[], schemaOf: (key: Key) => z.ZodType<Value>) {
  const shape = Object.fromEntries(keys.map((key) => [key, schemaOf(key)]));
  return z.strictObject(shape).transform((parsed) => parsed as Record<Key, Value>);
}

export const saysSchema = table(Object.keys(SENTENCES) as SentenceName[], (name) =>
  sentence(SENTENCES[name]),
);

export const statusesSchema = table<OrderStatus, { label: string; says: Sentence }>(ORDER_STATUSES, () =>
  z.strictObject({ label: z.string(), says: sentence(['order']) }),
);

const changeWordings = z.strictObject({
  title: sentence(['order']),
  can: sentence(['order', 'items', 'day', 'untilShipped']),
  done: sentence(['order']),
  cannot: sentence(['order']),
});

export type ChangeWording = keyof typeof changeWordings.shape;

export const changesSchema = table(CHANGE_KINDS, () => changeWordings);
