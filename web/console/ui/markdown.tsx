import type { MarkedToken, Token } from 'marked';
import { type ComponentChildren, h } from 'preact';
import { WebLink } from './written-text.tsx';

const drawAll = (tokens: Token[]) => (tokens as MarkedToken[]).map(draw);

/** Renders a token as elements, never as HTML. A type of token that is not listed here shows as its source. */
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
      return token.ordered ? (
        <ol start={Number(token.start)}>{drawAll(token.items)}</ol>
      ) : (
        <ul>{drawAll(token.items)}</ul>
      );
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
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
        <div class="sideways" tabIndex={0}>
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
        </div>
      );
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.text;
    case 'br':
      return <br />;
    case 'hr':
      return <hr />;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

/** Renders Markdown tokens. Put it inside an element of the class `prose`. */
export function Markdown({ tokens }: { tokens: Token[] }) {
  return <>{drawAll(tokens)}</>;
}
