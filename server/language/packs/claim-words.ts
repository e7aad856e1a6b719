import { z } from 'zod';

/** The states that a reply can claim, narrowest first: where two phrases start at one place, the earlier wins. */
export const STATES = [
  'untracked',
  'stopped',
  'fully_refunded',
  'refunded',
  'return_requested',
  'exchange_requested',
  'unshipped',
  'in_transit',
  'shipped',
  'delivered',
  'cancelled',
  'on_hold',
  'processing',
  'pending',
  'paid',
  'active',
] as const;
export type State = (typeof STATES)[number];

export const TIME_UNITS = [
  'minute',
  'hour',
  'day',
  'businessDay',
  'week',
  'fortnight',
  'month',
  'year',
] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const LISTS = [
  'harmless',
  'clauseBreaks',
  'conditions',
  'conditionsAfter',
  'doubts',
  'modals',
  'questions',
  'negations',
  'negationsAfter',
  'general',
  'generalAfter',
  'particular',
  'and',
  'belongsTo',
  'allOrders',
  'someOrder',
  'otherOrder',
  'newestOrder',
  'likewise',
  'examples',
  'deeds',
  'anyDeed',
  'innocentDeeds',
  'anyEvent',
  'innocentEvents',
  'unrecorded',
  'hedges',
  'offers',
  'outcomes',
  'found',
  'notFound',
  'nonexistent',
  'forNow',
  'totals',
  'refunds',
  'refundsAfter',
  'prices',
  'counted',
  'percent',
  'trackingLabels',
  'endings',
  'streets',
  'placed',
  'changeDates',
  'refundDates',
  'asOf',
  'forecasts',
  'deliveries',
  'waits',
  'to',
  'beforeDayOfMonth',
  'vagueNumbers',
  'largeNumbers',
  'ago',
  'elapsed',
  'windows',
  'retries',
  'daysOfMonth',
  'clock',
] as const;
export type List = (typeof LISTS)[number];

const phrases = z.array(z.string().min(1));
const named = z.record(z.string(), phrases).default({});

/** The `claims` section of a language file. The English file explains each list. */
export const claimWordsSchema = z
  .strictObject({
    terms: named,
    lists: z.partialRecord(z.enum(LISTS), phrases).default({}),
    states: z.partialRecord(z.enum(STATES), phrases).default({}),
    units: z.partialRecord(z.enum(TIME_UNITS), phrases).default({}),
    weekdays: z.partialRecord(z.enum(['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']), phrases).default({}),
    comingDays: named,
    currencies: named,
    carriers: named,
  })
  .prefault({});

export type ClaimWords = z.output<typeof claimWordsSchema>;
