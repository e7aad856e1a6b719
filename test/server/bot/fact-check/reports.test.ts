import { expect, test } from 'vitest';
import { valuesIn } from '../../../../tools/custom/reply.ts';
import { evidenceOf, newFactCheck } from './corpus.ts';

const factCheck = newFactCheck();
const problems = (reply, orders, data) =>
  factCheck.check(reply, evidenceOf({ orders, reports: [valuesIn(data)] }));

const SCAN = {
  status: 'OUT_FOR_DELIVERY',
  delivered: false,
  expected: '2026-10-09',
  lastMile: { carrier: 'USPS', number: '9400111899223100001234' },
  events: [
    { at: '2026-10-07T14:05:00Z', text: 'Arrived at the sorting hub', place: 'Round Rock' },
    { at: '2026-10-06T15:00:00Z', text: 'Not delivered: the gate was locked' },
  ],
};
const ACCOUNT = { points: 1250, credit: '12.50', discount: 15, voucher: 'WELCOME-2291', validDays: 45 };

test.each([
  'Your parcel is out for delivery.',
  'Order A-1042 is out for delivery, and is expected on October 9.',
  'It should arrive on Friday.',
  'Your order arrived at the sorting hub in Round Rock on October 7.',
  'USPS has the last stretch, with the tracking number 9400111899223100001234.',
  '预计 10 月 9 日送达。',
])("a carrier's scan supports: %s", (reply) => {
  expect(problems(reply, ['A-1042'], SCAN)).toEqual([]);
});

test.each([
  'Your order has been delivered.',
  'It is expected on October 12.',
  'It should arrive on Monday.',
  'It will arrive in 9 days.',
  'Your parcel is held at customs.',
  'Your parcel has been packed.',
  'It is with FedEx.',
  'The tracking number is 9400111899223100009999.',
  'I have redirected your parcel.',
])("a carrier's scan does not support: %s", (reply) => {
  expect(problems(reply, ['A-1042'], SCAN)).not.toEqual([]);
});

test.each([
  'You have 1,250 points.',
  'You have 1250 points and a balance of $12.50.',
  'Your voucher WELCOME-2291 gives 15% off, and is valid for 45 days.',
])('an account supports: %s', (reply) => {
  expect(problems(reply, [], ACCOUNT)).toEqual([]);
});

test.each([
  'You have a balance of $21.50.',
  'Your voucher gives 20% off.',
  'Your voucher is WELCOME-2292.',
  'Order A-1042 was refunded $12.50.',
  'The total of order A-1042 is $12.50.',
])('an account does not support: %s', (reply) => {
  expect(problems(reply, ['A-1042'], ACCOUNT)).not.toEqual([]);
});
