/** Limits the size and shape of socket packets. One over the limits is refused unparsed, with the reason. */
import { Decoder, Encoder, type Packet } from 'socket.io-parser';
import { excessOfJson } from '../../../tools/json-limits.ts';
import { MAX_TEXT_LENGTH } from '../../protocol/chat.ts';
import { TOO_LONG } from '../../protocol/inputs.ts';
import { Refused } from '../../protocol/refusal.ts';

/** The longest packet that is parsed. Any valid message fits even fully escaped, at twelve characters an emoji. */
const MAX_PARSED_LENGTH = 64_000;
const MAX_VALUES = 200;

/** What precedes a packet's JSON: its type, attachment count, namespace and acknowledgement id. */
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

/** Replaces a payload or handshake that is over the limits with a `Refused`, which `parsePayload` then throws. */
class BoundedDecoder extends Decoder {
  /** Discards binary attachments, which no event takes. */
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
