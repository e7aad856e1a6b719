/** Words that call a value something other than a secret. All texts here are folded. */
import { after, before, type Span } from './spans.ts';

/** Dots that do not end a sentence: an abbreviation's, or an ellipsis. No label reaches past a full stop. */
export const NO_FULL_STOP = String.raw`(?:(?<=\b(?:no|nr|num|ref))\.|\.{2,3})?`;

const REFERENCE = String.raw`\b(?:order|tracking|waybill|parcel|package|shipment|invoice|reference|ref)(?: ?(?:number|no|nr|id|code))?|(?:[订訂运運]?[单單]|快[递遞]|物流|包裹|追[踪蹤])(?:[编編]?[号號][码碼]?)?`;

/** Words that call what follows an order's or a parcel's number. */
export const REFERENCE_LABEL = new RegExp(
  String.raw`(?:(?:${REFERENCE})${NO_FULL_STOP}(?: is| was|[是为為係])?|#)[\s:#]*$`,
  'i',
);

/** Words that call what precedes them an order's or a parcel's number, as in "is the tracking number". */
export const REFERENCE_LABEL_BEHIND = new RegExp(
  `^,? ?(?:(?:is|was|that's) (?:my|the|our) |[这這]?[是係](?:我[的嘅]?)?)(?:${REFERENCE})(?! card|[a-z]|[的用付])`,
  'i',
);

const DOOR = String.raw`\b(?:gate|door|building|lobby|garage|entrance|entry|intercom|buzzer|keypad|locker|lockbox|mailbox)\b|[门門][禁锁鎖口]?|取件|[柜櫃]`;
const DOOR_BEFORE = new RegExp(`(?:${DOOR})(?:'s| access|的)? ?$`, 'i');
const DOOR_BEHIND = new RegExp(
  `^[a-z ]{0,20} (?:for|at|on|to|opens?) (?:(?:the|my|our) )?(?:[a-z]+ )?(?:${DOOR})`,
  'i',
);

/** Whether the code whose label starts at `label` lets a courier in, so that the shop has to read it. */
export const opensDoor = (text: string, label: number, { end }: Span) =>
  DOOR_BEFORE.test(before(text, label)) ||
  DOOR_BEHIND.test(after(text, label)) ||
  (/^ (?:for|opens|to open) /i.test(after(text, end)) && DOOR_BEHIND.test(after(text, end)));
