import { useRef, useState } from 'preact/hooks';
import { newId } from '../../messaging/new-id.ts';
import type { Mode } from '../composer/use-draft.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useUnsent } from '../service/use-unsent.ts';

interface Written {
  clientId: string;
  mode: Mode;
  text: string;
}

type Delivery = { kind: 'sending' } | { kind: 'stored'; id: string } | { kind: 'failed'; reason: string };

export type Outgoing = Written & { delivery: Delivery };

const ROUTES = { reply: 'POST /conversations/:id/messages', note: 'POST /conversations/:id/notes' } as const;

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

  function deliver(one: Written): void {
    const { clientId, mode, text } = one;
    const mark = (delivery: Delivery) => setDeliveries((all) => ({ ...all, [clientId]: delivery }));

    mark({ kind: 'sending' });
    queue.current = queue.current.then(async () => {
      try {
        const stored = await call(ROUTES[mode], { params: { id }, body: { text, clientId } });
        mark({ kind: 'stored', id: stored.id });
        void reloadThread().then(() => discard(one));
      } catch (error) {
        mark({ kind: 'failed', reason: Refusal.from(error).message });
        // They may be in another conversation by now.
        notify(`Your ${mode} was not sent. It is kept in its conversation.`, 'bad');
      }
    });
  }

  function send(mode: Mode, text: string): void {
    const one = { clientId: newId(), mode, text };
    setWritten((all) => [...all, one]);
    deliver(one);
  }

  const all = written.map((one): Outgoing => ({ ...one, delivery: deliveries[one.clientId] ?? INTERRUPTED }));
  return { all, send, retry: deliver, discard };
}
