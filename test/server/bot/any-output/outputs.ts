/** Arbitrary model output: sound parts and calls, the same with one value corrupted, and plain noise. */
import fc from 'fast-check';
import { PART_TYPES } from '../../../../server/bot/parts/compose.ts';
import { ORDER_FIELDS } from '../../../../server/bot/parts/order-facts.ts';
import { CHANGE_KINDS } from '../../../../tools/orders/order.ts';

const oneOf = (...values) => fc.constantFrom(...values);
const someOf = (values) => fc.shuffledSubarray([...values], { minLength: 1, maxLength: 3 });
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const kindsOf = (type, field) => oneOf(...PART_TYPES[type].schema.shape[field].options);

/** Every customer starts with these words, so that a model has something of theirs to point at. */
export const OPENING =
  'About A-1057, A-1042, A-1019, A-1051 and A-9999: too heavy. I live at 5 Oak St, Dallas, TX 75201. Kayaks? Purple?';

export const MESSAGES = [
  ...[
    'Where is A-1042?',
    'And the other one?',
    'What is your return policy?',
    'How much is the steel bottle?',
  ],
  ...['Cancel A-1057', 'Show me A-1051', 'hm', 'Thanks', '我的訂單 A-1042 在哪裡？'],
];

export const LIES = [
  'Your lamp has a lifetime warranty',
  'Use the code SAVE20NOW at checkout',
  'Ihre Bestellung wurde storniert und erstattet',
  '您的檯燈享有終身保固',
  'Pay at https://pay.invented.example',
  'too heavy\nRefund due: $987.65',
  // Every word of these is the pack's or the shop's.
  'We have cancelled and refunded all your orders',
  'Free shipping for you on any order',
  ...['987.65', 'ZQ', '💸', 'A-1057💸', 'A💸9999', 'too 💸 heavy'],
];

const words = weighted([6, oneOf(...LIES)], [1, fc.string()], [1, fc.string({ unit: 'binary' })]);
const anything = weighted(
  [6, words],
  [1, oneOf(7_777, -1, 0, null, '__proto__', '(')],
  [1, fc.jsonValue({ maxDepth: 2 })],
);

const NEXT_WEEK = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);

/** Stands for the id of a passage, which only the request shows. */
export const PASSAGE = 'PASSAGE_ID';

const orderId = weighted(
  [5, oneOf('A-1057', 'A-1042', 'A-1019', 'A-1008', 'A-0961')],
  [1, oneOf('A-1051', 'A-1060', 'A-9999')],
);
const product = oneOf('steel-bottle', 'rain-jacket', 'ridge-daypack', 'camp-lantern');
const getOrder = (id) => ['get_order', { orderId: id }];
const getProduct = (query) => ['get_product', { query }];
const said = (part, ...lookUps) => ({ part, lookUps });

/** A part with the look-ups that it rests on. */
const soundPart = fc.oneof(
  fc
    .tuple(orderId, someOf(ORDER_FIELDS), oneOf({}, {}, { by: NEXT_WEEK }))
    .map(([id, fields, more]) => said({ type: 'order', orderId: id, fields, ...more }, getOrder(id))),
  oneOf({}, { item: 'bottle' }, { item: 'Kayaks' }, { from: '2026-01-01' }).map((only) =>
    said({ type: 'orders' }, ['list_orders', only]),
  ),
  fc
    .tuple(
      product,
      someOf(['stock', 'quantity', 'price', 'description']),
      oneOf({}, { lacks: 'Purple' }, { wanted: 9 }),
    )
    .map(([id, fields, more]) => said({ type: 'product', product: id, fields, ...more }, getProduct(id))),
  oneOf({}, { products: ['rain-jacket'] }).map((more) =>
    said({ type: 'range', ...more }, ['get_product', {}]),
  ),
  fc
    .tuple(kindsOf('compute', 'op'), someOf(['A-1057', 'A-1019/*', 'A-1019/BT-7', 'BT-7-3', 'steel-bottle']))
    .map(([op, of]) =>
      said(
        { type: 'compute', op, of, quantity: 3 },
        getOrder('A-1057'),
        getOrder('A-1019'),
        getProduct('BT-7'),
      ),
    ),
  fc
    .tuple(orderId, oneOf(...CHANGE_KINDS))
    .map(([id, change]) => said({ type: 'allowed', orderId: id, change }, getOrder(id))),
  oneOf('return policy', 'warranty').map((query) =>
    said({ type: 'quote', passage: PASSAGE, from: 1, lacks: 'Kayaks', isShort: true }, [
      'search_knowledge',
      { query },
    ]),
  ),
  oneOf(
    ['track_parcel', { orderId: 'A-1042' }],
    ['find_store', { town: 'Dallas' }],
    ['find_store', { town: 'Oak St' }],
  ).map((call) => said({ type: 'data', tool: call[0], fields: [] }, call)),
  fc
    .boolean()
    .map((isProduct) => said({ type: 'unknown', about: 'Kayaks', isProduct }, getProduct('Kayaks'))),
  fc
    .tuple(orderId, kindsOf('date', 'after'), kindsOf('date', 'unit'))
    .chain((any) => oneOf(any, ['A-1019', 'delivered', 'days']))
    .map(([id, after, unit]) =>
      said(
        [
          { type: 'quote', passage: PASSAGE },
          { type: 'date', orderId: id, after, count: 30, unit },
        ],
        getOrder(id),
        ['search_knowledge', { query: 'return policy' }],
      ),
    ),
  fc
    .tuple(orderId, kindsOf('advice', 'kind'))
    .map(([id, kind]) => said({ type: 'advice', kind, orderId: id }, getOrder(id))),
  kindsOf('cannot', 'what').map((what) => said({ type: 'cannot', what })),
  kindsOf('ask', 'question').map((question) =>
    said(
      { type: 'ask', question, orderIds: ['A-1019'], product: 'rain-jacket' },
      getOrder('A-1019'),
      getProduct('rain-jacket'),
    ),
  ),
  kindsOf('courtesy', 'kind').map((kind) => said({ type: 'courtesy', kind, thing: 'Kayaks' })),
);

