import { typed } from './words.ts';

const CODES = new Set(Intl.supportedValuesOf('currency'));

const SIGNS = new Map(
  Object.entries({
    AUD: ['A$', 'AU$'],
    BRL: ['R$'],
    CAD: ['CA$', 'C$'],
    CHF: ['SFR'],
    CNY: ['RMB', 'CN¥', '人民币', '人民幣'],
    CZK: ['KČ'],
    EUR: ['€', 'EURO', '欧元', '歐元'],
    GBP: ['£', '英镑', '英鎊'],
    HKD: ['HK$', '港币', '港幣', '港元'],
    IDR: ['RP'],
    ILS: ['₪'],
    INR: ['₹'],
    JPY: ['円', '日元', '日圓'],
    KRW: ['₩', '원'],
    MXN: ['MX$'],
    NZD: ['NZ$'],
    PHP: ['₱'],
    PLN: ['ZŁ'],
    RON: ['LEI'],
    RUB: ['₽', 'РУБ'],
    SGD: ['S$'],
    THB: ['฿'],
    TRY: ['₺', 'TL'],
    TWD: ['NT$', 'NTD', '新台币', '新台幣', '新臺幣', '台幣'],
    UAH: ['₴', 'ГРН'],
    USD: ['US$', '美元', '美金'],
    VND: ['₫'],
  }).flatMap(([code, signs]) => signs.map((sign) => [sign, code])),
);

/** Signs that several currencies use. */
const SHARED_SIGNS = ['$', '¥', '元', 'KR', 'FR', 'RS'];

/** Each currency's decimals, kept because a number format is slow to make. */
const decimals = new Map<string, number | undefined>();

const signOf = (written: string) => typed(written).toUpperCase();

/** The ISO code for a currency sign or name; undefined if it is unknown or several currencies share it. */
export function currencyOf(written: string): string | undefined {
  const sign = signOf(written);
  return CODES.has(sign) ? sign : SIGNS.get(sign);
}

/** Whether a sign or name stands for a currency with no decimals, such as the yen. */
export function isWholeCurrency(written: string): boolean {
  const currency = currencyOf(written);
  if (!currency) return false;
  if (!decimals.has(currency)) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    decimals.set(currency, format.resolvedOptions().maximumFractionDigits);
  }
  return decimals.get(currency) === 0;
}

export function isSharedSign(written: string): boolean {
  return SHARED_SIGNS.includes(signOf(written));
}

export function isCurrencySign(written: string): boolean {
  return /^\p{Sc}$/u.test(written) || isSharedSign(written) || currencyOf(written) !== undefined;
}
