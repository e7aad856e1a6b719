/** The most of a mail in which the end of its header is looked for. */
export const MAX_HEADER_BYTES = 256 * 1_024;

const SENDERS_FIELDS = /^(message-id|from|to|date|subject|in-reply-to):.*(\r?\n[ \t].*)*/gim;

/** A raw mail's header, and what follows it. A header that does not end within the limit is cut there. */
export function splitMail(raw: Buffer): { header: Buffer; body: Buffer } {
  const blankLine = raw.toString('latin1', 0, MAX_HEADER_BYTES).search(/(?<=^|\n)\r?\n/);
  const end = blankLine < 0 ? MAX_HEADER_BYTES : blankLine;
  return { header: raw.subarray(0, end), body: raw.subarray(end) };
}

/** 32 hex digits for some bytes, worked out beside the event loop. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Buffer.from(digest).toString('hex', 0, 16);
}

/**
 * The id of a raw mail, which needs no parser. It is made from what the sender wrote, so a second delivery has the same
 * id, and another mail under the same Message-ID does not. Without a Message-ID, what the servers added counts too.
 * For a mail of which only the start was downloaded, `wholeBytes` is its size.
 */
export async function mailIdOf(raw: Buffer, wholeBytes?: number): Promise<string> {
  const { header, body } = splitMail(raw);
  const fields = header.toString('latin1');
  const identity = /^message-id:\s*<[^>]/im.test(fields) ? fields.match(SENDERS_FIELDS) : fields;
  return digestOf(Buffer.from(JSON.stringify([identity, await digestOf(body), wholeBytes])));
}