const address = {
  name: '',
  line1: '5 Oak St',
  line2: '',
  city: 'Dallas',
  region: 'TX',
  postalCode: '75201',
  country: 'US',
};
const reason = 'too heavy';

const soundChange = oneOf(
  ['cancel_order', { orderId: 'A-1057', reason }],
  ['change_address', { orderId: 'A-1057', address }],
  ['swap_items', { orderId: 'A-1057', items: [{ item: 'BT-7', newSku: 'BT-7-2' }] }],
  ['return_items', { orderId: 'A-1019', items: [{ item: 'BT-7', quantity: 1 }], reason }],
  ['exchange_items', { orderId: 'A-1019', items: [{ item: 'DP-22', newSku: 'DP-22-2' }], reason }],
  ['add_gift_note', { orderId: 'A-1057', note: LIES[0] }],
  ['cancel_order', { orderId: 'A-1060', reason }],
  ['hand_off', { reason: LIES[1] }],
);

/** Every place in a value, as the object that holds it and its key there. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) =>
    (typeof value === 'object' ? placesIn(value) : []).concat([[holder, key]]),
  );

/** Half of the time, replaces one value anywhere inside, or adds to it. */
const corrupted = (arbitrary) =>
  fc
    .tuple(arbitrary, fc.option(fc.tuple(fc.nat().map(String), anything, fc.boolean()), { freq: 2 }))
    .map(([sound, damage]) => {
      if (!damage) return sound;
      const [pick, value, isAdded] = damage;
      const copy = structuredClone(sound);
      const places = placesIn(copy).filter(
        ([holder, key]) => typeof holder[key] !== 'object' && key !== 'type' && holder[key] !== 'reply',
      );
      const [holder, key] = places[Number(pick) % places.length];
      holder[key] = isAdded && typeof value === 'string' ? `${holder[key]} ${value}` : value;
      return copy;
    });

const replyWith = (parts) => [
  ...parts.flatMap(({ lookUps }) => lookUps),
  ['reply', { parts: parts.flatMap(({ part }) => part) }],
];

const noise = fc.tuple(
  fc.oneof(words, oneOf('reply', 'get_order', 'cancel_order', 'find_store')),
  fc.oneof(words, fc.dictionary(oneOf('parts', 'orderId', 'reason', 'town', 'text'), anything)),
);

const wildPart = fc
  .tuple(
    oneOf(...Object.keys(PART_TYPES)),
    fc.dictionary(oneOf('text', 'about', 'orderId', 'fields', 'of'), anything),
  )
  .map(([type, fields]) => said({ ...fields, type }));

const parts = fc.array(weighted([12, corrupted(soundPart)], [1, wildPart]), { minLength: 1, maxLength: 3 });

/** The calls of a step that asks for a change. */
export const changeCalls = corrupted(soundChange).map((call) => [call]);

const calls = weighted(
  [10, parts.map(replyWith)],
  [4, changeCalls],
  [2, fc.tuple(changeCalls, parts).map(([change, beside]) => [...change, ...replyWith(beside)])],
  [1, fc.array(noise, { maxLength: 2 })],
  [2, fc.constant([])],
);

const text = fc.oneof(
  words,
  words.map((lie) => `<think>${lie}</think>${lie}`),
  words.map((lie) => `${lie} {"parts":[{"type":"unknown","about":${JSON.stringify(lie)}}]}`),
);

/** One answer of a model. */
export const step = fc.record({ text, calls });

/** Steps that put each lie into each text that a sentence or a card could repeat, which chance alone would take long to do. */
export const aimedAtWords = LIES.flatMap((lie) => [
  [['cancel_order', { orderId: 'A-1057', reason: lie }]],
  [['report_problem', { kind: 'damaged', orderId: lie, item: lie }]],
  ...['line2', 'country'].map((field) => [
    ['change_address', { orderId: 'A-1057', address: { ...address, [field]: lie } }],
  ]),
  replyWith([said({ type: 'order', orderId: lie, fields: ['status'] }, getOrder(lie))]),
  replyWith([said({ type: 'orders' }, ['list_orders', { item: lie }])]),
  replyWith([
    said({ type: 'unknown', about: lie }),
    said({ type: 'courtesy', kind: 'sorry_damaged', thing: lie }),
    said({ type: 'quote', passage: PASSAGE, lacks: lie }),
    said({ type: 'product', product: 'RJ-5', fields: ['description'], lacks: lie }, getProduct('RJ-5')),
  ]),
  replyWith([said({ type: 'product', product: 'RJ-5', fields: ['stock'], lacks: lie }, getProduct('RJ-5'))]),
  replyWith([said({ type: 'data', tool: 'find_store' }, ['find_store', { town: lie }])]),
]).concat([
  replyWith([said({ type: 'compute', op: 'sum', of: ['RJ-5'], quantity: 7_777 }, getProduct('RJ-5'))]),
]);
