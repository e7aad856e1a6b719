/** Uploads and downloads files over HTTP. Each call gives undefined if no answer came or the connection closed. */
import type { Ack, Attachment } from '../../../server/protocol/chat.ts';
import { FILES_PATH } from '../../../server/protocol/files.ts';
import { within } from '../link/deadline.ts';
import type { Session } from '../link/link.ts';

const UPLOAD_GRACE_MS = 20_000;
/** The slowest upload that is waited for: 80 kbit/s, which a poor mobile link still manages. */
const SLOWEST_BYTES_PER_MS = 10;

function call(url: string, { bearer, closed }: Session, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, headers: { authorization: `Bearer ${bearer}` }, signal: closed });
}

export function upload(
  origin: string,
  session: Session,
  name: string,
  body: Blob,
): Promise<Ack<{ file: Attachment }> | undefined> {
  const answer = call(`${origin}${FILES_PATH}?${new URLSearchParams({ name })}`, session, {
    method: 'POST',
    body,
  })
    .then((response) => response.json())
    .then((ack) => (ack.ok || ack.error ? ack : undefined))
    .catch(() => undefined);
  return within(UPLOAD_GRACE_MS + body.size / SLOWEST_BYTES_PER_MS, answer);
}

export function download(origin: string, session: Session, id: string): Promise<Blob | undefined> {
  return call(`${origin}${FILES_PATH}/${id}`, session)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
}
