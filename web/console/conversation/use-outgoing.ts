import { useRef, useState } from 'preact/hooks';
import { newId } from '../../messaging/new-id.ts';
import type { Composed } from '../composer/use-draft.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useUnsent } from '../service/use-unsent.ts';

interface Written extends Composed {
  clientId: string;
  /** The newest message that the writer had seen. */
  seenId?: string;
}

type Delivery = { kind: 'sending' } | { kind: 'stored'; id: string } | { kind: 'failed'; reason: string };

export type Outgoing = Written & { delivery: Delivery };

const INTERRUPTED: Delivery = { kind: 'failed', reason: 'It was interrupted.' };

/** The replies and notes that the user has sent and the thread does not show yet. */
export const useWritten = (id: string) => useUnsent<Written[]>(['outgoing', id], []);

/**
 * Sends replies and notes in order. Each is kept on the device until the thread shows it, and keeps its id, so that a
 * retry cannot store it twice.
 */
export function useOutgoing(id: string, reloadThread: () => Promise<void>) {
  const { call, notify } = useDesk();
  const [written, setWritten] = useWritten(id);
  const [deliveries, setDeliveries] = useState<Record<string, Delivery>>({});
  const queue = useRef(Promise.resolve());

  const discard = ({ clientId }: Written) =>
    setWritten((all) => all.filter((one) => one.clientId !== clientId));

  async function store({ clientId, mode, text, files, mentions, effects, seenId = '' }: Written) {
    const [params, body] = [{ id }, { text, clientId, files: files?.map((file) => file.id) }];
    if (mode === 'note')
      return call('POST /conversations/:id/notes', { params, body: { ...body, mentions } });

    const stored = await call('POST /conversations/:id/messages', {
      params,
      body: { ...body, tags: effects?.tags, resolve: effects?.resolves ? { upTo: seenId } : undefined },
    });
    if (stored.warnings) notify(['Your reply was sent.', ...stored.warnings].join(' '), 'bad');
    return stored;
  }

  function deliver(one: Written): void {
    const { clientId, mode } = one;
    const mark = (delivery: Delivery) => setDeliveries((all) => ({ ...all, [clientId]: delivery }));

    mark({ kind: 'sending' });
    queue.current = queue.current.then(async () => {
      try {
        const stored = await store(one);
        mark({ kind: 'stored', id: stored.id });
        void reloadThread().then(() => discard(one));
      } catch (error) {
        mark({ kind: 'failed', reason: Refusal.from(error).message });
        // They may be in another conversation by now.
        notify(`Your ${mode} was not sent. It is kept in its conversation.`, 'bad');
      }
    });
  }

  function send(composed: Composed, seenId: string): void {
    const one = { ...composed, clientId: newId(), seenId };
    setWritten((all) => [...all, one]);
    deliver(one);
  }

  const all = written.map((one): Outgoing => ({ ...one, delivery: deliveries[one.clientId] ?? INTERRUPTED }));
  return { all, send, retry: deliver, discard };
}
