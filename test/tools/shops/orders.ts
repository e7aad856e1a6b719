/** Sample orders that every kind of source can hold without losing a field. */
export const MEI = { id: '17', email: 'mei@example.com' };
export const MEI_SIGNED_IN = { sub: MEI.id, email: MEI.email };

export const daysAgo = (days) =>
  new Date(Math.floor(Date.now() / 1_000 - days * 86_400) * 1_000).toISOString().replace('.000Z', 'Z');

export const orderOf = (id, fields = {}) => ({
  id,
  status: 'processing',
  customerId: MEI.id,
  email: MEI.email,
  placedAt: daysAgo(3),
  updatedAt: daysAgo(2),
  currency: 'USD',
  total: '49.00',
  shippingCost: '4.00',
  tax: '0.00',
  paid: fields.total ?? '49.00',
  items: [{ sku: 'BT-7', name: 'Steel bottle', quantity: 2, price: '24.50' }],
  shippingAddress: {
    name: 'Mei Lin',
    line1: '1 Sample St',
    city: 'Austin',
    region: 'TX',
    postalCode: '78701',
    country: 'US',
  },
  ...fields,
});

export const SHIPPED = orderOf('A-1042', {
  status: 'shipped',
  placedAt: daysAgo(6),
  shipments: [{ carrier: 'UPS', trackingNumber: '1Z999AA10123456784' }],
});

export const ORDERS = [
  SHIPPED,
  orderOf('A-1057', { placedAt: daysAgo(2) }),
  orderOf('A-0961', { status: 'cancelled', placedAt: daysAgo(40) }),
  orderOf('A-1050', { customerId: '23', email: 'sam@example.com' }),
];

export const manyOrders = (count) =>
  Array.from({ length: count }, (_, index) =>
    orderOf(`B-${index}`, { customerId: '31', email: 'ana@example.com' }),
  );
