/** Bounds on the bytes that a model's server sends, applied before the SDK parses them. */
import { setImmediate as nextPass } from 'node:timers/promises';
import { SLICE_MS } from '../../../fallbacks/pacer.ts';

/** The limit on a whole stream. Each token's event is some 300 bytes, and a model may reason for 100,000 tokens. */
const MAX_STREAM_BYTES = 32_000_000;

/** The limit on one event: enough for the longest reply, with every character escaped. */
const MAX_EVENT_BYTES = 250_000;

const MAX_ERROR_BYTES = 64_000;

/** Pieces are small because the SDK copies the rest of a piece after each event in it. */
const PIECE_BYTES = 4_096;

const EVENT_END = /\n\r?\n|\r\r/;

/** A stream of events in small pieces, with a pause whenever its reader has kept the event loop for a while. */
export async function* boundedEvents(body: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  let streamBytes = 0;
  let eventBytes = 0;
  let busyMs = 0;
  let seen = '';

  for await (const received of body) {
    for (let at = 0; at < received.length; at += PIECE_BYTES) {
      const piece = Buffer.from(received.subarray(at, at + PIECE_BYTES));
      // An event's end may straddle two pieces.
      seen = seen.slice(-2) + piece.toString('latin1');
      eventBytes = EVENT_END.test(seen) ? 0 : eventBytes + piece.length;
      streamBytes += piece.length;
      if (eventBytes > MAX_EVENT_BYTES) throw new Error(`a chunk ran past ${MAX_EVENT_BYTES} bytes`);
      if (streamBytes > MAX_STREAM_BYTES) throw new Error(`the stream ran past ${MAX_STREAM_BYTES} bytes`);

      const startMs = performance.now();
      yield piece;
      busyMs += performance.now() - startMs;
      if (busyMs < SLICE_MS) continue;
      busyMs = 0;
      await nextPass();
    }
  }
}

/** The start of an error's body, which is all that is reported. */
export async function boundedError(body: AsyncIterable<Uint8Array>) {
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of body) {
    pieces.push(piece);
    bytes += piece.length;
    if (bytes >= MAX_ERROR_BYTES) break;
  }
  return Buffer.concat(pieces, Math.min(bytes, MAX_ERROR_BYTES));
}
