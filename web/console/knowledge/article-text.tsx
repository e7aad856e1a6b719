import { Lexer } from 'marked';
import { Markdown } from '../ui/markdown.tsx';

const FRONT_MATTER = /^---\r?\n.*?\r?\n---\r?\n/s;

export function ArticleText({ file, text, isEditable }: { file: string; text: string; isEditable: boolean }) {
  if (!text.trim()) return null;

  return (
    <article class="card prose" dir="auto">
      {!isEditable || /\.(md|markdown)$/i.test(file) ? (
        <Markdown tokens={Lexer.lex(text.replace(FRONT_MATTER, ''))} />
      ) : (
        <pre>{text}</pre>
      )}
    </article>
  );
}
