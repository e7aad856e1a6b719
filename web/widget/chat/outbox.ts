import type { Attachment } from '../../../server/protocol/chat.ts';
import type { ChatHost } from '../bridge.ts';
import { upload } from '../files/transfer.ts';
import type { Line, Link } from '../link/link.ts';
import { takeTurn } from '../link/tab-turns.ts';
import type { Problem, Unsent } from './state.ts';
import type { Store } from './store.ts';

/** A proxy that refuses a file looks like a dead link, and must not hold up the messages behind it. */
const MOST_UPLOAD_TRIES = 3;

/** Past this, a message that never left may no longer be meant. */
const LONGEST_UNSENT_MS = 86_400_000;

/**
 * Gives a function that sends the unsent messages, oldest first, for as long as the line is open.
 * It is safe to call at any time and from any tab: the server knows a repeated message or file.
 */
export function createOutbox({ origin, memory }: ChatHost, store: Store, link: Link): () => Promise<void> {
  const uploadTries = new WeakMap<Unsent, number>();
  let isSending = false;

  const nextMessage = () => store.state().unsent.find(({ problem }) => !problem);

  async function uploadFiles(message: Unsent, line: Line): Promise<Attachment[] | Problem> {
    const shelf = store.shelf();
    const uploaded: Attachment[] = [];

    for (const { id, name } of message.files) {
      const bytes = await shelf.get(id);
      if (!bytes) return 'file_lost';

      const ack = await upload(origin, line, name, bytes);
      if (!ack?.ok) return ack?.error.code ?? 'unanswered';
      shelf.remember(ack.file.id, bytes);
      uploaded.push(ack.file);
    }
    return uploaded;
  }

  async function deliver(message: Unsent, line: Line): Promise<void> {
    const { clientId, text } = message;
    const fail = (problem: Problem) => store.apply({ kind: 'failed', clientId, problem });
    if (Date.now() - message.writtenAtMs > LONGEST_UNSENT_MS) return fail('too_old');

    const files = await uploadFiles(message, line);
    if (files === 'unanswered') {
      const tries = (uploadTries.get(message) ?? 0) + 1;
      uploadTries.set(message, tries);
      return tries < MOST_UPLOAD_TRIES ? line.close() : fail(files);
    }
    if (typeof files === 'string') return fail(files);

    const ids = files.length > 0 ? files.map(({ id }) => id) : undefined;
    const ack = await line.ask('message:send', { clientId, text, files: ids });
    if (ack?.ok)
      store.apply({ kind: 'acknowledged', clientId, id: ack.id, at: new Date().toISOString(), files });
    else if (ack) fail(ack.error.code);
  }

  return async function flush() {
    if (isSending) return;
    isSending = true;

    for (let line = link.line(); line && nextMessage(); line = link.line()) {
      // Every tab has the same messages, and by its turn another has usually sent this one.
      const endTurn = await takeTurn(`${memory.prefix}outbox`, line.closed);
      const message = nextMessage();
      if (message && !line.closed.aborted) await deliver(message, line);
      endTurn();
    }
    isSending = false;
  };
}
