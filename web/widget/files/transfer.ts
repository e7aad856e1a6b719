/** Files go over HTTP, beside the socket. Each call gives nothing if no answer came or the line has closed. */
import type { Ack, Attachment } from '../../../server/protocol/chat.ts';
import { FILES_PATH } from '../../../server/protocol/files.ts';
import type { Line } from '../link/link.ts';

function call(url: string, { bearer, closed }: Line, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, headers: { authorization: `Bearer ${bearer}` }, signal: closed });
}

export function upload(
  origin: string,
  line: Line,
  name: string,
  body: Blob,
): Promise<Ack<{ file: Attachment }> | undefined> {
  return call(`${origin}${FILES_PATH}?${new URLSearchParams({ name })}`, line, { method: 'POST', body })
    .then((response) => response.json())
    .then((ack) => (ack.ok || ack.error ? ack : undefined))
    .catch(() => undefined);
}

export function download(origin: string, line: Line, id: string): Promise<Blob | undefined> {
  return call(`${origin}${FILES_PATH}/${id}`, line)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
}
