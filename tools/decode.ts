/** Turns bytes into text, for every reader of users' files: jschardet guesses, and the web's decoders read. */
import { isUtf8 } from 'node:buffer';
import { encodings, jschardet } from '../fallbacks/clients/packages.ts';
import { quoted } from './tables/quoted.ts';

/** How much of the start of a text the detector looks at. */
export const SAMPLE_BYTES = 200_000;

/**
 * The encodings that spreadsheets and shops write. Windows-1250 is absent, since the detector takes German text for
 * it, and would then spoil the French and Spanish names below.
 */
const detectEncodings = [
  ...['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1251', 'windows-1252'],
  ...['gb18030', 'big5', 'cp932', 'cp949'],
];

/** The web's labels for the encodings that the detector names otherwise. */
const WEB_LABELS = new Map([
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
]);

export interface Encoding {
  name: string;
  /** Other encodings would fit the bytes too, so the reader must refuse the text or report `guessOf` it. */
  isGuess: boolean;
}

/**
 * The encoding of a text, or of its start. A byte order mark decides, and then what the user has `named`. Valid UTF-8
 * is UTF-8, whatever the text has `declared`.
 */
export function encodingOf(bytes: Uint8Array, said: { named?: string; declared?: string } = {}): Encoding {
  // English in UTF-16 is valid UTF-8 too, but for its zero bytes.
  const unlessNamed = isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : said.declared;
  const known = encodings().getBOMEncoding(bytes) ?? said.named ?? unlessNamed;
  const name = (known ?? jschardet().detect(bytes, { detectEncodings }).encoding ?? 'utf-8').toLowerCase();
  return { name, isGuess: known === undefined && !name.startsWith('utf') };
}

const decoderOf = ({ name }: Encoding, fatal: boolean) =>
  new (encodings().TextDecoder)(WEB_LABELS.get(name) ?? name, { fatal });

/** The text of some bytes, as a browser shows it: a byte that fits no character becomes U+FFFD. */
export const decode = (bytes: Uint8Array, encoding = encodingOf(bytes)): string =>
  decoderOf(encoding, false).decode(bytes);

/** Makes a function that decodes a text piece by piece. It throws `misfit` if a byte or the encoding's name is wrong. */
export function strictDecoder(encoding: Encoding, misfit: () => Error) {
  let decoder: ReturnType<typeof decoderOf> | undefined;
  return (bytes?: Uint8Array, { stream = false } = {}): string => {
    try {
      decoder ??= decoderOf(encoding, true);
      return decoder.decode(bytes, { stream });
    } catch {
      throw misfit();
    }
  };
}

/** Words a guessed encoding, to follow the file's name, with the first word that another would change and its line. */
export function guessOf(bytes: Uint8Array, encoding: Encoding): { line: number; words: string } | undefined {
  if (!encoding.isGuess) return undefined;

  const lines = decode(bytes, encoding).split(/\r\n?|\n/);
  const index = lines.findIndex((line) => /\P{ASCII}/u.test(line));
  const word = lines[index]?.split(/[ \t,;|"<>]/).find((one) => /\P{ASCII}/u.test(one));
  if (word === undefined) return undefined;
  return { line: index + 1, words: `was read as ${encoding.name}, which gives ${quoted(word)}` };
}
