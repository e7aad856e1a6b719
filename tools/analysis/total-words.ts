/** The words with which tables label their totals. They only lower the proof that a total needs. */
import { foldCase } from '../unicode.ts';

const TOTALS = [
  '(?:grand ?|sub ?|del)?tota(?:l|ls|le|les|li|al|ux|is|lt)|subtotaal|eindtotaal|sum|overall',
  '(?:gesamt|zwischen|end|teil)(?:summe|ergebnis|betrag)|(?:ins)?gesamt|summe|ergebnis',
  'somme|somma|soma|suma|(?:del)?summa|i alt|yhteensä|kokku|kopā|iš viso',
  'razem|ogółem|łącznie|celkem|součet|spolu|skupaj|ukupno|összesen|toplam|σύνολο',
  'итого?|всего|разом|всього|общо|jumlah|tổng(?: cộng)?|कुल|المجموع|الإجمالي|סה["״]כ',
].join('|');
const UNSPACED = '[合总總総小][计計]|总和|總和|汇总|集計|합계|총계|소계|รวม';
const AVERAGES =
  'average|mean|median|minimum|maximum|durchschnitt|mittelwert|moyenne|promedio|gemiddelde|平均值?';

const MENTION = new RegExp(String.raw`(?<!\p{L})(?:${TOTALS})(?!\p{L})|${UNSPACED}`, 'iu');
const WHOLE = new RegExp(`^(?:${TOTALS}|${UNSPACED}|${AVERAGES})$`, 'iu');

/** Chinese labels are often spaced out, as in `合 计`. */
const bare = (label: string) => foldCase(label.slice(0, 200)).replace(/(?<=\p{sc=Han})\s+/gu, '');

export const mentionsTotal = (label: string) => MENTION.test(bare(label));

/** Whether a label is nothing but a word for a total or an average. */
export const isSummaryWord = (label: string) => WHOLE.test(bare(label).replace(/^\P{L}+|[\s:.*]+$/gu, ''));
