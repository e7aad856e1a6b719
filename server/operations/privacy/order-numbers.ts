/** Tells a short order number from the same digits in a street, an amount or a postal code. */

const CONTEXT_LENGTH = 24;

const ORDER_FIELD = /^(?:id|orders?(?:_?(?:id|number|no)s?)?|tracking_?number)$/i;
const ADDRESS_FIELD = /^(?:line\d|postalCode|phone)$/;

const CALLED_ORDER =
  /(?:\b(?:orders?|tracking)(?:[ _]?(?:number|no\.?|id))?(?: is| was)?|(?:[订訂][单單](?:[编編]?[号號][码碼]?)?|[单單][号號])[是为為]?)[ :：=/#＃]*$/i;
const AFTER_HASH = /(?<!\b(?:apt|apartment|unit|suite|ste|flat|room|box|building|ext)\.? ?)[#＃] ?$/i;
const ASKED_ABOUT =
  /(?:^|\b(?:where(?: is|'s|’s)|about|of|cancel|return|track|check)|查[询詢]?(?:一下)?|取消) *$/i;
const QUANTITY_OR_STREET =
  /^(?:[.,]\d| ?(?:[%$€£元块塊号號室]|(?:usd|eur|dollars?|euros?)\b)|(?: [\p{L}\d.]+){1,3} (?:st|street|ave|avenue|rd|road|blvd|lane|ln|drive|dr|way|court|ct)\b)/iu;

interface Place {
  /** The name of the field that holds the text. */
  field: string;
  text: string;
  start: number;
  end: number;
}

/** Whether the number at this place stands for an order. `wasShown`: that order's card is in the conversation. */
export function standsForOrder({ field, text, start, end }: Place, wasShown: boolean): boolean {
  if (ORDER_FIELD.test(field)) return true;
  const before = text.slice(Math.max(start - CONTEXT_LENGTH, 0), start);
  const after = text.slice(end, end + 2 * CONTEXT_LENGTH);
  if (ADDRESS_FIELD.test(field) || /^[.,]\d/.test(after)) return false;
  if (CALLED_ORDER.test(before)) return true;
  if (QUANTITY_OR_STREET.test(after)) return false;
  return AFTER_HASH.test(before) || (wasShown && field === 'text' && ASKED_ABOUT.test(before));
}
