/** How a question and its answer are written, in every language that Holdline speaks. */

export const MAX_QUESTION_LENGTH = 300;

const QUESTION_END = /(?:[?？؟][!！]?|(?:[でま]すか|でしょうか|ませんか|[でま]したか|[吗嗎呢])[。．.]?)$/;

const NUMERAL = '[\\d０-９一二三四五六七八九十]{1,3}';

/** A label such as `Q:`, `Frage 2.`, `【问】` or `Q3`. */
function label(words: string): RegExp {
  const name = `(?:${words}) ?(?:${NUMERAL})?`;
  return new RegExp(
    `^(?:[【［[(（]${name}[】］\\])）][:：]?|${name}(?:\\s?[:：.．、)）]|\\s[-–—]\\s|[\\t\\u3000])|(?:${words})${NUMERAL}\\s|${name} (?=[\\u3040-\\u9fff].*[\\u3040-\\u30ff。？]))\\s*`,
    'i',
  );
}

export const QUESTION_LABEL = label('question|frage|pregunta|问题|問題|質問|[qｑfp问問]');
export const ANSWER_LABEL = label('answer|ans|antwort|respuesta|r[ée]ponse|回答|答案|答え|[aａr答]');

/** A list's number, such as `1.`, `2.3`, `(4)` or `五、`. */
export const NUMBER = new RegExp(
  `^(?:\\d{1,2}(?:\\.\\d{1,2})+\\.?\\s|[(（]?${NUMERAL}(?:[.．](?!\\d)|[)）、:：]|\\t| [-–] )|[①-⑳])\\s*`,
);

export const BULLET = /^[-*•·▪●■◆]\s+/;

export const SENTENCE_END = /[.!。！…]["”’)）」]?$/;

export const isQuestion = (text: string) => text.length <= MAX_QUESTION_LENGTH && QUESTION_END.test(text);

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** A question without the bullet, number and label before it. Other text is returned as it is. */
export const bareQuestion = (text: string) =>
  isQuestion(text) ? text.replace(BULLET, '').replace(NUMBER, '').replace(QUESTION_LABEL, '') : text;
