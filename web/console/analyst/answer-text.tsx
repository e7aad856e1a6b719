import { Marked } from 'marked';
import { Markdown } from '../ui/markdown.tsx';

/** A Markdown parser with no labelled links: a file can talk the model into writing one that hides its URL. */
const BARE_LINKS = new Marked({ tokenizer: { link: () => undefined, def: () => undefined } });

export function AnswerText({ text }: { text: string }) {
  return (
    <div class="prose answer" dir="auto">
      <Markdown tokens={BARE_LINKS.lexer(text)} />
    </div>
  );
}
