import type { Document } from './document.ts';
import { linesOfText } from './lines.ts';
import { sectionsOf } from './outline.ts';
import { isQuestion, QUESTION_LABEL } from './question-marks.ts';

/** A short first line that is not a sentence, and is underlined or stands alone. */
const TITLE = /^(.{0,119}[^\s.。:：,，!！])[ \t]*\n(?:[=-]{3,}[ \t]*\n|\s*\n)/;

export function readText(source: string): Document {
  const text = source.trim();
  const [opening = '', title = ''] = TITLE.exec(text) ?? [];
  const sections = sectionsOf(linesOfText(text.slice(opening.length)));

  const isFirstQuestion = QUESTION_LABEL.test(title) || (isQuestion(title) && sections[0]?.text !== '');
  if (isFirstQuestion) {
    const whole = sectionsOf(linesOfText(text));
    if (whole.length > 2 || QUESTION_LABEL.test(title)) return { sections: whole };
  }
  return { title: title || undefined, sections };
}
