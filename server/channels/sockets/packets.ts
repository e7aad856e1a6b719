/** Reads socket packets within bounds. One that is past them is refused unparsed, and its sender is told why. */
import { Decoder, Encoder, type Packet } from 'socket.io-parser';
import { excessOfJson } from '../../../tools/json-limits.ts';
import { MAX_TEXT_LENGTH } from '../../protocol/chat.ts';
import { TOO_LONG } from '../../protocol/inputs.ts';
import { Refused } from '../../protocol/refusal.ts';

/** The longest message fits even with every character escaped, which takes twelve for an emoji. */
const MAX_PARSED_LENGTH = 64_000;
const MAX_VALUES = 200;

/** A packet's type, its count of attachments, its namespace and its acknowledgement's id, which lead its JSON. */
const HEADER = /^\d(?:\d{1,3}-)?(?:\/[^,]{0,100},)?\d{0,16}(?=[[{]|$)/;
const LONG_TEXT = new RegExp(String.raw`"(?:text|comment)": ?"(?:[^"\\]|\\.){${MAX_TEXT_LENGTH + 1}}`);

function refusalOfPacket(packet: string): Refused | undefined {
  if (packet.length > MAX_PARSED_LENGTH) {
    return LONG_TEXT.test(packet.slice(0, MAX_PARSED_LENGTH))
      ? new Refused('text_too_long', `text: ${TOO_LONG}`)
      : new Refused('invalid_payload', `The packet has more than ${MAX_PARSED_LENGTH} characters.`);
  }
  const excess = excessOfJson(packet, MAX_VALUES);
  return excess ? new Refused('invalid_payload', `The packet ${excess}.`) : undefined;
}

/** Puts a refusal in place of the payload or the handshake that it did not parse. `parsePayload` throws it. */
class BoundedDecoder extends Decoder {
  /** No event takes a binary attachment, so none is kept. */
  override add(data: unknown): void {
    super.add(typeof data === 'string' ? data : Buffer.alloc(0));
  }

  protected override decodeString(packet: string): Packet {
    const header = HEADER.exec(packet)?.[0];
    // socket.io closes the connection when its decoder throws.
    if (header === undefined) throw new Error('not a packet');

    const refusal = refusalOfPacket(packet);
    if (!refusal) return super.decodeString(packet);

    const isHandshake = packet[header.length] === '{';
    const decoded = super.decodeString(header + (isHandshake ? '{}' : '[""]'));
    return { ...decoded, data: isHandshake ? refusal : ['', refusal] };
  }
}

export const boundedParser = { Encoder, Decoder: BoundedDecoder };
