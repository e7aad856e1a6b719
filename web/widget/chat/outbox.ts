import type { Attachment } from '../../../server/protocol/chat.ts';
import type { ChatHost } from '../bridge.ts';
import { upload } from '../files/transfer.ts';
import type { Link, Session } from '../link/link.ts';
import { acquireLock } from '../link/tab-lock.ts';
import type { Problem, Unsent } from './state.ts';
import type { Store } from './store.ts';

/** Tries per upload. A proxy that refuses a file looks like a lost connection, and would block later messages. */
const MOST_UPLOAD_TRIES = 3;

/** An unsent message older than this is not sent unasked, since it may no longer be meant. */
const LONGEST_UNSENT_MS = 86_400_000;

/**
 * Returns a function that sends the unsent messages, oldest first, while the connection is open. It is safe to call at
 * any time and from any tab: the server recognises a repeated message or file.
 */
export function createOutbox({ origin, memory }: ChatHost, store: Store, link: Link): () => Promise<void> {
  const uploadTries = new WeakMap<Unsent, number>();
  let isSending = false;

  const nextMessage = () => store.state().unsent.find(({ problem }) => !problem);

  async function uploadFiles(message: Unsent, session: Session): Promise<Attachment[] | Problem> {
    const uploads = store.files();
    const uploaded: Attachment[] = [];

    for (const { id, name } of message.files) {
      const bytes = await uploads.get(id);
      if (!bytes) return 'file_lost';

      const ack = await upload(origin, session, name, bytes);
      if (!ack?.ok) return ack?.error.code ?? 'unanswered';
      uploads.remember(ack.file.id, bytes);
      uploaded.push(ack.file);
    }
    return uploaded;
  }

  async function deliver(message: Unsent, session: Session): Promise<void> {
    const { clientId, text } = message;
    const fail = (problem: Problem) => store.apply({ kind: 'failed', clientId, problem });
    if (Date.now() - message.writtenAtMs > LONGEST_UNSENT_MS) return fail('too_old');

    const files = await uploadFiles(message, session);
    if (files === 'unanswered') {
      const tries = (uploadTries.get(message) ?? 0) + 1;
      uploadTries.set(message, tries);
      return tries < MOST_UPLOAD_TRIES ? session.close() : fail(files);
    }
    if (typeof files === 'string') return fail(files);

    const ids = files.length > 0 ? files.map(({ id }) => id) : undefined;
    const ack = await session.request('message:send', { clientId, text, files: ids });
    if (ack?.ok)
      store.apply({ kind: 'acknowledged', clientId, id: ack.id, at: new Date().toISOString(), files });
    else if (ack) fail(ack.error.code);
  }

  return async function flush() {
    if (isSending) return;
    isSending = true;

    for (let session = link.session(); session && nextMessage(); session = link.session()) {
      // Every tab has the same messages, and by its turn another has usually sent this one.
      const releaseLock = await acquireLock(`${memory.prefix}outbox`, session.closed);
      const message = nextMessage();
      if (message && !session.closed.aborted) await deliver(message, session);
      releaseLock();
    }
    isSending = false;
  };
}
