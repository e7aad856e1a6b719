/** Turns the bytes of an article's file or a site's page into text. */
import { MIMEType } from 'node:util';
import sniff from 'html-encoding-sniffer';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { type Encoding, encodingOf, guessOf, strictDecoder } from '../../decode.ts';

/** An article's encoding, given the character set that its server or its own markup declares. */
export function articleEncodingOf(bytes: Uint8Array, contentType = ''): Encoding {
  const label = tryOr(() => new MIMEType(contentType).params.get('charset') ?? undefined, undefined);
  const declared = sniff(bytes, { transportLayerEncodingLabel: label, defaultEncoding: 'UTF-8' });
  // UTF-8 is what editors declare by habit, so only a server is believed when the bytes say otherwise.
  return encodingOf(bytes, { declared: declared === 'UTF-8' && !label ? undefined : declared });
}

/** The `guess` of an article's `Document`; undefined if its encoding is known. */
export function guessNoteOf(bytes: Uint8Array, encoding: Encoding): string | undefined {
  const guess = guessOf(bytes, encoding);
  return guess && `does not say its encoding, and ${guess.words}. If that is wrong, save it as UTF-8`;
}

/** The text of an article's file, with Unix line ends. */
export function textOf(bytes: Uint8Array, encoding = articleEncodingOf(bytes)): string {
  const misfit = () => new Error('it is not text in an encoding that can be read. Save it again as UTF-8');
  const text = strictDecoder(encoding, misfit)(bytes);
  if (text.includes('\0')) throw misfit();
  return text.replace(/\r\n?/g, '\n');
}
