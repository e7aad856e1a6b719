/** Files go over HTTP, beside the socket. Each call gives nothing if no answer came or the line has closed. */
import type { Ack, Attachment } from '../../../server/protocol/chat.ts';
import { FILES_PATH } from '../../../server/protocol/files.ts';
import { within } from '../link/deadline.ts';
import type { Line } from '../link/link.ts';

const UPLOAD_GRACE_MS = 20_000;
/** 80 kbit/s, which a poor mobile link still manages. */
const SLOWEST_BYTES_PER_MS = 10;

function call(url: string, { bearer, closed }: Line, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, headers: { authorization: `Bearer ${bearer}` }, signal: closed });
}

export function upload(
  origin: string,
  line: Line,
  name: string,
  body: Blob,
): Promise<Ack<{ file: Attachment }> | undefined> {
  const answer = call(`${origin}${FILES_PATH}?${new URLSearchParams({ name })}`, line, {
    method: 'POST',
    body,
  })
    .then((response) => response.json())
    .then((ack) => (ack.ok || ack.error ? ack : undefined))
    .catch(() => undefined);
  return within(UPLOAD_GRACE_MS + body.size / SLOWEST_BYTES_PER_MS, answer);
}

export function download(origin: string, line: Line, id: string): Promise<Blob | undefined> {
  return call(`${origin}${FILES_PATH}/${id}`, line)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
}
