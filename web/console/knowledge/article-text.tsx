import { Lexer } from 'marked';
import { Markdown } from '../ui/markdown.tsx';

const FRONT_MATTER = /^---\r?\n.*?\r?\n---\r?\n/s;

export function ArticleText({ file, text }: { file: string; text: string }) {
  if (!text.trim()) return null;

  return (
    <article class="card prose" dir="auto">
      {/\.(md|markdown)$/i.test(file) ? (
        <Markdown tokens={Lexer.lex(text.replace(FRONT_MATTER, ''))} />
      ) : (
        <pre>{text}</pre>
      )}
    </article>
  );
}
