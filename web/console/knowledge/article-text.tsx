import { Lexer, type MarkedToken, type Token } from 'marked';
import { type ComponentChildren, h } from 'preact';
import { WebLink } from '../ui/written-text.tsx';

const FRONT_MATTER = /^---\r?\n.*?\r?\n---\r?\n/s;

const drawAll = (tokens: Token[]) => (tokens as MarkedToken[]).map(draw);

/** Builds elements from the tokens, never from HTML, so whatever is not listed here shows as its source. */
function draw(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case 'heading':
      return h(token.depth <= 2 ? 'h2' : 'h3', null, drawAll(token.tokens));
    case 'paragraph':
      return <p>{drawAll(token.tokens)}</p>;
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return h(token.type, null, drawAll(token.tokens));
    case 'list':
      return h(token.ordered ? 'ol' : 'ul', null, drawAll(token.items));
    case 'list_item':
      return <li>{drawAll(token.tokens)}</li>;
    case 'link':
      return <WebLink url={token.href}>{drawAll(token.tokens)}</WebLink>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'code':
      return <pre>{token.text}</pre>;
    case 'table':
      return (
        <table>
          <thead>
            <tr>{token.header.map((cell) => h('th', null, drawAll(cell.tokens)))}</tr>
          </thead>
          <tbody>
            {token.rows.map((row) => (
              <tr>{row.map((cell) => h('td', null, drawAll(cell.tokens)))}</tr>
            ))}
          </tbody>
        </table>
      );
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.text;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

export function ArticleText({ file, text }: { file: string; text: string }) {
  if (!text.trim()) return null;

  return (
    <article class="card prose" dir="auto">
      {/\.(md|markdown)$/i.test(file) ? (
        drawAll(Lexer.lex(text.replace(FRONT_MATTER, '')))
      ) : (
        <pre>{text}</pre>
      )}
    </article>
  );
}
