import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  parseDocument,
  visit,
} from 'yaml';
import { causeOf } from '../../fallbacks/cause.ts';
import { isTooDeep, MAX_DEPTH, TOO_DEEP } from '../../fallbacks/json.ts';
import { MAX_SETTINGS_MB, readText } from './text-file.ts';

/** Aliases are limited, since the `yaml` package searches the whole document for each one. */
const MAX_ALIASES = 500;

const QUOTING_HINT =
  'Indent with plain spaces, and put text in quotes if it starts with {{ or holds ": " or " #".';

export type YamlDocument = ReturnType<typeof readYamlDocument>;

/** Reads all that a YAML file says, or throws with the file, the line and the cause. */
export function readYamlDocument(path: string) {
  const text = readText(path, MAX_SETTINGS_MB);
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/(?<=^|\n)/g)) lines.addNewLine(index);
  /** Names the file, and the line at this offset. */
  const at = (offset: number) => `${path}, line ${lines.linePos(offset).line}`;
  const refuse = (offset: number, cause: string): never => {
    throw new Error(`${at(offset)}: ${cause}`);
  };

  checkTokens(text, refuse);
  // The library's own check for a repeated key is quadratic.
  const document = parseDocument(text, { prettyErrors: false, uniqueKeys: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error) refuse(error.pos[0], `${error.message}. ${QUOTING_HINT}`);
  // With a tag such as !env or !include, the value would be taken as plain text.
  const tag = document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (tag) refuse(tag.pos[0], `${tag.message}. Remove the tag, or put the text in quotes.`);
  checkNodes(document, refuse);

  return { document, value: valueIn(document, path), at };
}

type Refuse = (offset: number, cause: string) => never;

/** Refuses deep nesting at its first level too many, before a tree is built of it. */
function checkTokens(text: string, refuse: Refuse): void {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    // Many editors show these as the end of a line, and YAML would take all that follows for the comment.
    if (token.startsWith('#') && /[\u2028\u2029\v\f]\s*[^\s#]/.test(token))
      refuse(parser.offset, 'a comment runs on past an unusual line break. Save it with ordinary line ends.');

    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) refuse(parser.offset, `${TOO_DEEP}. Look for brackets left open.`);
  }
}

function checkNodes(document: Document, refuse: Refuse): void {
  const offsetOf = ({ range }: Node) => range?.[0] ?? 0;
  const anchors = new Set<string | undefined>();
  let aliases = 0;

  visit(document, (_key, node) => {
    if (isAlias(node)) {
      if (!anchors.has(node.source))
        refuse(
          offsetOf(node),
          `nothing above is named &${node.source}. Put text that starts with * in quotes.`,
        );
      if (++aliases > MAX_ALIASES) refuse(offsetOf(node), `there are more than ${MAX_ALIASES} aliases.`);
    } else if (isNode(node)) anchors.add(node.anchor);

    const names = new Set<string>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) continue;
      const name = String(key.value);
      if (names.has(name)) refuse(offsetOf(key), `Map keys must be unique, and ${name} is given twice.`);
      names.add(name);
    }
  });
}

function valueIn(document: Document, path: string): unknown {
  try {
    const value: unknown = document.toJS();
    if (isTooDeep(value)) throw new Error(TOO_DEEP);
    return value;
  } catch (error) {
    throw new Error(`${path}: its aliases expand too far: ${causeOf(error)}. Write the values out.`);
  }
}
