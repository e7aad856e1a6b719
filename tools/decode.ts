/** Turns bytes into text, for every reader of users' files: jschardet names the encoding, and iconv-lite reads it. */
import { isUtf8 } from 'node:buffer';
import { iconv, jschardet } from '../fallbacks/clients/packages.ts';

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

/** The encoding of a text, or of its start. Valid UTF-8 is UTF-8, whatever the text has `declared`. */
export function encodingOf(bytes: Uint8Array, declared?: string): string {
  // English in UTF-16 is valid UTF-8 too, but for its zero bytes.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  return (declared ?? jschardet().detect(bytes, { detectEncodings }).encoding ?? 'utf-8').toLowerCase();
}

/** The text of some bytes, without a byte order mark. A byte that fits no character becomes U+FFFD. */
export const decode = (bytes: Uint8Array, encoding = encodingOf(bytes)): string =>
  iconv().decode(bytes, encoding);
