import { Marked } from 'marked';
import { Markdown } from '../ui/markdown.tsx';

/** A file can talk the model into writing a link, so no label may hide where one leads. */
const BARE_LINKS = new Marked({ tokenizer: { link: () => undefined, def: () => undefined } });

export function AnswerText({ text }: { text: string }) {
  return (
    <div class="prose answer" dir="auto">
      <Markdown tokens={BARE_LINKS.lexer(text)} />
    </div>
  );
}
