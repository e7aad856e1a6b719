/** A line of a document. Every format is read into lines, so that one rule finds the questions in all of them. */
export interface Line {
  /** Empty between paragraphs. */
  text: string;
  /** The level of a heading: 0 for an exported article's title, 1 to 6 as in HTML, and more for what lies below. */
  level?: number;
  /** The bold text with which the line opens. */
  bold?: string;
}

/** The level of a label that groups questions, and of a question. Both lie below every heading of HTML. */
export const GROUP_LEVEL = 7;
export const QUESTION_LEVEL = 8;

export const linesOfText = (text: string): Line[] =>
  text.split(/\r\n?|[\n\f\u2028]/).map((line) => ({ text: line.replaceAll('\u00A0', ' ').trimEnd() }));
